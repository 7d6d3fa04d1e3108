#include "core/io/sprite_file.h"

#include "core/io/cel_codec.h"
#include "core/io/json_field.h"
#include "core/io/picture.h"
#include "core/model/draft.h"
#include "core/model/limits.h"
#include "core/model/parallel.h"
#include "core/render/region_fit.h"

#include <nlohmann/json.hpp>

#include <climits>

namespace tabard {
namespace {

ColourRamp readRamp(const JsonField& field, const Palette& palette)
{
    ColourRamp ramp;
    for (const JsonField& step : field.items(0, limits::rampSteps)) {
        if (step.isNumber())
            ramp.emplace_back(static_cast<PaletteIndex>(step.number(0, palette.size() - 1)));
        else
            ramp.emplace_back(step.colour());
    }
    return ramp;
}

TeamSetup readTeamSetup(const JsonField& root, const Palette& palette)
{
    TeamSetup setup{root["rule"].choice<Rule>(ruleNames), {}, {}};
    for (const JsonField& region : root["regions"].items(1, limits::regions)) {
        if (region.has("midtone"))
            setup.regions.push_back({region["name"].text(), readRamp(region["ramp"], palette),
                                     static_cast<std::uint8_t>(region["midtone"].number(0, 255)), false});
        else
            setup.regions.push_back({region["name"].text()});
    }
    for (const JsonField& field : root["teams"].items(0, limits::teams)) {
        Team team{field["name"].text(), {}};
        for (const JsonField& paint : field["paints"].items(1, limits::regions))
            team.paints.push_back({paint["colour"].colour(),
                                   paint.has("ramp") ? readRamp(paint["ramp"], palette) : ColourRamp()});
        setup.teams.push_back(std::move(team));
    }
    return setup;
}

Timeline readTimeline(const JsonField& root)
{
    Timeline timeline{{}, {}};
    for (const JsonField& frame : root["frames"].items(1, limits::frames))
        timeline.durations.emplace_back(frame["ms"].number(1, limits::milliseconds));
    const int last = timeline.frameCount() - 1;
    for (const JsonField& tag : root["tags"].items(0, limits::frames)) {
        const int from = tag["from"].number(0, last);
        timeline.tags.push_back({tag["name"].text(), {from, tag["to"].number(from, last)}});
    }
    return timeline;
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
    sprite.teamSetup = std::make_shared<const TeamSetup>(readTeamSetup(root, palette));
    sprite.timeline = std::make_shared<const Timeline>(readTimeline(root));
    for (const JsonField& layer : root["layers"].items(1, limits::layers))
        sprite.layers.push_back(
            std::make_shared<const Layer>(Layer{layer["name"].text(),
                                                layer["visible"].flag(),
                                                {},
                                                layer.has("clanGreys") && layer["clanGreys"].flag()}));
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
        for (const JsonField& cel : layers[layer]["cels"].items(0, INT_MAX)) {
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
        draft.layer(place.layer).cels.set(place.frame, std::make_shared<const Cel>(std::move(cel)));
    fitRegions(draft);
    return draft.snapshot();
}

Result<SpritePtr> readSprite(const JsonField& root)
{
    if (!root.has("format") || !root.has("kind"))
        return fail(Message::tr("it is JSON, but not a Tabard file"));
    if (const int version = root["format"].number(1, INT_MAX); version > spriteFormatVersion)
        return fail(Message::tr("it has format version %1, from a newer Tabard; this one reads up to %2")
                        .arg(version)
                        .arg(spriteFormatVersion));
    if (root["kind"].text() != "sprite")
        return fail(Message::tr("it holds a “%1”, not a sprite").arg(root["kind"].text()));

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
    try {
        const auto json = nlohmann::json::parse(bytes.begin(), bytes.end());
        return readSprite(JsonField(json));
    } catch (const nlohmann::json::parse_error& error) {
        if (error.byte > bytes.size())
            return fail(cutShort());
        const auto line = std::ranges::count(bytes.first(error.byte - 1), '\n') + 1;
        return fail(Message::tr("line %1 is not valid JSON").arg(line));
    } catch (const nlohmann::json::out_of_range&) {
        return fail(Message::tr("it holds a number that is too large"));
    } catch (const BadJsonField& error) {
        return fail(error.cause);
    }
}

} // namespace tabard
