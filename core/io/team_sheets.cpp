#include "core/io/team_sheets.h"

#include "core/model/task.h"
#include "core/render/flatten.h"
#include "core/render/recolouring.h"
#include "core/surface/convert.h"
#include <utility>

namespace tabard {

std::optional<std::vector<Surface>> indexedTeamSheets(const Sprite& sprite, FrameRange frames, Size grid)
{
    const Size cell = sprite.size;
    Surface indices({grid.width * cell.width, grid.height * cell.height}, formats::index8);
    TexelMap<std::uint8_t> numbers;
    std::vector<std::uint8_t> frame(cell.area());
    // Cells that no frame fills are clear.
    if (std::cmp_less(frames.count(), grid.area()))
        numbers[Texel{}] = 0;
    Steps steps(frames.count());
    for (int n = 0; n < frames.count(); ++n) {
        steps.next();
        flatten(sprite, frames.first + n).forEachRun([&](Texel texel, std::size_t first, std::size_t length) {
            if (numbers.size() <= Palette::capacity)
                std::fill_n(&frame[first], length,
                            numbers.obtain(texel, [&] { return static_cast<std::uint8_t>(numbers.size()); }));
        });
        if (numbers.size() > Palette::capacity)
            return std::nullopt;
        convert(
            indices.view().part(Rect::at({n % grid.width * cell.width, n / grid.width * cell.height}, cell)),
            {frame.data(), cell, cell.width, formats::index8});
    }
    std::vector<Surface> sheets;
    for (int team = 0; team < std::ssize(sprite.teams()); ++team) {
        Recolouring colours(sprite, team);
        Palette palette;
        for (const auto& entry : numbers.entries())
            palette.append(colours.colourOf(entry.texel));
        sheets.emplace_back(converted(indices.view(), formats::index8)).setPalette(palette);
    }
    return sheets;
}

} // namespace tabard
