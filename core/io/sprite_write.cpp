#include "core/io/sprite_file.h"

#include "core/io/cel_codec.h"
#include "core/io/native_json.h"
#include "core/model/limits.h"
#include "core/model/parallel.h"
#include "core/model/spelling.h"

#include <nlohmann/json.hpp>

#include <set>
#include <utility>

namespace tabard {
namespace {

Json tagJson(const Tag& tag)
{
    Json json{{"name", tag.name}, {"from", tag.frames.first}, {"to", tag.frames.last}};
    if (tag.direction != Direction::Forward)
        json["direction"] = enumText(tag.direction, directionNames);
    if (tag.repeats != 0)
        json["repeats"] = tag.repeats;
    return json;
}

Json markerJson(const Marker& marker)
{
    return {{"kind", enumText(marker.kind, Marker::kindNames)},
            {"name", marker.name},
            {"x", marker.area.x},
            {"y", marker.area.y},
            {"width", marker.area.width},
            {"height", marker.area.height}};
}

Json frameJson(const Frame& frame)
{
    const Duration time = frame.duration;
    Json json = time.rate == Duration::millisecondRate ? Json{{"ms", time.count}}
                                                       : Json{{"ticks", time.count}, {"hz", time.rate}};
    if (!frame.markers.empty())
        json["markers"] = listOf(frame.markers, markerJson);
    return json;
}

Json cycleJson(const ColourCycle& cycle)
{
    return {{"from", cycle.first}, {"to", cycle.last}, {"ms", cycle.step.count()}};
}

/// The sets of linked frames, each in order, by their first.
std::vector<std::vector<int>> linkedFrames(const Layer& layer)
{
    std::vector<std::vector<int>> sets;
    std::map<int, std::size_t> setOfLink;
    for (const auto& [frame, link] : layer.links) {
        const std::size_t set = setOfLink.try_emplace(link, sets.size()).first->second;
        sets.resize(std::max(sets.size(), set + 1));
        sets[set].push_back(frame);
    }
    return sets;
}

/// What is usual is left out.
Json layerJson(const std::shared_ptr<const Layer>& layer)
{
    Json json{{"name", layer->name}, {"visible", layer->visible}};
    const auto addUnless = [&](const char* key, const auto& value, const auto& usual) {
        if (value != usual)
            json[key] = value;
    };
    addUnless("kind", enumText(layer->kind, layerKindNames), layerKindNames[0]);
    addUnless("depth", layer->depth, 0);
    addUnless("locked", layer->locked, false);
    addUnless("collapsed", layer->collapsed, false);
    addUnless("opacity", layer->opacity, 255);
    addUnless("blend", enumText(layer->blend, blendModeNames), blendModeNames[0]);
    addUnless("links", linkedFrames(*layer), std::vector<std::vector<int>>());
    json["cels"] = Json::array();
    return json;
}

Json celJson(int frame, const StoredCel& cel)
{
    Json json{{"frame", frame},          {"x", cel.area.x},           {"y", cel.area.y},
              {"width", cel.area.width}, {"height", cel.area.height}, {"art", cel.art}};
    if (!cel.mask.empty())
        json["mask"] = cel.mask;
    return json;
}

/// Leaves exactly these cels in the cache.
void store(const Sprite& sprite, const std::vector<CelPlace>& places, SaveCache& cache)
{
    auto known = std::exchange(cache.cels, {});
    std::vector<std::pair<const Cel*, StoredCel*>> missing;
    decltype(known) wanted;
    for (const CelPlace place : places) {
        const CelPtr& cel = sprite.cel(place);
        if (wanted.insert(known.extract(cel)).inserted || wanted.contains(cel))
            continue;
        std::vector<StoredCel>& parts = wanted[cel];
        for (const Rect area : cel->usedParts())
            parts.push_back({.area = area});
        for (StoredCel& part : parts)
            missing.emplace_back(cel.get(), &part);
    }
    parallelFor(
        missing.size(),
        [&](std::size_t i) { *missing[i].second = storeCel(*missing[i].first, missing[i].second->area); },
        cache.cores);
    cache.cels = std::move(wanted);
}

Result<Json> layersJson(const Sprite& sprite, SaveCache& cache)
{
    if (const auto fits = limits::checkDecodedBytes(sprite.texelBytes()); !fits)
        return fail(fits);
    std::vector<CelPlace> places;
    for (int layer = 0; layer < sprite.layerCount(); ++layer) {
        std::set<int> written;
        sprite.layers[layer]->cels.forEach([&](int frame, const Cel&) {
            const auto& links = sprite.layers[layer]->links;
            if (const auto link = links.find(frame);
                link == links.end() || written.insert(link->second).second)
                places.push_back({layer, frame});
        });
    }
    store(sprite, places, cache);

    Json layers = listOf(sprite.layers, layerJson);
    for (const CelPlace place : places)
        for (const StoredCel& part : cache.cels.at(sprite.cel(place)))
            layers[place.layer]["cels"].push_back(celJson(place.frame, part));
    return layers;
}

} // namespace

Result<Bytes> encodeSprite(const Sprite& sprite, SaveCache* cache)
{
    SaveCache once;
    auto layers = layersJson(sprite, cache ? *cache : once);
    if (!layers)
        return fail(layers);

    Json json{{"format", spriteFormatVersion},
              {"kind", "sprite"},
              {"width", sprite.size.width},
              {"height", sprite.size.height},
              {"mode", enumText(sprite.mode, colourModeNames)},
              {"colourKey", colourText(sprite.colourKey)}};
    if (sprite.transparentIndex)
        json["transparentIndex"] = *sprite.transparentIndex;
    json["palette"] = listOf(sprite.palette->colours(), colourText);
    if (!sprite.cycles.empty())
        json["cycles"] = listOf(sprite.cycles, cycleJson);
    if (!sprite.texts->empty())
        json["texts"] = listOf(*sprite.texts, [](const PictureText& text) {
            return Json{{"key", text.key}, {"value", text.value}};
        });
    if (sprite.sheetColumns > 0)
        json["sheetColumns"] = sprite.sheetColumns;
    json["rule"] = enumText(sprite.teamSetup->rule, ruleNames);
    json["regions"] = listOf(sprite.teamSetup->regions, regionJson);
    json["teams"] = listOf(sprite.teams(), teamJson);
    json["frames"] = listOf(sprite.timeline->frames, frameJson);
    json["tags"] = listOf(sprite.timeline->tags, tagJson);
    json["layers"] = std::move(*layers);

    return encodeJson(json);
}

Result<> saveSprite(const Path& path, const Sprite& sprite, SaveCache* cache)
{
    auto bytes = withinMemory([&] { return encodeSprite(sprite, cache); });
    if (!bytes)
        return fail(bytes, pathText(path));
    return writeFile(path, std::move(*bytes));
}

} // namespace tabard
