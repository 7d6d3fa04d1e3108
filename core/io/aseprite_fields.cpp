#include "core/io/aseprite_fields.h"
#include "core/io/aseprite_document.h"
#include "core/model/limits.h"

namespace tabard::aseprite {

std::string readName(ByteReader& in)
{
    return std::string(asText(in.take(in.u16())));
}

void readTags(ByteReader& in, std::vector<Tag>& tags)
{
    const int count = in.u16();
    in.take(8);
    for (int i = 0; i < count && !in.overran(); ++i) {
        const int from = in.u16();
        const FrameRange frames = FrameRange::between(from, in.u16());
        const std::size_t direction = in.u8();
        const int repeats = std::min<int>(in.u16(), Tag::mostRepeats);
        in.take(10);
        tags.push_back(
            {readName(in), frames,
             direction < directionNames.size() ? static_cast<Direction>(direction) : Direction::Forward,
             repeats});
    }
}

Slice readSlice(ByteReader& in)
{
    enum Flag : std::uint8_t { NineSlice = 1, HasPivot = 2 };
    std::uint32_t count = in.u32();
    const std::uint32_t flags = in.u32();
    in.take(4);
    Slice slice{readName(in), {}};
    const auto number = [&] { return std::clamp(in.i32(), -limits::side / 2, limits::side / 2); };
    for (; count > 0 && !in.overran(); --count) {
        Slice::Key& key = slice.keys[in.u32()];
        key.area = {number(), number(), number(), number()};
        in.take(flags & NineSlice ? 16 : 0);
        if (flags & HasPivot)
            key.pivot = Point{number(), number()} + key.area.origin();
    }
    return slice;
}

void addMarkers(Timeline& timeline, const Slice& slice)
{
    for (int number = 0; number < timeline.frameCount(); ++number) {
        const auto after = slice.keys.upper_bound(number);
        const Slice::Key key = after == slice.keys.begin() ? Slice::Key{} : std::prev(after)->second;
        Frame& frame = timeline.frames[number];
        if (key.area.empty())
            continue;
        if (key.pivot && !frame.pivot())
            frame.markers.push_back({Marker::Kind::Pivot, {}, Rect::at(*key.pivot, {1, 1})});
        if (!key.pivot || slice.name != pivotSlice)
            frame.markers.push_back({key.area.size().area() == 1 ? Marker::Kind::Point : Marker::Kind::Box,
                                     slice.name, key.area});
    }
}

std::vector<Slice> slicesOf(const std::vector<Frame>& frames)
{
    std::map<std::pair<Marker::Kind, std::string>, Slice> byMarker;
    for (std::uint32_t frame = 0; frame < frames.size(); ++frame) {
        for (const Marker& marker : frames[frame].markers) {
            const bool pivot = marker.kind == Marker::Kind::Pivot;
            Slice& slice = byMarker[{marker.kind, marker.name}];
            slice.name = pivot ? pivotSlice : marker.name;
            slice.keys.erase(frame);
            const bool holds = frame > 0 && std::ranges::count(frames[frame - 1].markers, marker) > 0;
            if (!holds)
                slice.keys[frame] = {marker.area, pivot ? std::optional(marker.area.origin()) : std::nullopt};
            if (frame + 1 < frames.size())
                slice.keys[frame + 1] = {};
        }
    }
    std::vector<Slice> slices;
    slices.reserve(byMarker.size());
    for (auto& entry : byMarker)
        slices.push_back(std::move(entry.second));
    return slices;
}

void readPalette(ByteReader& in, Palette& palette)
{
    palette = Palette(palette.entries().first(std::min<std::size_t>(in.u32(), Palette::capacity)));
    const std::uint32_t first = in.u32();
    const std::uint32_t last = std::min<std::uint32_t>(in.u32(), Palette::capacity - 1);
    in.take(8);
    for (std::uint32_t index = first; index <= last; ++index) {
        const bool named = (in.u16() & 1) != 0;
        palette.set(static_cast<int>(index), Rgba::fromBits(in.u32()));
        if (named)
            readName(in);
    }
}

void readOldPalette(ByteReader& in, Palette& palette, bool sixBit)
{
    const auto level = [&] {
        const std::uint8_t value = in.u8();
        return sixBit ? static_cast<std::uint8_t>(value << 2 | value >> 4) : value;
    };
    for (int packets = in.u16(), index = 0; packets > 0 && !in.overran(); --packets) {
        index += in.u8();
        const int count = in.u8();
        for (const int end = index + (count == 0 ? 256 : count); index < end; ++index)
            if (const Rgba colour{level(), level(), level(), 255}; index < Palette::capacity)
                palette.set(index, colour);
    }
}

} // namespace tabard::aseprite
