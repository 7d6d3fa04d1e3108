#include "tests/bench/documents.h"
#include "core/edit/map_operations.h"
#include "core/io/sprite_file.h"
#include "core/model/draft.h"
#include "core/render/flatten.h"
#include "core/render/region_fit.h"

#include <QtGlobal>

namespace tabard::bench {

Path sample(const char* name)
{
    return Path(TABARD_SOURCE_DIR) / "resources" / "samples" / name;
}

SpritePtr busySprite(int side, int frames, int layers)
{
    Draft draft(Sprite::blank({side, side}, ColourMode::Rgba, "Art"));
    draft.timeline().frames.resize(frames);
    for (int frame = 0; frame < frames; ++frame) {
        draft.cel({0, frame}).update({0, 0, side, side}, [](Texel, Point p) {
            const int band = (p.x / 5 + p.y / 3) % 16;
            return Texel{Rgba::hex(0x102030 + 0x0D0B09 * band), band < 4 ? TeamMark::full(0) : TeamMark{}};
        });
    }
    // Each further layer has a patch of its own in every frame.
    draft.reshape([&](Sprite& sprite) { sprite.layers.resize(layers, std::make_shared<const Layer>()); });
    for (int layer = 1; layer < layers; ++layer)
        for (int frame = 0; frame < frames; ++frame)
            draft.cel({layer, frame}).update({4 * layer, 4 * layer, 40, 40}, [&](Texel, Point) {
                return Texel{Rgba::hex(0x0B0703 * layer), {}};
            });
    fitRegions(draft);
    return draft.snapshot();
}

MapPtr busyMap(int side)
{
    TileMap map = *newMap({.size = {side, side}}, false, "Ground").value();
    if (!addTileset(map, {.name = "tiles", .tile = {16, 16}}, {{.sprite = busySprite(128, 1, 1)}}))
        qFatal("The tileset was refused");
    CellDraft cells;
    forEachPoint({side, side},
                 [&](Point p, std::size_t) { cells.set(p, Cell::of(0, (p.x * 7 + p.y * 13) % 63)); });
    map.editLayer(0).cells = cells.freeze();
    return std::make_shared<const TileMap>(std::move(map));
}

SpritePtr longSoldier(int frames, int scale)
{
    const SpritePtr soldier = readFile(sample("soldier.tabard")).and_then(decodeSprite).value();
    Sprite outline =
        Sprite::blank({soldier->size.width * scale, soldier->size.height * scale}, ColourMode::Rgba, "Art");
    outline.teamSetup = soldier->teamSetup;
    Draft draft(outline);
    draft.timeline().frames.resize(frames);
    for (int frame = 0; frame < frames; ++frame) {
        const TexelImage art = flatten(*soldier, frame % soldier->frameCount());
        const int round = frame / soldier->frameCount();
        draft.cel({0, frame}).update(outline.bounds(), [&](Texel, Point p) {
            const Texel texel = art.at({(p.x + round % 7) / scale % art.size().width,
                                        (p.y + round / 7) / scale % art.size().height});
            return Texel{soldier->colourOf(texel), texel.mark};
        });
    }
    return draft.snapshot();
}

Scene crowdOf(int actors, Size world)
{
    using items::Actor;
    return {.screen = {1920, 1080},
            .world = world,
            .items = {{"map", items::Backdrop{sample("village.tmx"), {true, true}, {}, false}},
                      {"ships", Actor{.file = sample("ship.tabard"),
                                      .team = "all",
                                      .count = actors,
                                      .behaviour = Actor::Behaviour::Bounce,
                                      .collision = Actor::Collision::Pixel}}}};
}

} // namespace tabard::bench
