#pragma once

#include "core/model/sprite.h"

namespace tabard {

/// The sprite with its palette as its colour cycles have turned it by then; itself if that is no change.
inline SpritePtr cycled(const SpritePtr& sprite, Milliseconds time)
{
    if (sprite->cycles.empty() || !sprite->indexed())
        return sprite;
    std::vector<Rgba> colours(sprite->palette->colours().begin(), sprite->palette->colours().end());
    for (const ColourCycle& cycle : sprite->cycles) {
        const auto end = colours.begin() + cycle.last + 1;
        std::rotate(colours.begin() + cycle.first, end - time / cycle.step % (cycle.last - cycle.first + 1),
                    end);
    }
    if (Palette(colours) == *sprite->palette)
        return sprite;
    Sprite turned = *sprite;
    turned.palette = std::make_shared<const Palette>(colours);
    return std::make_shared<const Sprite>(std::move(turned));
}

} // namespace tabard
