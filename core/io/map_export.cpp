#include "core/io/map_export.h"

#include "core/io/byte_writer.h"
#include "core/io/c_source.h"
#include "core/io/embedded.h"
#include "core/io/sheet_build.h"
#include "core/io/tiled_cells.h"
#include "core/render/map_painter.h"
#include "core/render/tile_merger.h"

#include <fmt/format.h>

namespace tabard {
namespace {

struct Part {
    int layer = 0;
    std::string suffix;
};

Result<std::vector<Part>> tileLayersOf(const TileMap& map, bool onlyVisible)
{
    std::vector<Part> parts;
    std::set<std::string> taken;
    for (int layer = 0; layer < map.layerCount(); ++layer)
        if (map.layers[layer]->kind == LayerKind::Tiles && !(onlyVisible && isHidden(map.layers, layer)))
            parts.push_back({layer, suffixFor(map.layers[layer]->name, taken)});
    const Rect cells = map.usedCells();
    if (parts.empty())
        return fail(Message::tr("the map has no tile layers"));
    return limits::checkImage(cells.width, cells.height).map([&] { return parts; });
}

/// Different names can give one identifier.
std::string arrayName(const std::string& stem, const Part& part, std::set<std::string>& taken)
{
    std::string name = identifierOf(stem + part.suffix);
    while (!taken.insert(name).second)
        name += '_';
    return name;
}

std::vector<OutputFile> alone(const Path& file, const std::string& text)
{
    return {{file, {text.begin(), text.end()}}};
}

} // namespace

Result<std::vector<OutputFile>> mapAsCsv(const TileMap& map, const Path& file)
{
    return tileLayersOf(map, false).map([&](const std::vector<Part>& parts) {
        const TileNumbers numbers(map);
        const Rect area = map.usedCells();
        std::vector<OutputFile> files;
        for (const auto& [layer, suffix] : parts) {
            std::string text;
            std::size_t written = 0;
            for (const std::uint32_t gid : numbers.of(map.layers[layer]->cells, area))
                text.append(std::to_string(static_cast<std::int32_t>(gid - 1)))
                    .push_back(++written % area.width == 0 ? '\n' : ',');
            files.push_back({sheetPath(file, parts.size() > 1 ? suffix : ""), {text.begin(), text.end()}});
        }
        return files;
    });
}

Result<std::vector<OutputFile>> mapAsArrays(const TileMap& map, const Path& file)
{
    return tileLayersOf(map, false).map([&](const std::vector<Part>& parts) {
        const TileNumbers numbers(map);
        const Rect area = map.usedCells();
        const std::string stem = pathText(file.stem());
        std::string text = fmt::format("/* Exported by Tabard. 0 is no tile. Bits 31, 30 and 29 mirror it "
                                       "across, down and about its diagonal. */\n"
                                       "#ifndef {0}_H\n#define {0}_H\n\n#include <stdint.h>\n\n#define "
                                       "{0}_WIDTH {1}\n#define {0}_HEIGHT {2}\n"
                                       "#define {0}_TILE_WIDTH {3}\n#define {0}_TILE_HEIGHT {4}\n",
                                       identifierOf(stem), area.width, area.height, map.geometry.tile.width,
                                       map.geometry.tile.height);
        std::set<std::string> taken;
        for (const char* own : {"_H", "_WIDTH", "_HEIGHT", "_TILE_WIDTH", "_TILE_HEIGHT"})
            taken.insert(identifierOf(stem) + own);
        for (const Part& part : parts) {
            const Gids gids = numbers.of(map.layers[part.layer]->cells, area);
            const bool narrow = std::ranges::max(gids) <= UINT16_MAX;
            ByteWriter values;
            for (const std::uint32_t gid : gids)
                narrow ? values.u16(gid) : values.u32(gid);
            text += fmt::format("\nstatic const uint{}_t {}[] = {}", narrow ? 16 : 32,
                                arrayName(stem, part, taken), initialiserOf(values.bytes, narrow ? 2 : 4));
        }
        return alone(file, text + "\n#endif\n");
    });
}

Result<std::vector<OutputFile>> mapForGba(const TileMap& map, const Path& file)
{
    constexpr int side = 8;
    constexpr int mostTiles = 1024;
    constexpr int block = 32;
    const Rect area = map.pixelBounds();
    const auto parts =
        limits::checkImage(area.width, area.height).and_then([&] { return tileLayersOf(map, true); });
    if (!parts)
        return fail(parts);
    const Size grid{partsCovering(area.width, side), partsCovering(area.height, side)};
    // The hardware keeps its larger maps as blocks of 32x32.
    const bool inBlocks = grid.width == 2 * block && (grid.height == block || grid.height == 2 * block);
    MapPainter painter({formats::index8, 1, Palette(std::array{Rgba{}}), 0, true});
    TileMerger tiles({side, side}, true);
    tiles.add(Surface({side, side}, formats::index8).view(), {});
    const std::string stem = pathText(file.stem());
    std::string maps =
        fmt::format("\n/* The maps are {}. */\n#define {id}MapWidth {}\n#define {id}MapHeight {}\n",
                    inBlocks ? "blocks of 32x32" : "row by row", grid.width, grid.height,
                    fmt::arg("id", identifierOf(stem)));
    std::set<std::string> taken;
    for (const Part& part : *parts) {
        TileMap one = map;
        for (int layer = 0; layer < map.layerCount(); ++layer)
            one.editLayer(layer).visible = layer == part.layer || map.layers[layer]->group();
        Surface picture(area.size(), formats::index8);
        painter.draw(picture.view(), one, {area.origin()});
        if (painter.art().lossy())
            return fail(
                Message::tr("layer “%1” brings the colours past 255").arg(map.layers[part.layer]->name));
        ByteWriter entries;
        forEachPoint(grid, [&](Point p, std::size_t i) {
            const auto n = static_cast<int>(i);
            const Point place = inBlocks ? Point{n % block + n / (block * block) % 2 * block,
                                                 n / block % block + n / (2 * block * block) * block}
                                         : p;
            const TileMerger::Use use = tiles.add(picture.view(), {place.x * side, place.y * side});
            entries.u16(use.number | ((use.flags & Cell::across) != 0 ? 1 << 10 : 0) |
                        ((use.flags & Cell::down) != 0 ? 1 << 11 : 0));
        });
        if (tiles.count() > mostTiles)
            return fail(Message::tr("it needs %1 different tiles of 8x8, and a GBA map has %2")
                            .arg(tiles.count())
                            .arg(mostTiles));
        maps += fmt::format(
            "#define {0}MapLen {1}\nstatic const uint16_t {0}Map[] __attribute__((aligned(4))) = {2}",
            arrayName(stem, part, taken), entries.bytes.size(), initialiserOf(entries.bytes, 2));
    }
    Sheet sheet{.pixels = tiles.sheet(1), .animation = {tiles.count(), {}}};
    sheet.pixels.setPalette(painter.art().device().palette);
    return alone(file, gbaHeader(sheet, stem, maps));
}

} // namespace tabard
