#include "core/io/sprite_file.h"

#include "core/io/cel_codec.h"
#include "core/model/limits.h"
#include "core/model/parallel.h"
#include "core/model/spelling.h"

#include <nlohmann/json.hpp>

namespace tabard {
namespace {

using Json = nlohmann::ordered_json;

template <class Range, class Convert>
Json listOf(const Range& range, const Convert& convert)
{
    Json list = Json::array();
    for (const auto& item : range)
        list.push_back(convert(item));
    return list;
}

Json swatchJson(const Swatch& swatch)
{
    const auto* index = std::get_if<PaletteIndex>(&swatch);
    return index ? Json(static_cast<int>(*index)) : Json(colourText(std::get<Rgba>(swatch)));
}

Json regionJson(const Region& region)
{
    return {{"name", region.name},
            {"fitted", region.fitted},
            {"midtone", region.midtone},
            {"ramp", listOf(region.ramp, swatchJson)}};
}

Json paintJson(const TeamPaint& paint)
{
    Json json{{"colour", colourText(paint.colour)}};
    if (!paint.ramp.empty())
        json["ramp"] = listOf(paint.ramp, swatchJson);
    return json;
}

Json teamJson(const Team& team)
{
    return {{"name", team.name}, {"paints", listOf(team.paints, paintJson)}};
}

Json tagJson(const Tag& tag)
{
    return {{"name", tag.name}, {"from", tag.frames.first}, {"to", tag.frames.last}};
}

Json celJson(int frame, StoredCel cel)
{
    Json json{{"frame", frame},          {"x", cel.area.x},           {"y", cel.area.y},
              {"width", cel.area.width}, {"height", cel.area.height}, {"art", std::move(cel.art)}};
    if (!cel.mask.empty())
        json["mask"] = std::move(cel.mask);
    return json;
}

Result<Json> layersJson(const Sprite& sprite)
{
    std::vector<CelPlace> places;
    std::int64_t bytes = 0;
    for (int layer = 0; layer < sprite.layerCount(); ++layer) {
        sprite.layers[layer]->cels.forEach([&](int frame, const Cel& cel) {
            places.push_back({layer, frame});
            bytes += restoredBytes(cel.usedArea(), sprite.size);
        });
    }
    if (const auto fits = limits::checkDecodedBytes(bytes); !fits)
        return fail(fits);
    std::vector<StoredCel> stored(places.size());
    parallelFor(places.size(), [&](std::size_t i) { stored[i] = storeCel(*sprite.cel(places[i])); });

    Json layers = listOf(sprite.layers, [](const auto& layer) {
        return Json{{"name", layer->name}, {"visible", layer->visible}, {"cels", Json::array()}};
    });
    for (std::size_t i = 0; i < places.size(); ++i)
        layers[places[i].layer]["cels"].push_back(celJson(places[i].frame, std::move(stored[i])));
    return layers;
}

} // namespace

Result<Bytes> encodeSprite(const Sprite& sprite)
{
    auto layers = layersJson(sprite);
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
    json["rule"] = enumText(sprite.teamSetup->rule, ruleNames);
    json["regions"] = listOf(sprite.teamSetup->regions, regionJson);
    json["teams"] = listOf(sprite.teams(), teamJson);
    json["frames"] =
        listOf(sprite.timeline->durations, [](Milliseconds time) { return Json{{"ms", time.count()}}; });
    json["tags"] = listOf(sprite.timeline->tags, tagJson);
    json["layers"] = std::move(*layers);

    const std::string text = json.dump(1, '\t', false, Json::error_handler_t::replace) + '\n';
    return Bytes(text.begin(), text.end());
}

Result<> saveSprite(const Path& path, const Sprite& sprite)
{
    auto bytes = withinMemory([&] { return encodeSprite(sprite); });
    if (!bytes)
        return fail(bytes, pathText(path));
    return writeFile(path, std::move(*bytes));
}

} // namespace tabard
