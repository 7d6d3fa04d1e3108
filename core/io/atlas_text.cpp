#include "core/io/aseprite_fields.h"
#include "core/io/atlas.h"
#include "core/io/native_json.h"
#include "core/model/spelling.h"
#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <set>

namespace tabard {
namespace {

/// A tag, in the atlas's own numbers.
struct Clip {
    std::string name;
    Tag tag;
    /// Entries, in the order in which they play.
    std::vector<int> order;
};

const Frame& frameOf(const Atlas& atlas, const Atlas::Entry& entry)
{
    return atlas.sources[entry.source].sprite->timeline->frames[entry.frame];
}

/// A tag keeps whichever of its frames the atlas has. For an engine, `everySprite` has a clip, and no two
/// share a name.
std::vector<Clip> clipsOf(const Atlas& atlas, bool everySprite)
{
    std::vector<Clip> clips;
    std::set<std::string> taken;
    const auto place = [](const Atlas::Entry& entry) { return std::pair(entry.source, entry.frame); };
    for (int source = 0; source < std::ssize(atlas.sources); ++source) {
        const Atlas::Source& from = atlas.sources[source];
        const auto add = [&](Tag tag, std::string name) {
            const auto first =
                std::ranges::lower_bound(atlas.entries, std::pair(source, tag.frames.first), {}, place);
            const auto end =
                std::ranges::upper_bound(atlas.entries, std::pair(source, tag.frames.last), {}, place);
            tag.frames = {static_cast<int>(first - atlas.entries.begin()),
                          static_cast<int>(end - atlas.entries.begin()) - 1};
            const std::string plain = name;
            for (int twin = 2; first != end && everySprite && !taken.insert(name).second; ++twin)
                name = fmt::format("{} {}", plain, twin);
            if (first != end)
                clips.push_back({std::move(name), tag, Timeline().playOrder(&tag)});
        };
        const std::size_t before = clips.size();
        for (const Tag& tag : from.sprite->timeline->tags)
            add(tag, atlas.sources.size() > 1 ? from.name + "/" + tag.name : tag.name);
        if (clips.size() == before && (everySprite || atlas.sources.size() > 1))
            add({{}, from.frames}, atlas.sources.size() > 1 ? from.name : "default");
    }
    return clips;
}

std::string keyOf(const Atlas& atlas, AtlasFlavour flavour, int number)
{
    const Atlas::Entry& entry = atlas.entries[number];
    if (flavour == AtlasFlavour::Phaser)
        return std::to_string(number);
    const std::string& name = atlas.sources[entry.source].name;
    return flavour == AtlasFlavour::Pixi ? fmt::format("{}/{}", name, entry.frame)
                                         : fmt::format("{} {}.aseprite", name, entry.frame);
}

Json rectJson(Rect area, int scale)
{
    return {
        {"x", area.x * scale}, {"y", area.y * scale}, {"w", area.width * scale}, {"h", area.height * scale}};
}

Json sizeJson(Size size, int scale)
{
    return {{"w", size.width * scale}, {"h", size.height * scale}};
}

/// Markers are in the whole frame's coordinates, which trimming does not move.
Json entryJson(const Atlas& atlas, const Atlas::Entry& entry, int scale)
{
    const Size whole = atlas.sources[entry.source].sprite->size;
    const Frame& frame = frameOf(atlas, entry);
    Json json{{"frame", rectJson(entry.place, scale)},
              {"rotated", false},
              {"trimmed", entry.place.size() != whole},
              {"spriteSourceSize", rectJson(Rect::at(entry.offset, entry.place.size()), scale)},
              {"sourceSize", sizeJson(whole, scale)},
              {"duration", frame.duration.at(Duration::millisecondRate).count}};
    if (const auto pivot = frame.pivot())
        json["anchor"] = {{"x", 1.0 * pivot->x / whole.width}, {"y", 1.0 * pivot->y / whole.height}};
    for (const Marker& marker : frame.markers)
        json["markers"].push_back({{"kind", enumText(marker.kind, Marker::kindNames)},
                                   {"name", marker.name},
                                   {"bounds", rectJson(marker.area, scale)}});
    return json;
}

Json slicesJson(const Atlas& atlas, int scale)
{
    std::vector<Frame> frames;
    frames.reserve(atlas.entries.size());
    for (const Atlas::Entry& entry : atlas.entries)
        frames.push_back(frameOf(atlas, entry));
    return listOf(aseprite::slicesOf(frames), [scale](const aseprite::Slice& slice) {
        const Json keys = listOf(slice.keys, [scale](const auto& key) {
            Json json{{"frame", key.first}, {"bounds", rectJson(key.second.area, scale)}};
            if (key.second.pivot)
                json["pivot"] = {{"x", 0}, {"y", 0}};
            return json;
        });
        return Json{{"name", slice.name}, {"color", "#0000ffff"}, {"keys", keys}};
    });
}

class JsonWriter {
public:
    JsonWriter(const Atlas& atlas, AtlasFlavour flavour, const std::vector<std::string>& images, int scale)
        : atlas_(atlas), flavour_(flavour), images_(images), scale_(scale)
    {
    }

    /// PixiJS has a file for each page, and the first names the rest.
    std::vector<std::string> files() const
    {
        const int pages = static_cast<int>(images_.size());
        const bool apart = flavour_ == AtlasFlavour::Pixi;
        Json root{
            {"frames", frames(flavour_ == AtlasFlavour::Array, apart ? std::optional(0) : std::nullopt)}};
        const Json tags = addClips(root);
        for (int page = 0; flavour_ == AtlasFlavour::Phaser && pages > 1 && page < pages; ++page)
            root["textures"].push_back({{"image", images_[page]}, {"frames", frames(true, page)}});
        root["meta"] = meta(0);
        root["meta"]["frameTags"] = tags;
        root["meta"]["slices"] = slicesJson(atlas_, scale_);

        std::vector<std::string> texts(1);
        for (int page = 1; apart && page < pages; ++page) {
            root["meta"]["related_multi_packs"].push_back(
                pathText(pathFromText(images_[page]).replace_extension(".json")));
            texts.push_back(textOf({{"frames", frames(false, page)}, {"meta", meta(page)}}));
        }
        texts[0] = textOf(root);
        return texts;
    }

private:
    static std::string textOf(const Json& json) { return jsonText(json, 1) + '\n'; }

    Json frames(bool asList, std::optional<int> page) const
    {
        // An ordered object looks for each new key among all the old ones.
        Json::object_t byKey;
        Json list = Json::array();
        for (int number = 0; number < std::ssize(atlas_.entries); ++number) {
            const Atlas::Entry& entry = atlas_.entries[number];
            if (page && entry.page != page)
                continue;
            Json json = asList ? Json{{"filename", keyOf(atlas_, flavour_, number)}} : Json::object();
            json.update(entryJson(atlas_, entry, scale_));
            if (images_.size() > 1 && !page)
                json["image"] = images_[entry.page];
            if (asList)
                list.push_back(std::move(json));
            else
                byKey.emplace_back(keyOf(atlas_, flavour_, number), std::move(json));
        }
        return asList ? std::move(list) : Json(std::move(byKey));
    }

    /// Returns the tags.
    Json addClips(Json& root) const
    {
        Json tags = Json::array();
        for (const auto& [name, tag, order] :
             clipsOf(atlas_, flavour_ == AtlasFlavour::Phaser || flavour_ == AtlasFlavour::Pixi)) {
            tags.push_back({{"name", name},
                            {"from", tag.frames.first},
                            {"to", tag.frames.last},
                            {"direction", enumText(tag.direction, directionNames)}});
            if (tag.repeats > 0)
                tags.back()["repeat"] = std::to_string(tag.repeats);
            for (const int number : flavour_ == AtlasFlavour::Pixi ? order : std::vector<int>())
                root["animations"][name].push_back(keyOf(atlas_, flavour_, number));
        }
        return tags;
    }

    Json meta(int page) const
    {
        return {{"app", "Tabard"},
                {"version", "1"},
                {"image", images_[page]},
                {"format", "RGBA8888"},
                {"size", sizeJson(atlas_.pages[page]->size, scale_)},
                {"scale", "1"}};
    }

    const Atlas& atlas_;
    AtlasFlavour flavour_;
    const std::vector<std::string>& images_;
    int scale_;
};

std::string godotString(std::string_view text)
{
    std::string out = "\"";
    for (const char c : text)
        out += c == '"' || c == '\\' ? std::string{'\\', c}
               : c == '\n'           ? "\\n"
               : c == '\r'           ? "\\r"
                                     : std::string(1, c);
    return out + '"';
}

std::string godotOf(const Atlas& atlas, const std::vector<std::string>& images, int scale)
{
    const auto rect = [scale](Rect area) {
        return fmt::format("Rect2({}, {}, {}, {})", area.x * scale, area.y * scale, area.width * scale,
                           area.height * scale);
    };
    std::string text = fmt::format("[gd_resource type=\"SpriteFrames\" load_steps={} format=3]\n",
                                   images.size() + atlas.entries.size() + 1);
    for (std::size_t page = 0; page < images.size(); ++page)
        text += fmt::format("\n[ext_resource type=\"Texture2D\" path={} id=\"{}\"]\n",
                            godotString(images[page]), page + 1);
    for (std::size_t number = 0; number < atlas.entries.size(); ++number) {
        const Atlas::Entry& entry = atlas.entries[number];
        const Size whole = atlas.sources[entry.source].sprite->size;
        text += fmt::format(
            "\n[sub_resource type=\"AtlasTexture\" id=\"f{}\"]\natlas = ExtResource(\"{}\")\nregion = {}\n",
            number, entry.page + 1, rect(entry.place));
        if (entry.place.size() != whole)
            text += fmt::format("margin = {}\n",
                                rect(Rect::at(entry.offset, {whole.width - entry.place.width,
                                                             whole.height - entry.place.height})));
    }

    std::string animations;
    for (const auto& [name, tag, order] : clipsOf(atlas, true)) {
        const auto seconds = [&](int number) {
            return std::chrono::duration<double>(frameOf(atlas, atlas.entries[number]).duration.time())
                .count();
        };
        const double shortest = seconds(std::ranges::min(order, {}, seconds));
        std::string frames;
        for (const int number : order)
            frames += fmt::format(R"x({}{{"duration": {:.6f}, "texture": SubResource("f{}")}})x",
                                  frames.empty() ? "" : ", ", seconds(number) / shortest, number);
        animations += fmt::format(
            "{}{{\n\"frames\": [{}],\n\"loop\": {},\n\"name\": &{},\n\"speed\": {:.6f}\n}}",
            animations.empty() ? "" : ", ", frames, tag.repeats == 0, godotString(name), 1 / shortest);
    }
    return text + "\n[resource]\nanimations = [" + animations + "]\n";
}

} // namespace

std::vector<std::string> describeAtlas(const Atlas& atlas, AtlasFlavour flavour,
                                       const std::vector<std::string>& images, int scale)
{
    return flavour == AtlasFlavour::Godot ? std::vector{godotOf(atlas, images, scale)}
                                          : JsonWriter(atlas, flavour, images, scale).files();
}

} // namespace tabard
