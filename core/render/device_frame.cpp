#include "core/render/device_frame.h"

#include "core/render/flatten.h"
#include "core/render/mask_pictures.h"
#include "core/surface/convert.h"

namespace tabard {
namespace {

/// Among the first n + 1 values, one is used by none of n pixels, if the format has that many.
std::optional<Pixel> unusedPixel(const SurfaceView& view)
{
    const Pixel bits = view.format.colourBits();
    std::vector<bool> used(std::min<std::size_t>(view.size.area(), bits) + 1);
    forEachPoint(view.size, [&](Point p, std::size_t) {
        if (const Pixel value = view.at(p) & bits; value < used.size())
            used[value] = true;
    });
    const auto free = std::ranges::find(used, false);
    return free == used.end() ? std::nullopt : std::optional(static_cast<Pixel>(free - used.begin()));
}

} // namespace

DeviceFrame::DeviceFrame(std::shared_ptr<DeviceColours> colours, int frame, Rect area)
    : colours_(std::move(colours)), texels_(flatten(colours_->sprite(), frame, area))
{
}

DeviceFrame::Picture DeviceFrame::bake(TeamChoice team) const
{
    const std::vector<Rgba> colours = colours_->coloursOf(texels_, team);
    const SurfaceView straight = viewOf(colours, texels_.size());
    const auto blended = [&] { return Picture{converted(straight, straight.format), std::nullopt, true}; };
    const DisplayPalette* palette = colours_->palette();
    if (!palette && std::ranges::any_of(colours, [](Rgba c) { return c.a != 0 && c.a != 255; }))
        return blended();

    Picture picture{Surface(texels_.size(), colours_->format())};
    const MutableView view = picture.pixels.view();
    colours_->encode(view, texels_, team);
    if (std::ranges::all_of(colours, &Rgba::solid))
        return picture;
    picture.key = palette ? std::optional<Pixel>(palette->clearIndex()) : unusedPixel(view);
    if (!picture.key)
        return palette ? std::move(picture) : blended();
    forEachPoint(view.size, [&, key = *picture.key](Point p, std::size_t i) {
        if (!colours[i].solid())
            view.set(p, key);
    });
    return picture;
}

const DeviceFrame::Picture& DeviceFrame::baked(TeamChoice team)
{
    const auto found = pictures_.find(team);
    return found != pictures_.end() ? found->second : pictures_.emplace(team, bake(team)).first->second;
}

DeviceFrame::Method DeviceFrame::chooseMethod()
{
    const Sprite& sprite = colours_->sprite();
    if (texels_.marks().empty())
        return Method::AsDrawn;
    if (baked(std::nullopt).blended || colours_->dithering() != Dithering::None)
        return Method::Baked;

    if (sprite.teamSetup->rule == Rule::Clan && !colours_->palette() &&
        sprite.teamSetup->regions.size() == 1) {
        mask_ = converted(viewOf(clanMask(sprite, texels_), texels_.size()), colours_->format());
        return Method::Clan;
    }

    mask_ = Surface(texels_.size(), formats::index8);
    TexelMap<std::size_t> numbers;
    std::uint8_t* shade = mask_.view().pixels;
    for (std::size_t i = 0; i < texels_.count() && shades_.size() <= ShadeTable::maxShades; ++i) {
        const Texel texel = texels_[i];
        if (!texel.mark.masked() || !sprite.colourOf(texel).solid())
            continue;
        shade[i] = static_cast<std::uint8_t>(numbers.obtain(texel, [&] {
            shades_.push_back(texel);
            return shades_.size();
        }));
    }
    return shades_.size() <= ShadeTable::maxShades ? Method::Shades : Method::Baked;
}

const ShadeTable& DeviceFrame::shadeTable(int team)
{
    const auto [entry, isNew] = tables_.try_emplace(team);
    if (isNew) {
        std::vector<Pixel> pixels(shades_.size());
        std::ranges::transform(shades_, pixels.begin(),
                               [&](Texel shade) { return colours_->pixelOf(shade, team); });
        entry->second = ShadeTable(pixels);
    }
    return entry->second;
}

void DeviceFrame::prepare(TeamChoice team)
{
    draw({nullptr, {}, 0, colours_->format()}, {}, team);
}

void DeviceFrame::draw(const MutableView& target, Point at, TeamChoice team)
{
    if (team && !method_)
        method_ = chooseMethod();
    const Picture& picture = baked(method_ == Method::Baked ? team : std::nullopt);
    const TeamArt art{picture.pixels.view(), mask_.view(), picture.key};

    if (team && method_ == Method::Clan)
        blitClan(target, art, at,
                 target.format.pack(colours_->sprite().teams()[*team].paint(0).colour.opaque()));
    else if (team && method_ == Method::Shades)
        blitShades(target, art, at, shadeTable(*team));
    else if (picture.blended)
        blitAlpha(target, art.art, at);
    else if (picture.key)
        blitKeyed(target, art.art, at, *picture.key);
    else
        blit(target, art.art, at);
}

} // namespace tabard
