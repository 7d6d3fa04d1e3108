#include "widgets/files/palette_fields.h"

#include "core/io/palette_file.h"
#include "core/model/spelling.h"
#include "widgets/controls/parts.h"
#include "widgets/files/prompts.h"
#include "widgets/workspace/bridge.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace tabard {

PaletteFields::PaletteFields(Jobs& jobs, const QString& prefix, Path folder)
    : jobs_(jobs), folder_(std::move(folder)),
      indices_(described(new QLineEdit, qPrintable(prefix + ".indices"),
                         tr("The team's palette entries, as in 48-63,70. A slash starts the next region"))),
      button_(described(new QPushButton, qPrintable(prefix + ".palette"),
                        tr("The palette that the game uses, if it is not the picture's own")))
{
    indices_->setPlaceholderText(tr("Usual indices"));
    button_->setAutoDefault(false);
    button_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setLayout(row({indices_, button_}));
    showPalette();
    connect(indices_, &QLineEdit::textEdited, this, &PaletteFields::changed);
    connect(button_, &QPushButton::clicked, this, &PaletteFields::choosePalette);
}

Result<std::optional<TeamIndices>> PaletteFields::indices() const
{
    const std::string text = indices_->text().trimmed().toStdString();
    auto parsed = parseTeamIndices(text);
    if (!parsed && !text.empty())
        return fail(Message::tr("write the team's indices as in 48-63,70, each once"));
    return parsed;
}

void PaletteFields::set(const std::optional<TeamIndices>& indices, const std::optional<Palette>& palette,
                        const std::optional<Path>& file)
{
    file_ = file;
    indices_->setText(indices ? toQt(teamIndicesText(*indices)) : QString());
    palette_ = palette;
    showPalette();
}

void PaletteFields::showPalette()
{
    button_->setText(palette_ ? tr("Own Palette") : tr("Palette…"));
}

void PaletteFields::choosePalette()
{
    const auto use = [this](const std::optional<Palette>& palette, const std::optional<Path>& file) {
        file_ = file;
        palette_ = palette;
        showPalette();
        emit changed();
    };
    if (palette_) {
        use(std::nullopt, std::nullopt);
        return;
    }
    Prompts::chooseFiles(
        this, tr("The Game's Palette"), folder_, tr("Palettes (*.pal *.gpl *.act *.hex *.png *.bmp)"),
        [this, use](const std::vector<Path>& files) {
            jobs_.run(
                this, [file = files.front()] { return readPalette(file); },
                [this, use, files](const Result<Palette>& palette) {
                    if (palette)
                        use(*palette, files.front());
                    else
                        Prompts::showError(this, tr("The file was not opened."), palette.error());
                });
        });
}

} // namespace tabard
