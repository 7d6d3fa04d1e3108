#include "tests/bench/sdl.h"

#include <QLibrary>
#include <SDL.h>

namespace tabard::bench {
namespace {

using Image = Sdl::Image;

template <class Function>
void find(QLibrary& library, Function*& function, const char* name)
{
    function = reinterpret_cast<Function*>(library.resolve(name));
    if (!function)
        qFatal("%s is missing", name);
}

void* pixelsOf(const SurfaceView& view)
{
    return const_cast<std::uint8_t*>(view.pixels);
}

Image* wrapForSdl2(const SurfaceView& view)
{
    const PixelFormat::Masks& masks = view.format.masks();
    SDL_Surface* surface = SDL_CreateRGBSurfaceFrom(pixelsOf(view), view.size.width, view.size.height,
                                                    view.format.bitsPerPixel(), static_cast<int>(view.pitch),
                                                    masks[0], masks[1], masks[2], masks[3]);
    if (view.palette)
        SDL_SetPaletteColors(surface->format->palette,
                             reinterpret_cast<const SDL_Color*>(view.palette->entries().data()), 0,
                             Palette::capacity);
    return reinterpret_cast<Image*>(surface);
}

std::function<Image*(const SurfaceView&)> wrapperForSdl3(QLibrary& library)
{
    int (*formatOf)(int, Pixel, Pixel, Pixel, Pixel) = nullptr;
    Image* (*create)(int, int, int, void*, int) = nullptr;
    void* (*addPalette)(Image*) = nullptr;
    bool (*setColours)(void*, const Rgba*, int, int) = nullptr;
    find(library, formatOf, "SDL_GetPixelFormatForMasks");
    find(library, create, "SDL_CreateSurfaceFrom");
    find(library, addPalette, "SDL_CreateSurfacePalette");
    find(library, setColours, "SDL_SetPaletteColors");
    return [=](const SurfaceView& view) {
        const PixelFormat::Masks& masks = view.format.masks();
        Image* image = create(view.size.width, view.size.height,
                              formatOf(view.format.bitsPerPixel(), masks[0], masks[1], masks[2], masks[3]),
                              pixelsOf(view), static_cast<int>(view.pitch));
        if (view.palette)
            setColours(addPalette(image), view.palette->entries().data(), 0, Palette::capacity);
        return image;
    };
}

std::optional<Sdl> load(int version)
{
    const bool third = version == 3;
    QLibrary library(third ? qEnvironmentVariable("TABARD_SDL3", "SDL3") : "SDL2-2.0", 0);
    library.setLoadHints(QLibrary::DeepBindHint);
    if (!library.load())
        return std::nullopt;
    Sdl sdl{"SDL" + std::to_string(version), third ? wrapperForSdl3(library) : wrapForSdl2};
    sdl.paletteOf = [](Image* image) -> void* {
        return reinterpret_cast<SDL_Surface*>(image)->format->palette;
    };
    if (third)
        find(library, sdl.paletteOf, "SDL_GetSurfacePalette");
    find(library, sdl.setColours, "SDL_SetPaletteColors");
    find(library, sdl.duplicate, "SDL_DuplicateSurface");
    find(library, sdl.destroy, third ? "SDL_DestroySurface" : "SDL_FreeSurface");
    find(library, sdl.setKey, third ? "SDL_SetSurfaceColorKey" : "SDL_SetColorKey");
    find(library, sdl.setBlending, "SDL_SetSurfaceBlendMode");
    find(library, sdl.setRunLength, "SDL_SetSurfaceRLE");
    find(library, sdl.blit, third ? "SDL_BlitSurfaceUnchecked" : "SDL_LowerBlit");
    find(library, sdl.fill, third ? "SDL_FillSurfaceRect" : "SDL_FillRect");
    find(library, sdl.stretch, third ? "SDL_StretchSurface" : "SDL_SoftStretch");
    return sdl;
}

} // namespace

const std::vector<Sdl>& Sdl::installed()
{
    static const std::vector<Sdl> all = [] {
        std::vector<Sdl> found;
        for (const int version : {2, 3})
            if (const auto sdl = load(version))
                found.push_back(*sdl);
        return found;
    }();
    return all;
}

Sdl::ImagePtr Sdl::borrow(const SurfaceView& view) const
{
    return {wrap(view), destroy};
}

Sdl::ImagePtr Sdl::sprite(const SurfaceView& view, std::optional<Pixel> key, bool runLength) const
{
    ImagePtr image(duplicate(borrow(view).get()), destroy);
    if (key)
        setKey(image.get(), 1, *key);
    setBlending(image.get(), key ? 0 : 1);
    setRunLength(image.get(), runLength ? 1 : 0);
    return image;
}

} // namespace tabard::bench
