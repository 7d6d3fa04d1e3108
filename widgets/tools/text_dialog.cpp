#include "widgets/tools/text_dialog.h"

#include "widgets/workspace/edit_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFontDatabase>
#include <QLineEdit>
#include <QPainter>
#include <QSpinBox>

namespace tabard {
namespace {

/// As much of the text as `room` holds.
Spans pixelsOf(const QString& text, QFont font, Size room)
{
    font.setStyleStrategy(QFont::NoAntialias);
    font.setHintingPreference(QFont::PreferFullHinting);
    const QFontMetrics metrics(font);
    QImage image(std::clamp(metrics.horizontalAdvance(text) + font.pixelSize(), 1, room.width),
                 std::min(metrics.height(), room.height), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setPen(Qt::black);
    painter.setFont(font);
    painter.drawText(0, metrics.ascent(), text);
    return pixelsWhere({0, 0, image.width(), image.height()},
                       [&](Point p) { return qGray(image.pixel(p.x, p.y)) < 128; })
        .spans();
}

} // namespace

void TextDialog::open(Editor& editor, Point at)
{
    const SpritePtr sprite = editor.workspace.sprite();
    auto* dialog = new EditDialog(editor, traitsOf(Tool::Text).label());
    const QStringList families = QFontDatabase::families();
    const QLineEdit* words = dialog->text("text.words", tr("Text"), {});
    const QComboBox* family = dialog->choice(
        "text.font", tr("Font"), families,
        static_cast<int>(std::max<qsizetype>(families.indexOf(dialog->fontInfo().family()), 0)));
    const QSpinBox* height = dialog->number("text.size", tr("Size"), 4, 512, 10, tr(" px"));
    const QCheckBox* bold = dialog->check("text.bold", tr("Bold"));
    dialog->run([=, place = editor.workspace.place(), ink = sprite->texelOf(editor.state.tools().primary)] {
        QFont font(family->currentText());
        font.setPixelSize(height->value());
        font.setBold(bold->isChecked());
        const PixelSet shape(pixelsOf(words->text(), font, {4 * sprite->size.width, 4 * height->value()}));
        const Rect area = shape.bounds();
        Clip clip{TexelImage(area.size()), at, sprite->indexed() ? sprite->palette : nullptr};
        forEachPoint(area.size(), [&](Point p, std::size_t i) {
            clip.texels.set(i, shape.contains(p + area.origin()) ? ink : Texel{});
        });
        return [place, clip](Draft& draft) {
            if (clip.texels.count() > 0)
                paste(draft, place, clip);
        };
    });
}

} // namespace tabard
