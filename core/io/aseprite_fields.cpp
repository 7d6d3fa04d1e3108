#include "core/io/aseprite_fields.h"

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
