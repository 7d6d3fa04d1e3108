#include "core/render/exact_palette.h"

#include <cstring>

namespace tabard {

bool ExactPalette::index(const MutableView& indices, const SurfaceView& colours)
{
    const int width = colours.size.width;
    for (int y = 0; y < colours.size.height; ++y) {
        const std::uint8_t* from = colours.pixels + y * colours.pitch;
        std::uint8_t* to = indices.pixels + y * indices.pitch;
        for (int x = 0; x < width; ++x, from += sizeof(Pixel)) {
            Pixel value = 0;
            std::memcpy(&value, from, sizeof value);
            std::size_t at = value * 0x9E3779B1U >> (32 - slotBits);
            while (slots_[at].value != value || slots_[at].index < 0) {
                if (slots_[at].index >= 0)
                    at = (at + 1) % slots_.size();
                else if (palette_.full())
                    return false;
                else
                    slots_[at] = {value, palette_.append(colours.colourAt({x, y}))};
            }
            to[x] = static_cast<std::uint8_t>(slots_[at].index);
        }
    }
    return true;
}

} // namespace tabard
