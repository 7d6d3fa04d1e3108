#include "core/render/device_colours.h"

#include "core/surface/convert.h"

namespace tabard {

DeviceColours::DeviceColours(SpritePtr sprite, const PixelFormat& format)
    : sprite_(std::move(sprite)), format_(format),
      palette_(format.indexed() ? std::make_unique<DisplayPalette>(*sprite_) : nullptr)
{
    recolourings_.emplace_back(*sprite_, std::nullopt);
    for (int team = 0; team < std::ssize(sprite_->teams()); ++team)
        recolourings_.emplace_back(*sprite_, team);
}

Pixel DeviceColours::pixelOf(Texel texel, TeamChoice team)
{
    Recolouring& colours = recolouring(team);
    return palette_ ? palette_->indexOf(texel, team, colours) : format_.pack(colours.colourOf(texel));
}

void DeviceColours::encode(const MutableView& target, const TexelImage& image, TeamChoice team)
{
    if (!palette_) {
        convert(target, viewOf(recolouring(team).apply(image), image.size()));
        return;
    }
    std::vector<std::uint8_t> indices(image.count());
    image.forEachRun([&](Texel texel, std::size_t first, std::size_t length) {
        if (!texel.clear())
            std::fill_n(&indices[first], length, static_cast<std::uint8_t>(pixelOf(texel, team)));
    });
    convert(target, {indices.data(), image.size(), image.size().width, formats::index8});
}

} // namespace tabard
