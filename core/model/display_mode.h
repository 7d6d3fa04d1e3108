#pragma once

#include "core/surface/surface.h"

#include <array>
#include <optional>
#include <string_view>

namespace tabard {

enum class Dithering : std::uint8_t {
    None,
    Ordered,
    /// Floyd and Steinberg's.
    Diffusion,
};
inline constexpr std::array<std::string_view, 3> ditheringNames{"none", "ordered", "diffusion"};

struct DisplayMode {
    PixelFormat format = formats::argb8888;
    RowLayout rows;
    /// Without one, the display is just large enough for what it shows.
    std::optional<Size> resolution;
    /// Without one: clear, or black in a format without alpha.
    std::optional<Rgba> background;
    Dithering dithering = Dithering::None;

    friend bool operator==(const DisplayMode&, const DisplayMode&) = default;
};

} // namespace tabard
