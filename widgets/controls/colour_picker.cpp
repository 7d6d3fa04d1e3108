#include "widgets/controls/colour_picker.h"

#include "core/model/spelling.h"
#include "widgets/controls/arrow_keys.h"
#include "widgets/controls/parts.h"
#include "widgets/workspace/bridge.h"

#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>

#include <utility>

namespace tabard {

/// A gradient with a marker that the mouse or the arrow keys move; both coordinates run from 0 to 1.
class ColourField : public QWidget {
public:
    enum class Kind : std::uint8_t { SaturationAndValue, Hue };

    ColourField(Kind kind, std::function<void()> moved) : kind_(kind), moved_(std::move(moved))
    {
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::CrossCursor);
        setFixedHeight(kind == Kind::Hue ? 14 : 88);
    }

    QPointF marker() const { return marker_; }
    void showAt(QPointF marker, float hue)
    {
        marker_ = marker;
        hue_ = hue;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        const auto cover = [&](QPointF end, const QGradientStops& stops) {
            QLinearGradient gradient({0, 0}, end);
            gradient.setStops(stops);
            painter.setBrush(gradient);
            painter.drawRoundedRect(rect(), 3, 3);
        };
        if (kind_ == Kind::Hue) {
            QGradientStops stops;
            for (int sector = 0; sector <= 6; ++sector)
                stops.append({sector / 6.0, QColor::fromHsv(sector % 6 * 60, 255, 255)});
            cover(QPoint(width(), 0), stops);
        } else {
            cover(QPoint(width(), 0), {{0, Qt::white}, {1, QColor::fromHsvF(hue_, 1, 1)}});
            cover(QPoint(0, height()), {{0, Qt::transparent}, {1, Qt::black}});
        }
        const QPointF at(marker_.x() * width(), (kind_ == Kind::Hue ? 0.5 : marker_.y()) * height());
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(QColor(0, 0, 0, 170), 3.5));
        painter.drawEllipse(at, 4.5, 4.5);
        painter.setPen(QPen(hasFocus() ? palette().color(QPalette::Highlight) : Qt::white, 1.5));
        painter.drawEllipse(at, 4.5, 4.5);
    }

    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override
    {
        moveTo({event->position().x() / (width() - 1), event->position().y() / (height() - 1)});
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        const Point way = arrowOf(*event);
        const QPointF step(0.01 * way.x, 0.01 * way.y);
        if (step.isNull())
            event->ignore();
        else
            moveTo(marker_ + step);
    }

private:
    void moveTo(QPointF position)
    {
        marker_ = {std::clamp(position.x(), 0.0, 1.0), std::clamp(position.y(), 0.0, 1.0)};
        moved_();
    }

    Kind kind_;
    std::function<void()> moved_;
    QPointF marker_;
    float hue_ = 0;
};

ColourPicker::ColourPicker()
    : square_(described(new ColourField(ColourField::Kind::SaturationAndValue, [this] { pickFromFields(); }),
                        "colour.square", tr("Saturation and brightness"))),
      hue_(described(new ColourField(ColourField::Kind::Hue, [this] { pickFromFields(); }), "colour.hue",
                     tr("Hue"))),
      hex_(described(new QLineEdit, "colour.hex", tr("RRGGBB, RRGGBBAA, or a name such as fuchsia"))),
      hexRow_(row({hex_})), numbers_{numberField("colour.h", tr("Hue"), 0, 359, "°"),
                                     numberField("colour.s", tr("Saturation"), 0, 100),
                                     numberField("colour.v", tr("Brightness"), 0, 100),
                                     numberField("colour.a", tr("Alpha"), 0, 255)}
{
    QBoxLayout* numbers = row({});
    numbers->setSpacing(3);
    for (QSpinBox* field : numbers_) {
        field->setButtonSymbols(QSpinBox::NoButtons);
        field->setProperty("role", "bare");
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        field->setAlignment(Qt::AlignCenter);
        field->setKeyboardTracking(false);
        numbers->addWidget(field);
        connect(field, &QSpinBox::valueChanged, this, &ColourPicker::pickFromNumbers);
    }
    setLayout(column({square_, hue_, numbers, hexRow_}));
    releaseFocusWhenDone(hex_);
    connect(hex_, &QLineEdit::editingFinished, this, &ColourPicker::pickFromText);
    setColour(Rgba::grey(0));
}

void ColourPicker::addBesideHex(QWidget* widget)
{
    hexRow_->addWidget(widget);
}

void ColourPicker::focusHex()
{
    hex_->setFocus();
    hex_->selectAll();
}

void ColourPicker::setColour(Rgba colour)
{
    hex_->setText(toQt(colourText(colour)));
    if (colour != std::exchange(colour_, colour)) {
        const QColor value = toQt(colour);
        // A grey has no hue, so the bar stays where it was.
        const float hue = value.hsvHueF() < 0 ? static_cast<float>(hue_->marker().x()) : value.hsvHueF();
        hue_->showAt({hue, 0}, hue);
        square_->showAt({value.hsvSaturationF(), 1 - value.valueF()}, hue);
    }
    const std::array shown{qRound(360 * hue_->marker().x()) % 360, qRound(100 * square_->marker().x()),
                           qRound(100 - 100 * square_->marker().y()), int{colour.a}};
    for (std::size_t i = 0; i < shown.size(); ++i) {
        const QSignalBlocker quiet(numbers_[i]);
        numbers_[i]->setValue(shown[i]);
    }
}

void ColourPicker::pickFromNumbers()
{
    hue_->showAt({numbers_[0]->value() / 360.0, 0}, 0);
    square_->showAt({numbers_[1]->value() / 100.0, 1 - numbers_[2]->value() / 100.0},
                    static_cast<float>(hue_->marker().x()));
    colour_.a = static_cast<std::uint8_t>(numbers_[3]->value());
    if (sender() != numbers_[3]) {
        pickFromFields();
        return;
    }
    setColour(colour_);
    emit picked(colour_);
}

void ColourPicker::pickFromFields()
{
    const auto hue = static_cast<float>(hue_->marker().x());
    const QPointF marker = square_->marker();
    hue_->update();
    square_->showAt(marker, hue);
    const QColor chosen =
        QColor::fromHsvF(hue, static_cast<float>(marker.x()), static_cast<float>(1 - marker.y()));
    colour_ = toRgba(chosen).withAlpha(colour_.a == 0 ? 255 : colour_.a);
    setColour(colour_);
    emit picked(colour_);
}

void ColourPicker::pickFromText()
{
    const auto typed = hex_->isModified() ? parseColour(hex_->text().trimmed().toStdString()) : std::nullopt;
    setColour(typed.value_or(colour_));
    if (typed)
        emit picked(*typed);
}

} // namespace tabard
