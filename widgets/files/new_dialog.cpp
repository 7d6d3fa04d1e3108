#include "widgets/files/new_dialog.h"

#include "core/edit/palette_operations.h"
#include "core/model/limits.h"
#include "widgets/controls/parts.h"
#include "widgets/files/dialog_parts.h"
#include "widgets/workspace/bridge.h"

#include <QComboBox>
#include <QFormLayout>

namespace tabard {

NewDialog::NewDialog(QWidget* parent) : QDialog(parent)
{
    constexpr int usualSide = 32;
    setWindowTitle(tr("New Sprite"));
    QSpinBox* width = numberField("new.width", tr("Width of a frame"), 1, limits::side, tr(" px"));
    QSpinBox* height = numberField("new.height", tr("Height of a frame"), 1, limits::side, tr(" px"));
    width->setValue(usualSide);
    height->setValue(usualSide);
    auto* mode = described(new QComboBox, "new.mode", tr("How pixels are stored"));
    mode->addItems({tr("RGBA: any colour, with alpha"), tr("Indexed: a palette of up to 256")});

    auto* form = new QFormLayout;
    form->addRow(tr("&Width"), width);
    form->addRow(tr("&Height"), height);
    form->addRow(tr("&Colours"), mode);
    const DialogFooter footer(this, tr("Create"));
    setLayout(column({form, footer.layout}, dialogMargin));
    width->setFocus(Qt::TabFocusReason);

    connect(footer.confirm, &QPushButton::clicked, this, [=, this] {
        const auto sprite =
            newSprite({width->value(), height->value()}, static_cast<ColourMode>(mode->currentIndex()),
                      translated(Message::tr("Art")).toStdString());
        if (!sprite) {
            footer.problem->setText(translated(sprite.error()));
            return;
        }
        accept();
        emit created(std::make_shared<const Sprite>(*sprite));
    });
}

} // namespace tabard
