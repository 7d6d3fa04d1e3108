#include "widgets/controls/colour_button.h"

#include "widgets/controls/colour_picker.h"
#include "widgets/controls/parts.h"
#include "widgets/controls/popup.h"
#include "widgets/workspace/bridge.h"

#include <QPainter>

namespace tabard {

void chooseColour(QWidget* parent, QRect anchor, Rgba start, const ColourChoice& choice)
{
    auto* popup = new Popup(parent);
    auto* picker = new ColourPicker;
    picker->setFixedWidth(200);
    picker->setColour(start);
    popup->setLayout(column({picker}, panelMargin));
    QObject::connect(picker, &ColourPicker::picked, popup, choice.tried);
    QObject::connect(popup, &Popup::closed, picker, [picker, popup, start, choice](bool cancelled) {
        picker->disconnect();
        if (cancelled || picker->colour() == start)
            choice.abandoned();
        else
            choice.kept(picker->colour());
        popup->deleteLater();
    });
    popup->openAt(anchor);
    picker->focusHex();
}

ColourButton::ColourButton()
{
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void ColourButton::setColour(Rgba colour)
{
    colour_ = colour;
    update();
}

void ColourButton::pickOnClick(const std::function<void(Rgba)>& changed, Alpha alpha)
{
    connect(this, &ColourButton::clicked, this, [this, changed, alpha] {
        const auto use = [this, changed, alpha](Rgba colour) {
            setColour(alpha == Alpha::Kept ? colour : colour.opaque());
            changed(colour_);
        };
        chooseColour(this, rect(), colour_, {use, use, [use, start = colour_] { use(start); }});
    });
}

void ColourButton::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setOpacity(isEnabled() ? 1 : 0.3);
    paintSwatch(painter, rect().adjusted(3, 3, -3, -3), toQt(colour_), palette());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().color(hasFocus() || isChecked() ? QPalette::Highlight : QPalette::Mid));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
}

} // namespace tabard
