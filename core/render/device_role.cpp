#include "core/render/device_role.h"

#include "core/render/cycling.h"
#include "core/render/flatten.h"
#include "core/surface/blit.h"

namespace tabard {
namespace {

void drawWarped(const MutableView& target, const DeviceFrame::Picture& picture, Point at, Point pivot,
                const Warp& warp)
{
    const SurfaceView art = picture.pixels.view();
    if (!picture.blended) {
        blitWarped(target, art, at, pivot, warp, picture.key);
        return;
    }
    const Rect area =
        warp.boundsOf(Rect::at(Point{} - pivot, art.size)).translated(at).intersected(Rect::of(target.size));
    Surface warped(area.size(), art.format);
    blitWarped(warped.view(), art, at - area.origin(), pivot, warp);
    blitAlpha(target, warped.view(), area.origin());
}

} // namespace

void DeviceRole::setTime(Milliseconds time)
{
    if (!role_->sprite)
        return;
    const SpritePtr turned = cycled(role_->sprite, time);
    if (colours_ && (turned->cycles.empty() || *turned->palette == *colours_->sprite().palette))
        return;
    Sprite shown = *turned;
    if (const ArtCache::Device& device = painter_.device(); device.format.indexed())
        shown.gamePalette = std::make_shared<const Palette>(device.palette);
    frames_ = std::vector<std::unique_ptr<Loaded>>(shown.frameCount());
    colours_ = std::make_shared<DeviceColours>(std::make_shared<const Sprite>(std::move(shown)),
                                               painter_.device().format);
}

std::unique_ptr<DeviceRole::Loaded> DeviceRole::load(int frame) const
{
    const Rect art = artBounds(*role_->sprite, {frame, frame});
    const Rect area = art.empty() ? Rect{0, 0, 1, 1} : art;
    return std::make_unique<Loaded>(Loaded{{colours_, frame, area},
                                           role_->pivotOf(frame) - area.origin(),
                                           std::vector<Look>(role_->teams.size())});
}

void DeviceRole::draw(const MutableView& target, int frame, int team, Point at, const Warp& warp)
{
    if (!frames_[frame])
        frames_[frame] = load(frame);
    Loaded& loaded = *frames_[frame];
    // The sprite may have lost teams since the scene started.
    team = team < std::ssize(loaded.teams) ? team : 0;
    Look& look = loaded.teams[team];
    if (!look.picture)
        look.picture = &loaded.frame.baked(role_->teams[team]);
    const DeviceFrame::Picture& picture = *look.picture;
    if (warp.degrees != 0 || std::abs(warp.across) != 1 || warp.down != 1) {
        drawWarped(target, picture, at, loaded.pivot, warp);
        return;
    }
    const SurfaceView art = picture.pixels.view();
    const Flip flip = warp.across < 0 ? Flip::Horizontal : Flip::None;
    const Point corner =
        at - Point{warp.across < 0 ? art.size.width - loaded.pivot.x : loaded.pivot.x, loaded.pivot.y};
    // A larger picture is a backdrop, whose copy would cost much memory.
    constexpr std::size_t mostPrepared = 1 << 20;
    auto& prepared = look.facing[flip == Flip::None ? 0 : 1];
    if (!prepared && (picture.blended || picture.key) && art.size.area() <= mostPrepared)
        prepared = std::make_unique<const PreparedSprite>(
            picture.key ? PreparedSprite::keyed(art, *picture.key, flip)
                        : PreparedSprite::blended(art, target.format, flip));
    if (prepared)
        prepared->draw(target, corner);
    else if (picture.blended)
        blitAlpha(target, art, corner, flip);
    else if (picture.key)
        blitKeyed(target, art, corner, *picture.key, flip);
    else
        blit(target, art, corner, flip);
}

} // namespace tabard
