#include "widgets/teams/hue_dialog.h"

#include "core/render/flatten.h"
#include "core/surface/team_colour.h"
#include "widgets/controls/parts.h"
#include "widgets/controls/swatch_grid.h"

#include <QCheckBox>
#include <QSpinBox>

namespace tabard {
namespace {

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
    std::ranges::sort(colours, {}, lightness);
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
    : EditDialog(editor, unmask ? Message::tr("Unmask a Hue") : traitsOf(Tool::MaskHue).label()),
      hue_{colour}, grid_(described(new SwatchGrid(22), "edit.shades",
                                    tr("The shades that are taken. Click one to leave it out")))
{
    const QSpinBox* tolerance = slider("edit.tolerance", tr("Hue within"), 90, hue_.tolerance, "°");
    const QSpinBox* saturation =
        slider("edit.saturation", tr("Saturation within"), 100, hue_.saturation, " %");
    const QSpinBox* light = slider("edit.lightness", tr("Lightness within"), 100, hue_.lightness, " %");
    grid_->setMinimumHeight(2 * 22);
    addRow(tr("Click to leave out"), grid_);
    const QCheckBox* soft = check("edit.soft", tr("Soft edges, for painted art"));
    const QCheckBox* everywhere = check("edit.everywhere", tr("In every frame and layer"), true);

    const auto toggle = [this](int index) {
        if (std::erase(hue_.except, listed_.at(index)) == 0)
            hue_.except.push_back(listed_[index]);
        refresh();
    };
    connect(grid_, &SwatchGrid::clicked, this, toggle);
    connect(grid_, &SwatchGrid::opened, this, toggle);
    connect(grid_, &SwatchGrid::chosen, grid_, [this](int index) { grid_->setSelected(index); });
    const SpritePtr sprite = editor.workspace.sprite();
    editor.workspace.jobs().run(
        this, [sprite] { return coloursOf(*sprite); },
        [this](std::vector<Rgba> colours) {
            colours_ = std::move(colours);
            listShades();
        });

    run([=, this, mark = unmask ? TeamMark{} : markFor(*sprite, editor.state.tools()),
         chosen = editor.workspace.range()] {
        hue_ = {colour,         tolerance->value(), saturation->value(),
                light->value(), soft->isChecked(),  hue_.except};
        listShades();
        return [hue = hue_, range = everywhere->isChecked() ? CelRange::all(*sprite) : chosen,
                mark](Draft& draft) { maskHue(draft, range, hue, mark); };
    });
}

void HueDialog::listShades()
{
    constexpr std::size_t mostListed = 36;
    listed_ = colours_;
    std::erase_if(listed_, [this](Rgba shade) { return hue_.likeness(shade) <= 0; });
    if (listed_.size() > mostListed)
        listed_.clear();
    std::vector<bool> leftOut(listed_.size());
    for (std::size_t n = 0; n < listed_.size(); ++n)
        leftOut[n] = std::ranges::count(hue_.except, listed_[n]) > 0;
    grid_->setColours(listed_);
    grid_->setStruck(std::move(leftOut));
}

} // namespace tabard
