#include "core/io/aseprite.h"
#include "core/io/aseprite_document.h"
#include "core/io/aseprite_fields.h"
#include "core/io/byte_writer.h"
#include "core/io/deflate.h"
#include "core/model/parallel.h"

namespace tabard {
namespace {

using namespace aseprite;

void putName(ByteWriter& out, std::string_view name)
{
    name = name.substr(0, UINT16_MAX);
    out.u16(name.size());
    out.append(name);
}

/// The chunks of one frame.
struct FrameChunks {
    ByteWriter all;
    int count = 0;

    void add(ChunkType type, const ByteWriter& chunk)
    {
        all.u32(chunk.bytes.size() + 6);
        all.u16(static_cast<int>(type));
        all.append(chunk.bytes);
        ++count;
    }
};

/// Every indexed Aseprite file has a transparent index.
std::optional<std::uint8_t> clearIndexOf(const Sprite& sprite)
{
    if (!sprite.indexed() || sprite.transparentIndex)
        return sprite.transparentIndex;
    const std::vector<std::uint8_t> unused = sprite.unusedIndices();
    return unused.empty() ? std::nullopt : std::optional(unused.front());
}

class Writer {
public:
    explicit Writer(const Sprite& sprite)
        : sprite_(sprite), clear_(clearIndexOf(sprite)), palette_(*sprite.palette)
    {
        listLayers(0, sprite.layerCount());
        if (clear_ || palette_.size() == 0)
            palette_.set(clear_.value_or(0), palette_[clear_.value_or(0)]);
        for (const auto& layer : sprite.layers) {
            firstOfLink_.emplace_back();
            for (const auto& [frame, link] : layer->links)
                firstOfLink_.back().try_emplace(link, frame);
        }
    }

    Bytes write() const
    {
        std::vector<FrameChunks> frames(sprite_.frameCount());
        addOutline(frames[0]);
        parallelFor(frames.size(), [&](std::size_t frame) {
            for (int number = 0; number < std::ssize(layers_); ++number)
                if (const CelPlace place{layers_[number], static_cast<int>(frame)}; sprite_.cel(place))
                    frames[frame].add(CelChunk, celChunk(place, number));
        });

        constexpr std::size_t headerSize = 128;
        constexpr std::size_t frameHeaderSize = 16;
        std::size_t length = headerSize;
        for (const FrameChunks& frame : frames)
            length += frameHeaderSize + frame.all.bytes.size();
        const bool groupsBlend = std::ranges::any_of(
            sprite_.layers, [&](const auto& layer) { return layer->group() && !plain(*layer); });
        ByteWriter out;
        out.u32(length);
        out.u16(0xA5E0, frames.size(), sprite_.size.width, sprite_.size.height, clear_ ? 8 : 32);
        out.u32(groupsBlend ? 3 : 1);
        out.u16(100);
        out.u32(0, 0, clear_.value_or(0));
        out.u16(palette_.size());
        out.u8(1, 1);
        out.u16(0, 0, 16, 16);
        out.zeros(headerSize - out.bytes.size());
        for (std::size_t n = 0; n < frames.size(); ++n) {
            out.u32(frameHeaderSize + frames[n].all.bytes.size());
            out.u16(0xF1FA, std::min(frames[n].count, UINT16_MAX),
                    sprite_.timeline->frames[n].duration.at(Duration::millisecondRate).count, 0);
            out.u32(frames[n].count);
            out.append(frames[n].all.bytes);
        }
        return std::move(out.bytes);
    }

private:
    bool plain(const Layer& layer) const
    {
        return sprite_.indexed() || (layer.opacity == 255 && layer.blend == BlendMode::Normal);
    }

    /// In the file a group comes before its members.
    void listLayers(int first, int end)
    {
        if (first == end)
            return;
        const int members = sprite_.firstMemberOf(end - 1);
        listLayers(first, members);
        layers_.push_back(end - 1);
        listLayers(members, end - 1);
    }

    void addOutline(FrameChunks& chunks) const
    {
        ByteWriter colours;
        colours.u32(palette_.size(), 0, palette_.size() - 1, 0, 0);
        for (const Rgba colour : palette_.colours())
            colours.u8(0, 0, colour.r, colour.g, colour.b, colour.a);
        chunks.add(PaletteChunk, colours);

        for (const int number : layers_) {
            const Layer& layer = *sprite_.layers[number];
            ByteWriter out;
            out.u16(
                (layer.visible ? Visible : 0) | (layer.locked ? 0 : Editable) |
                    (layer.collapsed ? Collapsed : 0) | (layer.kind == LayerKind::Reference ? Reference : 0),
                layer.group() ? 1 : 0, layer.depth, 0, 0, plain(layer) ? 0 : static_cast<int>(layer.blend));
            out.u32(plain(layer) ? 255 : layer.opacity);
            putName(out, layer.name);
            chunks.add(LayerChunk, out);
        }

        ByteWriter tags;
        tags.u16(sprite_.timeline->tags.size(), 0, 0, 0, 0);
        for (const Tag& tag : sprite_.timeline->tags) {
            tags.u16(tag.frames.first, tag.frames.last);
            tags.u8(static_cast<int>(tag.direction));
            tags.u16(tag.repeats, 0, 0, 0, 0, 0);
            putName(tags, tag.name);
        }
        if (!sprite_.timeline->tags.empty())
            chunks.add(TagsChunk, tags);
        addSlices(chunks);
    }

    void addSlices(FrameChunks& chunks) const
    {
        for (const auto& [name, keys] : slicesOf(sprite_.timeline->frames)) {
            const bool pivot = keys.begin()->second.pivot.has_value();
            ByteWriter out;
            out.u32(keys.size(), pivot ? 2 : 0, 0);
            putName(out, name);
            for (const auto& [frame, key] : keys) {
                out.u32(frame, key.area.x, key.area.y, key.area.width, key.area.height);
                out.zeros(pivot ? 8 : 0);
            }
            chunks.add(SliceChunk, out);
        }
    }

    ByteWriter celChunk(CelPlace place, int number) const
    {
        enum Type : std::uint8_t { Linked = 1, Compressed = 2 };
        const auto& links = sprite_.layers[place.layer]->links;
        const int original =
            links.contains(place.frame) ? firstOfLink_[place.layer].at(links.at(place.frame)) : place.frame;
        Rect area = sprite_.cel(place)->usedArea();
        // A cel's position is a signed 16-bit number.
        area = area.united(Rect::at({std::min(area.x, INT16_MAX), std::min(area.y, INT16_MAX)}, {1, 1}));
        ByteWriter out;
        out.u16(number, area.x, area.y);
        out.u8(255);
        out.u16(static_cast<int>(original == place.frame ? Compressed : Linked));
        out.zeros(7);
        if (original != place.frame) {
            out.u16(original);
            return out;
        }
        const TexelImage image = sprite_.cel(place)->read(area);
        ByteWriter pixels;
        for (const Rgba value : image.values()) {
            if (const Texel texel{value, {}}; clear_)
                pixels.u8(texel.clear() ? *clear_ : texel.index());
            else
                pixels.u32(sprite_.colourOf(texel).bits());
        }
        out.u16(area.width, area.height);
        out.append(deflated(pixels.bytes));
        return out;
    }

    const Sprite& sprite_;
    /// Without one the file is RGBA.
    std::optional<std::uint8_t> clear_;
    Palette palette_;
    std::vector<int> layers_;
    std::vector<std::map<int, int>> firstOfLink_;
};

} // namespace

Bytes encodeAseprite(const Sprite& sprite)
{
    return Writer(sprite).write();
}

Notes lossesInAseprite(const Sprite& sprite)
{
    Notes notes;
    if (sprite.hasMask())
        notes.push_back(Message::tr("An Aseprite file holds no team mask and no teams."));
    if (sprite.indexed() && !clearIndexOf(sprite))
        notes.push_back(Message::tr("No entry is free to be the transparent one, so the file is RGBA."));
    if (std::ranges::any_of(sprite.timeline->frames, [](const Frame& frame) {
            return frame.duration.at(Duration::millisecondRate).time() != frame.duration.time();
        }))
        notes.push_back(Message::tr("Ticks are rounded to milliseconds."));
    if (!sprite.cycles.empty())
        notes.push_back(Message::tr("Colour cycles are not kept."));
    const auto translucent = [&](int index) { return (*sprite.palette)[index].a != 255; };
    if (sprite.indexed() && sprite.layerCount() > 1 &&
        std::ranges::any_of(paintableIndices(*sprite.palette, sprite.transparentIndex), translucent))
        notes.push_back(
            Message::tr("Aseprite blends translucent palette entries with the layers beneath them."));
    return notes;
}

} // namespace tabard
