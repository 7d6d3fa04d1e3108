// Plays an exported sprite in a team's colours, on a 16-bit SDL2 surface.
// Usage: example FILE TAG TEAM [SCREENSHOT.bmp]
#include <SDL.h>
#include <core/commands/loader.h>
#include <core/surface/blit.h>

#include <iostream>

int main(int argc, char** argv)
try {
    const std::vector<std::string> arguments(argv, argv + argc);
    const tabard::GameSprite sprite(arguments.at(1));
    const tabard::GameAnimation animation = sprite.animation(arguments.at(2), arguments.at(3));

    SDL_Init(SDL_INIT_VIDEO);
    SDL_Window* window =
        SDL_CreateWindow("Tabard", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 576, 384, 0);
    SDL_Surface* buffer = SDL_CreateRGBSurfaceWithFormat(0, 96, 64, 16, SDL_PIXELFORMAT_RGB565);
    if (!window || !buffer)
        throw std::runtime_error(SDL_GetError());
    const tabard::MutableView screen{static_cast<std::uint8_t*>(buffer->pixels),
                                     {buffer->w, buffer->h},
                                     buffer->pitch,
                                     tabard::formats::rgb565};

    for (std::chrono::milliseconds time{}; !SDL_QuitRequested(); time += std::chrono::milliseconds(20)) {
        tabard::fill(screen, screen.format.pack(tabard::Rgba::hex(0x4A6B52)));
        animation.draw(screen, {48, 32}, time);
        SDL_BlitScaled(buffer, nullptr, SDL_GetWindowSurface(window), nullptr);
        SDL_UpdateWindowSurface(window);
        if (arguments.size() > 4)
            return SDL_SaveBMP(buffer, arguments[4].c_str());
        SDL_Delay(20);
    }
    SDL_Quit();
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
