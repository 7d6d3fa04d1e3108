#include "core/edit/selection_operations.h"

#include "core/model/parallel.h"
#include "core/model/task.h"
#include "core/render/blend.h"

#include <cmath>

namespace tabard {
namespace {

Pose transformed(Pose pose, const Transform& transform, Position pivot)
{
    const Position factor{transform.flipAcross ? -transform.scale : transform.scale,
                          transform.flipDown ? -transform.scale : transform.scale};
    const Position offset = pose.centre - pivot;
    const Position shift{static_cast<double>(transform.shift.x), static_cast<double>(transform.shift.y)};
    return {pivot + turned({offset.x * factor.x, offset.y * factor.y}, transform.degrees) + shift,
            pose.width * factor.x, pose.height * factor.y,
            std::fmod((transform.flipAcross != transform.flipDown ? -pose.degrees : pose.degrees) +
                          transform.degrees,
                      360)};
}

Floating lift(const Sprite& sprite, CelPlace place, bool copy)
{
    const CelPtr& cel = sprite.cel(place);
    Floating lifted{.place = place};
    if (const Floating* floating = sprite.floatingOn(place)) {
        lifted = *floating;
    } else if (const PixelSet shape = sprite.selectedOrAll(); sprite.selected() && !shape.empty()) {
        const Rect area = shape.bounds();
        lifted.texels = std::make_shared<const TexelImage>(
            selectedPart(cel ? cel->read(area) : TexelImage(area.size()), shape));
        lifted.shape = resample(shape, {1, 1}, Pose::of({-area.x, -area.y, 1, 1}), {});
        lifted.pose = Pose::of(area);
        CelDraft rest(sprite.size, cel);
        for (const Span span : shape.spans())
            rest.update(span.area(), [](Texel, Point) { return Texel{}; });
        lifted.beneath = rest.freeze();
    } else {
        // A selection that is wholly off the canvas lifts nothing.
        const bool all = cel && !sprite.selected();
        const Rect area = all ? cel->usedArea() : Rect{0, 0, 1, 1};
        lifted.texels = std::make_shared<const TexelImage>(all ? cel->read(area) : TexelImage(area.size()));
        lifted.pose = Pose::of(area);
        lifted.beneath = all ? nullptr : cel;
    }
    if (copy)
        lifted.beneath = cel;
    return lifted;
}

} // namespace

void select(Draft& draft, const PixelSet& pixels, Combine how)
{
    draft.reshape([&](Sprite& sprite) {
        const PixelSet old = sprite.selection ? sprite.selection->pixels : PixelSet();
        PixelSet result = combined(old, pixels, how).intersected(PixelSet(sprite.bounds()));
        if (result != old || (sprite.selection && !sprite.selection->floating.empty()))
            sprite.selection = result.empty()
                                   ? nullptr
                                   : std::make_shared<const Selection>(Selection{std::move(result), {}});
    });
}

void invertSelection(Draft& draft)
{
    const Sprite& sprite = draft.current();
    select(draft, PixelSet(sprite.bounds()).subtracted(sprite.selected() ? *sprite.selected() : PixelSet()));
}

void selectWhere(Draft& draft, CelPlace place, const std::function<bool(Texel)>& test)
{
    const SpritePtr sprite = draft.snapshot();
    Spans spans;
    Steps steps(partsCovering(sprite->size.height, ChunkGrid::side));
    for (int y = 0; y < sprite->size.height; y += ChunkGrid::side) {
        steps.next();
        const Rect area = sprite->bounds().intersected({0, y, sprite->size.width, ChunkGrid::side});
        const TexelImage band = sprite->cel(place) ? sprite->cel(place)->read(area) : TexelImage(area.size());
        const PixelSet found = pixelsWhere(area, [&](Point p) { return test(band.at(p - area.origin())); });
        spans.insert(spans.end(), found.spans().begin(), found.spans().end());
    }
    select(draft, PixelSet(std::move(spans)));
}

std::optional<Pose> selectionPose(const Sprite& sprite, CelPlace place)
{
    if (!sprite.selected())
        return std::nullopt;
    const Floating* floating = sprite.floatingOn(place);
    return floating ? floating->pose : Pose::of(sprite.selected()->bounds());
}

std::vector<Floating> liftCels(const Sprite& sprite, CelRange range, bool copy)
{
    std::vector<CelPlace> places = editableCels(sprite, range);
    const std::optional<int> greys = sprite.greysOver(range.layers.last);
    const CelRange withGreys{{range.layers.first, greys.value_or(range.layers.last)}, range.frames};
    if (greys)
        for (const CelPlace place : editableCels(sprite, {{*greys, *greys}, range.frames}))
            if (sprite.greysWith({range.layers.last, place.frame}))
                places.push_back(place);
    // What has floated off the canvas leaves a blank cel, and must be able to come back.
    if (sprite.selection)
        for (const Floating& floating : sprite.selection->floating)
            if (const CelPlace place = floating.place; withGreys.contains(place) && !sprite.cel(place) &&
                                                       sprite.floatingOn(place) &&
                                                       !sprite.locked(place.layer))
                places.push_back(place);
    std::ranges::sort(places);
    std::vector<Floating> lifted(places.size());
    std::ranges::transform(places, lifted.begin(), [&](CelPlace place) { return lift(sprite, place, copy); });
    return lifted;
}

void drop(Draft& draft, std::vector<Floating> floatings, Resampling method)
{
    if (floatings.empty())
        return;
    const Rect canvas = draft.current().bounds();
    parallelFor(floatings.size(), [&](std::size_t n) {
        Floating& floating = floatings[n];
        const Rect area = boundsOf(floating.pose).intersected(canvas);
        const TexelImage image = resample(*floating.texels, floating.pose, area, method);
        CelDraft cel(canvas.size(), floating.beneath);
        cel.update(area, [&](Texel old, Point p) {
            const Texel above = image.at(p - area.origin());
            return above.value.a == 255 ? above : above == Texel{} ? old : blend(old, above);
        });
        floating.drawn = cel.freeze();
        floating.method = method;
    });
    for (const Floating& floating : floatings)
        draft.layer(floating.place.layer).setCel(floating.place.frame, floating.drawn);

    const Floating& first = floatings.front();
    PixelSet pixels = resample(first.shape, first.texels->size(), first.pose, canvas);
    // It must stay selected even if it has left the canvas, or shrunk between the pixels.
    if (pixels.empty() && !first.shape.empty())
        pixels = PixelSet(Rect::at(boundsOf(first.pose).origin(), {1, 1}));
    draft.reshape([&](Sprite& sprite) {
        sprite.selection =
            std::make_shared<const Selection>(Selection{std::move(pixels), std::move(floatings)});
    });
}

void paste(Draft& draft, CelPlace place, const Clip& clip)
{
    const Sprite& sprite = draft.current();
    const Size size = clip.texels.size();
    const bool fits = sprite.bounds().contains(clip.origin);
    const Point origin =
        fits ? clip.origin
             : Point{(sprite.size.width - size.width) / 2, (sprite.size.height - size.height) / 2};
    drop(draft,
         {Floating{std::make_shared<const TexelImage>(clip.texelsFor(sprite)),
                   PixelSet(Rect::of(size)),
                   Pose::of(Rect::at(origin, size)),
                   place,
                   sprite.cel(place),
                   {}}},
         Resampling::Nearest);
}

void transformCels(Draft& draft, CelRange range, const Transform& transform)
{
    const SpritePtr sprite = draft.snapshot();
    const CelPlace first{range.layers.first, range.frames.first};
    const Position pivot =
        transform.pivot.value_or(selectionPose(*sprite, first).value_or(Pose::of(sprite->bounds())).centre);
    std::vector<Floating> floatings = liftCels(*sprite, range);
    for (Floating& floating : floatings)
        floating.pose = transformed(floating.pose, transform, pivot);
    drop(draft, std::move(floatings), transform.method);
}

PixelSet combined(const PixelSet& old, const PixelSet& added, Combine how)
{
    return how == Combine::Replace    ? added
           : how == Combine::Add      ? old.united(added)
           : how == Combine::Subtract ? old.subtracted(added)
                                      : old.intersected(added);
}

} // namespace tabard
