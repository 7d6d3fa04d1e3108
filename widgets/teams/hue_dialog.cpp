#include "widgets/teams/hue_dialog.h"

#include "core/render/flatten.h"
#include "core/render/quantise.h"
#include "widgets/controls/parts.h"
#include "widgets/controls/swatch_grid.h"

#include <QCheckBox>
#include <QSpinBox>

namespace tabard {
namespace {

constexpr int swatchSide = 20;
constexpr int listedInARow = 12;

std::vector<Rgba> coloursOf(const Sprite& sprite)
{
    TexelTally seen;
    const TexelTally texels = tallyTexels(sprite);
    for (const auto& entry : texels.entries())
        if (!entry.texel.clear())
            ++seen[{sprite.colourOf(entry.texel).opaque(), {}}];
    std::vector<Rgba> colours(seen.size() <= Palette::capacity ? seen.size() : 0);
    for (std::size_t n = 0; n < colours.size(); ++n)
        colours[n] = seen.entries()[n].texel.value;

    return colours;
}

} // namespace

void HueDialog::open(Editor& editor, Point at, bool unmask)
{
    const Sprite& sprite = *editor.workspace.sprite();
    if (const Texel texel = flatten(sprite, editor.workspace.place().frame, Rect::at(at, {1, 1}))[0];
        !texel.clear())
        new HueDialog(editor, sprite.colourOf(texel), unmask);
}

HueDialog::HueDialog(Editor& editor, Rgba colour, bool unmask)
    : EditDialog(editor, unmask ? Message::tr("Unmask a Hue") : traitsOf(Tool::MaskHue).label()), hue_{colour}
{
    const QSpinBox* tolerance = slider("edit.tolerance", tr("Hue within"), 90, hue_.tolerance, "°");
    const QSpinBox* saturation =
        slider("edit.saturation", tr("Saturation within"), 100, hue_.saturation, " %");
    const QSpinBox* light = slider("edit.lightness", tr("Lightness within"), 100, hue_.lightness, " %");
    addShadeRow("edit.shades", tr("Taken"), tr("Click a shade to leave it out"), true);
    addShadeRow("edit.others", tr("Click to add"), tr("Click a shade to take it too"), false);
    const QCheckBox* soft = check("edit.soft", tr("Soft edges, for painted art"));
    const QCheckBox* everywhere = check("edit.everywhere", tr("In every frame and layer"), true);

    const SpritePtr sprite = editor.workspace.sprite();
    editor.workspace.jobs().run(
        this, [sprite] { return coloursOf(*sprite); },
        [this](std::vector<Rgba> colours) {
            colours_ = std::move(colours);
            listShades();
        });

    run([=, this, mark = unmask ? TeamMark{} : markFor(*sprite, editor.state.tools()),
         chosen = editor.workspace.range()] {
        hue_ = {colour,     tolerance->value(), saturation->value(), light->value(), soft->isChecked(),
                hue_.added, hue_.except};
        listShades();
        return [hue = hue_, range = everywhere->isChecked() ? CelRange::all(*sprite) : chosen,
                mark](Draft& draft) { maskHue(draft, range, hue, mark); };
    });
}

void HueDialog::addShadeRow(const char* id, const QString& label, const QString& tip, bool taken)
{
    ShadeRow& row = rows_[taken ? 1 : 0];
    row.grid = described(new SwatchGrid(swatchSide), id, tip);
    row.grid->setMinimumSize(listedInARow * swatchSide, (taken ? 1 : 2) * swatchSide);
    addRow(label, row.grid);
    const auto moveOver = [this, &row, taken](int index) {
        if (index >= std::ssize(row.shades))
            return;
        std::erase(taken ? hue_.added : hue_.except, row.shades[index]);
        (taken ? hue_.except : hue_.added).push_back(row.shades[index]);
        refresh();
    };
    connect(row.grid, &SwatchGrid::clicked, this, moveOver);
    connect(row.grid, &SwatchGrid::opened, this, moveOver);
}

void HueDialog::listShades()
{
    for (const bool taken : {false, true}) {
        ShadeRow& row = rows_[taken ? 1 : 0];
        row.shades = colours_;
        std::erase_if(row.shades, [&](Rgba shade) { return (hue_.likeness(shade) > 0) != taken; });
        // Of too many, those nearest to the colour clicked.
        if (const std::size_t most = std::size_t{3} * listedInARow; row.shades.size() > most) {
            std::ranges::sort(row.shades, {},
                              [this](Rgba shade) { return colourDistance(shade, hue_.colour); });
            row.shades.resize(most);
        }
        sortByHue(row.shades);
        row.grid->setColours(row.shades);
    }
}

} // namespace tabard
