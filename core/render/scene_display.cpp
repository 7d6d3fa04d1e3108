#include "core/render/scene_display.h"

#include "core/model/object_geometry.h"
#include "core/model/pixel_set.h"
#include "core/render/buckets.h"
#include "core/render/pixel_for.h"
#include "core/render/scene_layout.h"
#include "core/surface/blit.h"
#include "core/surface/effects.h"

namespace tabard {
namespace {

constexpr Rgba boxColour = Rgba::hex(0x40FF60);
constexpr Rgba pivotColour = Rgba::hex(0xFFFF00);
constexpr Rgba contactColour = Rgba::hex(0xFF2020);

Rgba starColour(const items::Stars& stars, int group)
{
    return mix(Rgba::grey(0), stars.colour, static_cast<std::uint8_t>(105 + 75 * group));
}

/// Goes from 0 to `length` and back.
double toAndFro(double way, double length)
{
    return std::abs(std::remainder(way, 2 * length));
}

Rgba veilOf(const items::Fade& fade, double seconds)
{
    using enum items::Fade::Way;
    const double since = std::max(1000 * seconds - fade.start, 0.0) / fade.length;
    const double share = fade.way == OutAndIn ? toAndFro(since, 1)
                         : fade.way == Out    ? std::min(since, 1.0)
                                              : std::max(1 - since, 0.0);
    return fade.colour.withAlpha(static_cast<std::uint8_t>(std::lround(share * fade.colour.a)));
}

/// Draws the items of the world, or those of the screen, into one window.
class Pass {
public:
    Pass(const MutableView& screen, const Cast& cast, const SceneState& state,
         std::span<const std::shared_ptr<DeviceRole>> art, const Window& window, bool world, int clear)
        : target_(screen.part(window.area)), origin_(window.area.intersected(Rect::of(screen.size)).origin()),
          cast_(cast), state_(state), art_(art), window_(window), world_(world), clear_(clear)
    {
    }

    void drawItems()
    {
        const std::vector<SceneItem>& items = cast_.scene.items;
        for (int item = 0; item < std::ssize(items); ++item) {
            if (!shows(item))
                continue;
            if (!items[item].as<items::Actor>())
                drawActors();
            std::visit([&](const auto& part) { draw(item, part); }, items[item].part);
        }
        drawActors();
    }

    void drawOverlays() const
    {
        const Pixel box = pixel(boxColour);
        const Pixel pivot = pixel(pivotColour);
        const Pixel contact = pixel(contactColour);
        for (const Body& body : state_.bodies) {
            if (!shows(body.item) || body.phase == Body::Phase::Absent)
                continue;
            Role& role = *cast_.roles[body.item];
            const Point at = body.pixel() + shiftOf(body.item);
            const Rect r = role.silhouette(body.frameIn(role),
                                           body.warped(std::get<items::Actor>(role.source.part).warp))
                               .box.translated(at);
            for (const Rect side : {Rect{r.x, r.y, r.width, 1},
                                    {r.x, r.bottom() - 1, r.width, 1},
                                    {r.x, r.y, 1, r.height},
                                    {r.right() - 1, r.y, 1, r.height}})
                fill(target_.part(side), box);
            fill(target_.part({at.x - 2, at.y, 5, 1}), pivot);
            fill(target_.part({at.x, at.y - 2, 1, 5}), pivot);
        }
        for (const auto& [item, at] : state_.contacts)
            if (shows(item))
                fill(target_.part(Rect::at(at + shiftOf(item), {1, 1}).grown(1)), contact);
    }

private:
    struct Waiting {
        const Body* body;
        Point at;
    };

    bool shows(int item) const
    {
        return cast_.scene.items[item].inWorld() == world_ && window_.shows(cast_.scene.items[item]);
    }
    Point shiftOf(int item) const { return window_.shiftOf(cast_.scene.items[item]) - origin_; }
    Point placeOf(int item) const { return cast_.scene.items[item].at + shiftOf(item); }
    Pixel pixel(Rgba colour) const { return pixelFor(target_, colour, clear_); }

    void draw(int item, const items::Backdrop& backdrop)
    {
        const Role& role = *cast_.roles[item];
        const Point at = placeOf(item) +
                         rounded({backdrop.drift.x * state_.seconds(), backdrop.drift.y * state_.seconds()});
        if (const MapPtr& map = role.source.map) {
            art_[item]->mapPainter().drawRepeated(
                target_, *map, map->geometry.pixelsOf(map->usedCells()), at, backdrop.repeat,
                {.time = std::chrono::floor<Milliseconds>(state_.tick), .objects = backdrop.objects});
            return;
        }
        forEachRepeat(target_.size, Rect::at(at, role.sprite->size), backdrop.repeat, [&](Point corner) {
            art_[item]->draw(target_, role.usual.frameAt(state_.tick), 0, corner, {});
        });
    }

    void draw(int item, const items::Stars& stars)
    {
        const Scene& scene = cast_.scene;
        // The nearest move as the world does.
        const double share = world_ ? scene.items[item].parallax / 3 : 0;
        drawStars(target_,
                  {stars.count,
                   scene.screen,
                   static_cast<std::uint32_t>(scene.seed * limits::items + item + 1),
                   {pixel(starColour(stars, 0)), pixel(starColour(stars, 1)), pixel(starColour(stars, 2))}},
                  stars.drift.x * state_.seconds() - window_.corner.x * share,
                  stars.drift.y * state_.seconds() - window_.corner.y * share);
    }

    void draw(int item, const items::Actor& actor)
    {
        const Point shift = shiftOf(item);
        Role& role = *cast_.roles[item];
        const int feet = role.silhouette(role.usual.frameAt({}), Body().warped(actor.warp)).bounds.bottom();
        for (const Body& body : state_.bodiesOf(item)) {
            if (body.phase == Body::Phase::Absent)
                continue;
            const Point at = body.pixel() + shift;
            rows_.push_back({static_cast<std::uint32_t>(
                                 std::clamp(at.y + feet + margin, 0, target_.size.height + 2 * margin - 1)),
                             static_cast<std::uint32_t>(waiting_.size())});
            waiting_.push_back({&body, at});
        }
    }

    void draw(int item, const items::Text& text)
    {
        art_[item]->draw(target_, 0, 0, placeOf(item), text.warp);
    }
    void draw(int item, const items::Block& /*block*/) { art_[item]->draw(target_, 0, 0, placeOf(item), {}); }

    void draw(int item, const items::Lens& lens)
    {
        const Position way = Position::middleOf(placeOf(item)) +
                             Position{lens.drift.x * state_.seconds(), lens.drift.y * state_.seconds()};
        const Point alone = lens.drift == Position{}
                                ? placeOf(item)
                                : Point{static_cast<int>(toAndFro(way.x, target_.size.width)),
                                        static_cast<int>(toAndFro(way.y, target_.size.height))};
        applyLens(target_, state_.mouse.value_or(alone),
                  std::max(lens.radius + state_.lensGrowth, lens.strength + 4), lens.strength);
    }

    /// The other kinds act on the whole screen.
    void draw(int /*item*/, const auto& /*part*/) {}

    /// From the top of the window down.
    void drawActors()
    {
        if (waiting_.empty())
            return;
        const Buckets sorted(rows_, target_.size.height + 2 * margin);
        for (const std::uint32_t number : sorted.all()) {
            const auto [body, at] = waiting_[number];
            const Role& role = *cast_.roles[body->item];
            art_[body->item]->draw(target_, body->frameIn(role), body->team, at,
                                   body->warped(std::get<items::Actor>(role.source.part).warp));
        }
        waiting_.clear();
        rows_.clear();
    }

    /// Feet this far outside the window are still sorted.
    static constexpr int margin = 1024;

    MutableView target_;
    Point origin_;
    const Cast& cast_;
    const SceneState& state_;
    std::span<const std::shared_ptr<DeviceRole>> art_;
    const Window& window_;
    bool world_;
    int clear_;
    std::vector<Waiting> waiting_;
    std::vector<Buckets::Entry> rows_;
};

void clearOutsideClips(const MutableView& screen, const Scene& scene, Pixel background)
{
    std::optional<PixelSet> outside;
    for (const SceneItem& item : scene.items)
        if (const auto* clip = item.as<items::ClipArea>(); clip && item.visible)
            outside = outside.value_or(PixelSet(Rect::of(screen.size)))
                          .subtracted(PixelSet(Rect::at(item.at, clip->size)));
    if (outside)
        for (const Span span : outside->spans())
            fill(screen.part(span.area()), background);
}

Palette paletteOf(const Cast& cast, Rgba background)
{
    // These must not be merged away.
    constexpr std::int64_t weight = 1 << 14;
    ColourCensus census;
    for (const Rgba colour :
         {background.opaque(), boxColour, pivotColour, contactColour, Rgba::grey(0), Rgba::grey(255)})
        census.add(colour, weight);
    for (const auto& role : cast.roles) {
        census.add(role->colours());
        if (const auto* stars = std::get_if<items::Stars>(&role->source.part))
            for (int group = 0; group < 3; ++group)
                census.add(starColour(*stars, group), weight);
    }
    return census.palette();
}

} // namespace

void SceneDisplay::adopt(const std::shared_ptr<const Cast>& cast, const PixelFormat& format, Rgba background)
{
    if (cast == cast_ && format == device_.format && background == background_)
        return;
    ArtCache::Device device{format};
    if (format.indexed()) {
        device.palette = cast->assets->palette ? *cast->assets->palette : paletteOf(*cast, background);
        device.clear = clearEntryOf(device.palette, Sprite().colourKey);
    }
    std::map<const Role*, std::shared_ptr<DeviceRole>> kept;
    for (std::size_t n = 0; n < art_.size() && format == device_.format && device.palette == device_.palette;
         ++n)
        kept[cast_->roles[n].get()] = art_[n];
    art_.clear();
    for (const auto& role : cast->roles)
        art_.push_back(kept.contains(role.get()) ? kept[role.get()]
                                                 : std::make_shared<DeviceRole>(role, device));
    cast_ = cast;
    device_ = device;
    background_ = background;
}

Result<> SceneDisplay::draw(const std::shared_ptr<const Cast>& cast, const SceneState& state,
                            const SceneShot& shot)
{
    const Scene& scene = cast->scene;
    const DisplayMode& mode = shot.mode;
    const Size size = shot.stage ? stageOf(scene) : mode.resolution.value_or(scene.screen);
    if (auto fits = limits::checkImage(size.width, size.height); !fits)
        return fits;
    buffer_.reshape(size, mode.format, mode.rows);
    const Rgba background = mode.background.value_or(scene.background);
    adopt(cast, mode.format, background);
    for (const auto& art : art_)
        art->setTime(std::chrono::floor<Milliseconds>(state.tick));
    Palette palette;
    for (const Rgba entry : device_.palette.colours())
        palette.append(entry.opaque());
    if (mode.format.indexed())
        buffer_.setPalette(palette);

    const auto start = std::chrono::steady_clock::now();
    const MutableView screen = buffer_.view();
    const Pixel empty = pixelFor(screen, background, device_.clear);
    const auto paint = [&](const Window& window, bool world) {
        Pass pass(screen, *cast, state, art_, window, world, device_.clear);
        if (world && !window.name.empty())
            fill(screen.part(window.area), empty);
        pass.drawItems();
        if (shot.overlays)
            pass.drawOverlays();
    };
    fill(screen, empty);
    for (const Window& window : windowsOf(scene, state, size, shot.stage))
        paint(window, true);
    paint(screenOf(scene, state, size, shot.stage), false);
    if (!shot.stage)
        clearOutsideClips(screen, scene, empty);
    for (const SceneItem& item : scene.items) {
        const auto* veil = item.visible && !shot.stage ? item.as<items::Fade>() : nullptr;
        const Rgba colour = veil ? veilOf(*veil, state.seconds()) : Rgba{};
        if (colour.a > 0 && mode.format.indexed())
            buffer_.setPalette(faded(*buffer_.palette(), colour));
        else if (colour.a > 0)
            fade(screen, colour);
    }
    drawTime_ = std::chrono::steady_clock::now() - start;
    return {};
}

} // namespace tabard
