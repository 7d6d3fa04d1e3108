#include "core/render/device_colours.h"

#include "core/surface/convert.h"

namespace tabard {

DeviceColours::DeviceColours(SpritePtr sprite, const PixelFormat& format, Dithering dithering)
    : sprite_(std::move(sprite)), format_(format),
      dithering_((format.indexed() ? !sprite_->indexed() : format.bytesPerPixel() == 2) ? dithering
                                                                                        : Dithering::None),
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

std::vector<Rgba> DeviceColours::coloursOf(const TexelImage& image, TeamChoice team)
{
    std::vector<Rgba> colours = recolouring(team).apply(image);
    const auto rounded = [this](Rgba colour) {
        const auto level = [this](int value, int channel) {
            const int bits = format_.channel(channel).bits;
            return static_cast<std::uint8_t>(
                Rescale::between(bits, 8)((value * ((1 << bits) - 1) + 127) / 255));
        };
        return Rgba{level(colour.r, 0), level(colour.g, 1), level(colour.b, 2), 255};
    };
    if (dithering_ != Dithering::None && !palette_)
        Ditherer{dithering_, rounded, {}}.apply(colours, image.bounds());
    return colours;
}

void DeviceColours::encode(const MutableView& target, const TexelImage& image, TeamChoice team)
{
    if (!palette_) {
        convert(target, viewOf(coloursOf(image, team), image.size()));
        return;
    }
    // A team's ramp is shared by all teams, so only the art outside it is dithered.
    TexelImage dithered = dithering_ == Dithering::None ? TexelImage() : image;
    const auto nearest = [this](Rgba colour) {
        return palette_->palette()[static_cast<int>(pixelOf({colour, {}}, std::nullopt))];
    };
    const auto kept = [&](Point p) {
        const Texel texel = image.at(p);
        return sprite_->takesTeam(texel.mark) || !texel.value.solid() ? std::optional(texel.value)
                                                                      : std::nullopt;
    };
    Ditherer{dithering_, nearest, kept}.apply(dithered.values(), dithered.bounds());

    std::vector<std::uint8_t> indices(image.count());
    (dithering_ == Dithering::None ? image : dithered)
        .forEachRun([&](Texel texel, std::size_t first, std::size_t length) {
            if (!texel.clear())
                std::fill_n(&indices[first], length, static_cast<std::uint8_t>(pixelOf(texel, team)));
        });
    convert(target, {indices.data(), image.size(), image.size().width, formats::index8});
}

} // namespace tabard
