#include "core/edit/canvas_operations.h"

#include "core/model/limits.h"
#include "core/model/parallel.h"
#include "core/render/flatten.h"

#include <cmath>

namespace tabard {
namespace {

Rect movedMarker(const Marker& marker, const Pose& pose, Size canvas)
{
    const Pose part = poseOfPart(pose, canvas, marker.area);
    const Rect area = marker.kind == Marker::Kind::Box
                          ? boundsOf(part)
                          : Rect{static_cast<int>(std::floor(part.centre.x)),
                                 static_cast<int>(std::floor(part.centre.y)), 1, 1};
    return {std::clamp(area.x, -limits::side, limits::side), std::clamp(area.y, -limits::side, limits::side),
            std::clamp(area.width, 1, limits::side), std::clamp(area.height, 1, limits::side)};
}

/// Lays the old canvas on a new one in this pose.
Result<> repose(Draft& draft, Size size, const Pose& pose, Resampling method = Resampling::Nearest)
{
    const SpritePtr old = draft.snapshot();
    const auto areaOf = [&](const Cel& cel) {
        return boundsOf(poseOfPart(pose, old->size, cel.usedArea())).intersected(Rect::of(size));
    };
    std::int64_t bytes = 0;
    for (const auto& layer : old->layers)
        layer->cels.forEach([&](int, const Cel& cel) {
            bytes += static_cast<std::int64_t>(areaOf(cel).size().area() * sizeof(Texel));
        });
    if (auto fits = limits::checkImage(size.width, size.height).and_then([&] {
            return limits::checkDecodedBytes(bytes);
        });
        !fits)
        return fits;

    std::map<const Cel*, CelPtr> moved;
    for (const auto& layer : old->layers)
        layer->cels.forEach([&](int, const Cel& cel) { moved.try_emplace(&cel); });
    std::vector<std::pair<const Cel* const, CelPtr>*> work;
    std::ranges::transform(moved, std::back_inserter(work), [](auto& entry) { return &entry; });
    parallelFor(work.size(), [&](std::size_t n) {
        const Cel& cel = *work[n]->first;
        const Rect area = areaOf(cel);
        const TexelImage image =
            resample(cel.read(cel.usedArea()), poseOfPart(pose, old->size, cel.usedArea()), area, method);
        work[n]->second = makeCel(size, image, image.bounds(), area.origin());
    });
    Sprite sprite = *old;
    for (auto& shared : sprite.layers) {
        Layer layer{shared->style(), {}, shared->links};
        shared->cels.forEach([&](int frame, const Cel& cel) { layer.cels.set(frame, moved[&cel]); });
        shared = std::make_shared<const Layer>(std::move(layer));
    }
    sprite.size = size;
    sprite.selection = nullptr;
    draft.reshape([&](Sprite& current) { current = std::move(sprite); });
    for (Frame& frame : draft.timeline().frames)
        for (Marker& marker : frame.markers)
            marker.area = movedMarker(marker, pose, old->size);
    return {};
}

} // namespace

Result<> cropCanvas(Draft& draft, Rect area)
{
    const Rect canvas = draft.current().bounds();
    return area == canvas ? Result<>()
                          : repose(draft, area.size(), Pose::of(canvas.translated(Point{} - area.origin())));
}

Result<> trimCanvas(Draft& draft)
{
    Sprite everything = draft.current();
    for (auto& layer : everything.layers)
        layer = std::make_shared<const Layer>(Layer{{}, layer->cels, {}});
    const Rect drawn = artBounds(everything, everything.timeline->allFrames());
    return drawn.empty() ? fail(Message::tr("nothing is drawn to trim to")) : cropCanvas(draft, drawn);
}

Result<> scaleCanvas(Draft& draft, Size size, Resampling method)
{
    return size == draft.current().size ? Result<>() : repose(draft, size, Pose::of(Rect::of(size)), method);
}

Result<> flipCanvas(Draft& draft, bool across)
{
    Pose pose = Pose::of(draft.current().bounds());
    (across ? pose.width : pose.height) *= -1;
    return repose(draft, draft.current().size, pose);
}

Result<> turnCanvas(Draft& draft, int quarterTurns)
{
    const Size old = draft.current().size;
    const Size size = quarterTurns % 2 == 0 ? old : Size{old.height, old.width};
    Pose pose = Pose::of(Rect::of(old));
    pose.centre = Pose::of(Rect::of(size)).centre;
    pose.degrees = 90.0 * quarterTurns;
    return repose(draft, size, pose);
}

void forgetTexts(Draft& draft)
{
    if (!draft.current().texts->empty())
        draft.reshape([](Sprite& sprite) { sprite.texts = std::make_shared<const PictureTexts>(); });
}

} // namespace tabard
