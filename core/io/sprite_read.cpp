#include "core/io/sprite_file.h"

#include "core/io/cel_codec.h"
#include "core/io/json_field.h"
#include "core/io/native_json.h"
#include "core/io/picture.h"
#include "core/model/draft.h"
#include "core/model/limits.h"
#include "core/model/parallel.h"
#include "core/render/region_fit.h"

#include <nlohmann/json.hpp>

#include <climits>

namespace tabard {
namespace {

Frame readFrame(const JsonField& field)
{
    Frame frame;
    if (field.has("ticks")) {
        frame.duration = {field["ticks"].number(1, limits::milliseconds), field["hz"].number(1, INT_MAX)};
        if (std::ranges::count(Duration::tickRates, frame.duration.rate) == 0)
            field["hz"].reject(Message::tr("“%1” is not a known value").arg(frame.duration.rate));
    } else {
        frame.duration.count = field["ms"].number(1, limits::milliseconds);
    }
    for (const JsonField& marker : field.optionalItems("markers", INT_MAX)) {
        const Rect area{marker["x"].number(-limits::side, limits::side),
                        marker["y"].number(-limits::side, limits::side),
                        marker["width"].number(1, limits::side), marker["height"].number(1, limits::side)};
        frame.markers.push_back(
            {marker["kind"].choice<Marker::Kind>(Marker::kindNames), marker["name"].text(), area});
    }
    return frame;
}

Timeline readTimeline(const JsonField& root)
{
    Timeline timeline{{}, {}};
    for (const JsonField& frame : root["frames"].items(1, limits::frames))
        timeline.frames.push_back(readFrame(frame));
    const int last = timeline.frameCount() - 1;
    for (const JsonField& tag : root["tags"].items(0, limits::frames)) {
        const int from = tag["from"].number(0, last);
        timeline.tags.push_back(
            {tag["name"].text(),
             {from, tag["to"].number(from, last)},
             tag.has("direction") ? tag["direction"].choice<Direction>(directionNames) : Direction::Forward,
             tag.has("repeats") ? tag["repeats"].number(0, Tag::mostRepeats) : 0});
    }
    return timeline;
}

/// `above` is the next layer up, if there is one, which limits how deep this one can be.
Layer readLayer(const JsonField& field, const Layer* above, int frames)
{
    const auto flag = [&](const char* key) { return field.has(key) && field[key].flag(); };
    const int deepest = above ? std::min(above->depth + (above->group() ? 1 : 0), limits::groupDepth) : 0;
    Layer layer = Layer::styled(
        {field["name"].text(), field["visible"].flag(),
         field.has("kind") ? field["kind"].choice<LayerKind>(layerKindNames) : LayerKind::Art,
         field.has("depth") ? field["depth"].number(0, deepest) : 0, flag("locked"), flag("collapsed"),
         static_cast<std::uint8_t>(field.has("opacity") ? field["opacity"].number(0, 255) : 255),
         field.has("blend") ? field["blend"].choice<BlendMode>(blendModeNames) : BlendMode::Normal});
    int link = 0;
    for (const JsonField& set : field.optionalItems("links", frames)) {
        for (const JsonField& frame : set.items(1, frames))
            layer.links[frame.number(0, frames - 1)] = link;
        ++link;
    }
    return layer;
}

/// Everything but the cels.
Sprite readOutline(const JsonField& root)
{
    Sprite sprite{.size = {root["width"].number(1, INT_MAX), root["height"].number(1, INT_MAX)},
                  .mode = root["mode"].choice<ColourMode>(colourModeNames),
                  .colourKey = root["colourKey"].colour().opaque()};
    Palette palette;
    for (const JsonField& colour : root["palette"].items(sprite.indexed() ? 1 : 0, Palette::capacity))
        palette.append(colour.colour());
    if (root.has("transparentIndex"))
        sprite.transparentIndex = root["transparentIndex"].number(0, palette.size() - 1);
    sprite.palette = std::make_shared<const Palette>(palette);
    sprite.teamSetup = std::make_shared<const TeamSetup>(
        TeamSetup{root["rule"].choice<Rule>(ruleNames), readRegions(root["regions"], palette.size()),
                  readTeams(root["teams"], palette.size())});
    sprite.timeline = std::make_shared<const Timeline>(readTimeline(root));
    if (root.has("sheetColumns"))
        sprite.sheetColumns = root["sheetColumns"].number(1, limits::frames);
    PictureTexts texts;
    for (const JsonField& text : root.optionalItems("texts", INT_MAX))
        texts.push_back({text["key"].text(), text["value"].text()});
    sprite.texts = std::make_shared<const PictureTexts>(std::move(texts));
    for (const JsonField& cycle : root.optionalItems("cycles", Palette::capacity)) {
        const int from = cycle["from"].number(0, palette.size() - 1);
        sprite.cycles.push_back({from, cycle["to"].number(from, palette.size() - 1),
                                 Milliseconds(cycle["ms"].number(1, limits::milliseconds))});
    }
    const std::vector<JsonField> layers = root["layers"].items(1, limits::layers);
    sprite.layers.resize(layers.size());
    const Layer* above = nullptr;
    for (std::size_t i = layers.size(); i-- > 0; above = sprite.layers[i].get())
        sprite.layers[i] = std::make_shared<const Layer>(readLayer(layers[i], above, sprite.frameCount()));
    return sprite;
}

struct CelEntry {
    JsonField field;
    CelPlace place;
    StoredCel stored;
    Result<CelPtr> restored;
};

std::vector<CelEntry> listCels(const JsonField& root, const Sprite& sprite)
{
    std::vector<CelEntry> entries;
    const std::vector<JsonField> layers = root["layers"].items(1, limits::layers);
    for (int layer = 0; layer < sprite.layerCount(); ++layer) {
        for (const JsonField& cel :
             layers[layer]["cels"].items(0, sprite.layers[layer]->group() ? 0 : INT_MAX)) {
            const CelPlace place{layer, cel["frame"].number(0, sprite.frameCount() - 1)};
            const Point at{cel["x"].number(0, sprite.size.width - 1),
                           cel["y"].number(0, sprite.size.height - 1)};
            const Size size{cel["width"].number(1, sprite.size.width - at.x),
                            cel["height"].number(1, sprite.size.height - at.y)};
            entries.push_back(
                {cel,
                 place,
                 {Rect::at(at, size), cel["art"].text(), cel.has("mask") ? cel["mask"].text() : ""},
                 {}});
        }
    }
    return entries;
}

/// The rectangles of one cel may not share a chunk, so each gives its chunks as they are.
SpritePtr assemble(const Sprite& outline, const std::vector<CelEntry>& entries)
{
    std::map<CelPlace, Cel> cels;
    for (const CelEntry& entry : entries) {
        if (!entry.restored)
            entry.field.reject(entry.restored.error().cause);
        if (!*entry.restored)
            continue;
        const SharedArray<Chunk>& given = (*entry.restored)->chunks;
        SharedArray<Chunk>& chunks =
            cels.try_emplace(entry.place, Cel{{outline.size}, {}}).first->second.chunks;
        given.forEach([&](int index, const Chunk&) {
            if (chunks[index])
                entry.field.reject(
                    Message::tr("frame %1 already has a cel in this layer").arg(entry.place.frame));
            chunks.set(index, given[index]);
        });
    }
    Draft draft(outline);
    for (auto& [place, cel] : cels)
        draft.layer(place.layer).setCel(place.frame, std::make_shared<const Cel>(std::move(cel)));
    fitRegions(draft);
    return draft.snapshot();
}

Result<SpritePtr> readSprite(const JsonField& root)
{
    if (const auto known = checkKind(root, "sprite", spriteFormatVersion); !known)
        return fail(known);
    const Sprite outline = readOutline(root);
    if (const auto fits = limits::checkImage(outline.size.width, outline.size.height); !fits)
        return fail(fits);
    std::vector<CelEntry> cels = listCels(root, outline);
    std::int64_t bytes = 0;
    for (const CelEntry& cel : cels)
        bytes += restoredBytes(cel.stored.area, outline.size);
    if (const auto fits = limits::checkDecodedBytes(bytes); !fits)
        return fail(fits);

    parallelFor(cels.size(), [&](std::size_t i) { cels[i].restored = restoreCel(cels[i].stored, outline); });
    return assemble(outline, cels);
}

} // namespace

bool isSpriteFile(ByteSpan bytes)
{
    const std::string_view text(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    const std::size_t first = text.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
    return first != std::string_view::npos && text[first] == '{';
}

Result<SpritePtr> decodeSprite(ByteSpan bytes)
{
    return readJson<SpritePtr>(bytes, readSprite);
}

} // namespace tabard
