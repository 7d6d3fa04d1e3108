#pragma once

#include "core/surface/surface.h"

#include <functional>
#include <string>

namespace tabard::bench {

/// The calls of SDL2 or SDL3 that the peers make. The two have the same names, so they are loaded apart.
struct Sdl {
    struct Image;
    using ImagePtr = std::shared_ptr<Image>;

    /// SDL2, and SDL3 if it is installed or TABARD_SDL3 names its library.
    static const std::vector<Sdl>& installed();

    /// It borrows the pixels, and has a copy of the palette.
    ImagePtr borrow(const SurfaceView& view) const;
    /// A copy to be blitted with that key, or else blended.
    ImagePtr sprite(const SurfaceView& view, std::optional<Pixel> key, bool runLength) const;

    std::string name;
    std::function<Image*(const SurfaceView&)> wrap;
    void* (*paletteOf)(Image*) = nullptr;
    int (*setColours)(void* palette, const Rgba*, int first, int count) = nullptr;
    Image* (*duplicate)(Image*) = nullptr;
    void (*destroy)(Image*) = nullptr;
    int (*setKey)(Image*, int on, Pixel key) = nullptr;
    int (*setBlending)(Image*, int on) = nullptr;
    int (*setRunLength)(Image*, int on) = nullptr;
    /// Unchecked.
    int (*blit)(Image* from, const Rect* part, Image* to, const Rect* place) = nullptr;
    int (*fill)(Image*, const Rect*, Pixel) = nullptr;
    /// The last argument, which SDL2 ignores, is 0 for the nearest pixel.
    int (*stretch)(Image* from, const Rect* part, Image* to, const Rect* place, int) = nullptr;
};

} // namespace tabard::bench
