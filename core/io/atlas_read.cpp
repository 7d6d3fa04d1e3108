#include "core/io/atlas_read.h"
#include "core/io/aseprite_fields.h"
#include "core/io/byte_reader.h"
#include "core/io/conventions.h"
#include "core/io/json_field.h"
#include "core/io/sprite_file.h"
#include "core/model/draft.h"
#include "core/model/limits.h"
#include "core/surface/convert.h"
#include <cmath>
#include <nlohmann/json.hpp>

namespace tabard {
namespace {

Rect rectOf(const JsonField& field, int least)
{
    return {field["x"].number(least, limits::side), field["y"].number(least, limits::side),
            field["w"].number(0, limits::side), field["h"].number(0, limits::side)};
}

Size wholeSizeOf(const JsonField& record)
{
    return record.has("sourceSize") ? Size{record["sourceSize"]["w"].number(1, limits::side),
                                           record["sourceSize"]["h"].number(1, limits::side)}
                                    : rectOf(record["frame"], 0).size();
}

/// The keys of "frames" in the file's order, which an ordinary JSON object forgets. None if it is a list.
std::vector<std::string> frameKeys(ByteSpan bytes)
{
    using Event = nlohmann::json::parse_event_t;
    std::vector<std::string> keys;
    bool inFrames = false;
    const auto watch = [&](int depth, Event event, const nlohmann::json& value) {
        if (event == Event::key && depth == 1)
            inFrames = value == "frames";
        else if (event == Event::key && depth == 2 && inFrames)
            keys.push_back(value);
        // Keeps nothing below the keys, or the parser would look through all it has kept at each step.
        return depth < 2;
    };
    std::ignore = nlohmann::json::parse(bytes.begin(), bytes.end(), watch);
    return keys;
}

Frame frameOf(const JsonField& record)
{
    Frame frame;
    frame.duration.count = record.has("duration")
                               ? std::max(record["duration"].number(0, limits::milliseconds), 1)
                               : frame.duration.count;
    for (const JsonField& marker : record.optionalItems("markers", INT_MAX))
        if (const Rect area = rectOf(marker["bounds"], -limits::side); !area.empty())
            frame.markers.push_back(
                {marker["kind"].choice<Marker::Kind>(Marker::kindNames), marker["name"].text(), area});
    return frame;
}

std::vector<Tag> tagsOf(const JsonField& meta, int frames)
{
    std::vector<Tag> tags;
    for (const JsonField& tag : meta.optionalItems("frameTags", limits::frames)) {
        // Aseprite leaves its tags as they were when it drops frames.
        const auto end = [&](const char* key) { return std::min(tag[key].number(0, INT_MAX), frames - 1); };
        tags.push_back(
            {tag["name"].text(), FrameRange::between(end("from"), end("to")),
             tag.has("direction") ? tag["direction"].choice<Direction>(directionNames) : Direction::Forward,
             tag.has("repeat") ? std::clamp(parseInt(tag["repeat"].text()).value_or(0), 0, Tag::mostRepeats)
                               : 0});
    }
    return tags;
}

/// Tabard's own files list their markers with each frame too.
void addSlices(Timeline& timeline, const JsonField& meta)
{
    if (std::ranges::any_of(timeline.frames, [](const Frame& frame) { return !frame.markers.empty(); }))
        return;
    for (const JsonField& field : meta.optionalItems("slices", limits::markers / timeline.frameCount())) {
        aseprite::Slice slice{field["name"].text(), {}};
        for (const JsonField& key : field["keys"].items(0, limits::frames)) {
            auto& [area, pivot] = slice.keys[key["frame"].number(0, INT_MAX)];
            area = rectOf(key["bounds"], -limits::side / 2);
            const auto along = [&](const char* axis) {
                return key["pivot"][axis].number(-limits::side / 2, limits::side / 2);
            };
            pivot = key.has("pivot") ? std::optional(area.origin() + Point{along("x"), along("y")})
                                     : std::nullopt;
        }
        aseprite::addMarkers(timeline, slice);
    }
}

/// TexturePacker gives it as a share of the frame.
void addPivot(Frame& frame, const JsonField& record, Size size)
{
    const char* key = record.has("anchor") ? "anchor" : "pivot";
    if (frame.pivot() || !record.has(key))
        return;
    const auto along = [&](const char* axis, int length) {
        return static_cast<int>(std::clamp<double>(std::round(record[key][axis].fraction() * length),
                                                   -limits::side, limits::side));
    };
    frame.markers.push_back(
        {Marker::Kind::Pivot, {}, {along("x", size.width), along("y", size.height), 1, 1}});
}

/// Old versions of Aseprite wrote the whole path on the artist's own machine.
Path pageNamed(const std::string& image, const Path& file)
{
    const Path given = file.parent_path() / pathFromText(image);
    std::error_code unreadable;
    return (std::filesystem::is_regular_file(given, unreadable)
                ? given
                : file.parent_path() / pathFromText(image.substr(image.find_last_of("/\\") + 1)))
        .lexically_normal();
}

/// Of each record.
std::vector<Path> pagesOf(const JsonField& meta, const std::vector<JsonField>& records, const Path& file)
{
    std::map<std::string, Path> known;
    std::vector<Path> pages;
    for (const JsonField& record : records) {
        const std::string image = record.has("image") ? record["image"].text()
                                  : meta.has("image") ? meta["image"].text()
                                                      : pathText(file.stem()) + ".png";
        Path& page = known[image];
        pages.push_back(page = page.empty() ? pageNamed(image, file) : page);
    }
    return pages;
}

std::vector<JsonField> recordsOf(const JsonField& root, ByteSpan bytes)
{
    const std::vector<std::string> keys = frameKeys(bytes);
    std::vector<JsonField> records =
        keys.empty() ? root["frames"].items(1, limits::frames) : std::vector<JsonField>();
    for (const std::string& key : keys)
        records.push_back(root["frames"][key.c_str()]);
    return records;
}

class AtlasReader {
public:
    AtlasReader(Path file, const Message::Translate& translate)
        : file_(std::move(file)), translate_(translate)
    {
    }

    Result<Imported> read(const JsonField& meta, const std::vector<JsonField>& records)
    {
        Size size;
        std::int64_t bytes = 0;
        const std::vector<Path> images = pagesOf(meta, records, file_);
        for (const JsonField& record : records) {
            const Rect area = rectOf(record["frame"], 0);
            const Size whole = wholeSizeOf(record);
            size = {std::max(size.width, whole.width), std::max(size.height, whole.height)};
            bytes += static_cast<std::int64_t>(area.size().area() * sizeof(Texel));
        }
        if (const auto fits = limits::checkImage(size.width, size.height)
                                  .and_then([&] { return limits::checkDecodedBytes(bytes); })
                                  .and_then([&] { return loadPages(images, bytes); });
            !fits)
            return fail(fits);

        Sprite outline = *pages_.at(images[0]);
        outline.size = size;
        for (auto& layer : outline.layers)
            layer = std::make_shared<const Layer>(Layer::styled(layer->style()));
        const int layers = outline.layerCount();
        Draft draft(std::move(outline));
        draft.timeline() = {{}, tagsOf(meta, static_cast<int>(records.size()))};
        for (int number = 0; number < std::ssize(records); ++number) {
            draft.timeline().frames.push_back(frameOf(records[number]));
            const Sprite& page = *pages_.at(images[number]);
            for (int layer = 0; layer < std::min(layers, page.layerCount()); ++layer)
                draft.layer(layer).cels.set(number, celOf(records[number], page, layer, size));
        }
        addSlices(draft.timeline(), meta);
        for (std::size_t number = 0; number < records.size(); ++number)
            addPivot(draft.timeline().frames[number], records[number], wholeSizeOf(records[number]));
        Notes notes;
        if (meta.has("related_multi_packs"))
            notes.push_back(
                Message::tr("This is one page of several; the others have JSON files of their own."));
        return Imported{draft.snapshot(), std::move(notes), std::move(read_)};
    }

private:
    /// Pages are indexed only if there is just one.
    Result<> loadPages(const std::vector<Path>& images, std::int64_t bytes)
    {
        const bool several = std::ranges::count(images, images[0]) != std::ssize(images);
        for (const Path& image : images) {
            if (pages_.contains(image))
                continue;
            read_.push_back(image);
            const auto page = readPicture(image).and_then([&](Picture picture) -> Result<Imported> {
                bytes += static_cast<std::int64_t>(picture.size().area() * sizeof(Texel));
                if (const auto fits = limits::checkDecodedBytes(bytes); !fits)
                    return fail(fits);
                if (several)
                    picture = {converted(picture.view(), formats::abgr8888), picture.texts};
                return importPage(std::make_shared<const Picture>(std::move(picture)), image);
            });
            if (!page)
                return fail(page);
            pages_[image] = page->sprite;
        }
        return {};
    }

    /// With the mask and the teams that an export left beside it.
    Result<Imported> importPage(const PicturePtr& picture, const Path& image)
    {
        using enum Convention;
        const Convention seen = recogniseConvention(*picture, image);
        const Convention convention = seen == Mask || seen == Clan || seen == Ramp ? seen : None;
        return withCompanions(picture, image, convention, std::nullopt)
            .and_then([&](const SheetFiles& files) {
                for (const NamedPicture& other : {files.mask, files.table})
                    if (other.picture)
                        read_.push_back(pathFromText(other.file));
                return importSheet(files, {.convention = convention, .translate = translate_});
            });
    }

    static CelPtr celOf(const JsonField& record, const Sprite& page, int layer, Size canvas)
    {
        const Rect area = rectOf(record["frame"], 0);
        const bool turned = record.has("rotated") && record["rotated"].flag();
        const Rect stored = turned ? Rect{area.x, area.y, area.height, area.width} : area;
        if (!area.empty() && stored.intersected(page.bounds()) != stored)
            record["frame"].reject(Message::tr("it lies outside the picture"));
        if (area.empty() || !page.cel({layer, 0}))
            return nullptr;
        const TexelImage texels = page.cel({layer, 0})->read(stored);
        TexelImage upright(turned ? area.size() : Size{});
        forEachPoint(upright.size(), [&](Point p, std::size_t i) {
            upright.set(i, texels.at({area.height - 1 - p.y, p.x}));
        });
        return makeCel(canvas, turned ? upright : texels, Rect::of(area.size()),
                       record.has("spriteSourceSize")
                           ? rectOf(record["spriteSourceSize"], -limits::side).origin()
                           : Point{});
    }

    Path file_;
    const Message::Translate& translate_;
    std::map<Path, SpritePtr> pages_;
    std::vector<Path> read_;
};

} // namespace

bool isAtlas(ByteSpan bytes)
{
    const std::string_view text = asText(bytes);
    return isSpriteFile(bytes) && text.find("\"frame\"") != std::string_view::npos &&
           text.find("\"meta\"") != std::string_view::npos &&
           text.find("\"colourKey\"") == std::string_view::npos;
}

Result<Imported> readAtlas(ByteSpan bytes, const Path& file, const Message::Translate& translate)
{
    return readJson<Imported>(bytes, [&](const JsonField& root) -> Result<Imported> {
        const std::vector<JsonField> records = recordsOf(root, bytes);
        return limits::checkFrames(std::ssize(records)).and_then([&] {
            return AtlasReader(file, translate).read(root["meta"], records);
        });
    });
}

std::set<Path> atlasPages(const Path& file)
{
    std::set<Path> pages;
    if (const auto bytes = extensionOf(file) == ".json" ? readFile(file) : Bytes(); bytes && isAtlas(*bytes))
        std::ignore = withJson(*bytes, [&](const JsonField& root) {
            std::ranges::copy(pagesOf(root["meta"], recordsOf(root, *bytes), file),
                              std::inserter(pages, pages.end()));
        });
    return pages;
}

} // namespace tabard
