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
    // What follows the art is left out, so that edits to different cels have no line in common.
    if (region.fitted)
        return {{"name", region.name}};
    return {{"name", region.name}, {"midtone", region.midtone}, {"ramp", listOf(region.ramp, swatchJson)}};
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
    if (const auto fits = limits::checkDecodedBytes(sprite.texelBytes()); !fits)
        return fail(fits);
    std::vector<std::pair<CelPlace, StoredCel>> parts;
    for (int layer = 0; layer < sprite.layerCount(); ++layer) {
        sprite.layers[layer]->cels.forEach([&](int frame, const Cel& cel) {
            for (const Rect area : cel.usedParts())
                parts.emplace_back(CelPlace{layer, frame}, StoredCel{.area = area});
        });
    }
    parallelFor(parts.size(), [&](std::size_t i) {
        parts[i].second = storeCel(*sprite.cel(parts[i].first), parts[i].second.area);
    });

    Json layers = listOf(sprite.layers, [](const auto& layer) {
        Json json{{"name", layer->name}, {"visible", layer->visible}};
        if (layer->clanGreys)
            json["clanGreys"] = true;
        json["cels"] = Json::array();
        return json;
    });
    for (auto& [place, stored] : parts)
        layers[place.layer]["cels"].push_back(celJson(place.frame, std::move(stored)));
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
