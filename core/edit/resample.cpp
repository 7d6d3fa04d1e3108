#include "core/edit/resample.h"
#include "core/model/task.h"

#include <cmath>
#include <numbers>

namespace tabard {
namespace {

/// A sample that falls on the line between two pixels takes the same one whatever rounding did.
constexpr double nudge = 1e-6;

/// How far the pose moves the picture, if that is all it does, and by whole pixels.
std::optional<Point> wholeShift(const Pose& pose, Size picture)
{
    const Point shift{static_cast<int>(std::lround(pose.centre.x - picture.width / 2.0)),
                      static_cast<int>(std::lround(pose.centre.y - picture.height / 2.0))};
    return pose == Pose::of(Rect::at(shift, picture)) ? std::optional(shift) : std::nullopt;
}

/// Finds the pixel of the picture, enlarged `detail` times, that each pixel of the canvas shows.
class Sampler {
public:
    Sampler(const Pose& pose, Size picture, int detail)
        : origin_(inPicture(pose, picture, {0.5, 0.5})),
          across_(inPicture(pose, picture, {1.5, 0.5}) - origin_),
          down_(inPicture(pose, picture, {0.5, 1.5}) - origin_), detail_(detail)
    {
    }

    Point operator()(Point p) const
    {
        const auto pixel = [&](double value) {
            return static_cast<int>(std::floor(std::clamp(value * detail_ + nudge, -1.0, 1e9)));
        };
        return {pixel(origin_.x + p.x * across_.x + p.y * down_.x),
                pixel(origin_.y + p.x * across_.y + p.y * down_.y)};
    }

private:
    Position origin_;
    Position across_;
    Position down_;
    int detail_;
};

/// Scale2x: a corner takes the colour of the two neighbours beside it if they agree.
TexelImage doubled(const TexelImage& image)
{
    const Size size = image.size();
    TexelImage result({2 * size.width, 2 * size.height});
    const auto at = [&](Point p) { return image.bounds().contains(p) ? image.at(p) : Texel{}; };
    forEachPoint(size, [&](Point p, std::size_t i) {
        const std::array beside{at(p + Point{-1, 0}), at(p + Point{1, 0})};
        const std::array vertical{at(p + Point{0, -1}), at(p + Point{0, 1})};
        const bool edge = beside[0] != beside[1] && vertical[0] != vertical[1];
        forEachPoint({2, 2}, [&](Point corner, std::size_t) {
            result.set(Point{2 * p.x, 2 * p.y} + corner,
                       edge && beside[corner.x] == vertical[corner.y] ? beside[corner.x] : image[i]);
        });
    });
    return result;
}

} // namespace

Position turned(Position offset, double degrees)
{
    const double radians = degrees * std::numbers::pi / 180;
    const bool square = std::fmod(degrees, 90) == 0;
    const double cos = square ? std::round(std::cos(radians)) : std::cos(radians);
    const double sin = square ? std::round(std::sin(radians)) : std::sin(radians);
    return {offset.x * cos - offset.y * sin, offset.x * sin + offset.y * cos};
}

Position onCanvas(const Pose& pose, Size picture, Position point)
{
    return pose.centre + turned({(point.x - picture.width / 2.0) * (pose.width / picture.width),
                                 (point.y - picture.height / 2.0) * (pose.height / picture.height)},
                                pose.degrees);
}

Position inPicture(const Pose& pose, Size picture, Position point)
{
    const Position local = turned(point - pose.centre, -pose.degrees);
    return {local.x * (picture.width / pose.width) + picture.width / 2.0,
            local.y * (picture.height / pose.height) + picture.height / 2.0};
}

Pose poseOfPart(const Pose& pose, Size picture, Rect part)
{
    return {onCanvas(pose, picture, Pose::of(part).centre), pose.width / picture.width * part.width,
            pose.height / picture.height * part.height, pose.degrees};
}

Rect boundsOf(const Pose& pose)
{
    const Position a = turned({pose.width / 2, pose.height / 2}, pose.degrees);
    const Position b = turned({pose.width / 2, -pose.height / 2}, pose.degrees);
    const Position reach{std::max(std::abs(a.x), std::abs(b.x)), std::max(std::abs(a.y), std::abs(b.y))};
    const auto floored = [](double value) {
        return static_cast<int>(std::floor(std::clamp(value + nudge, -1e8, 1e8)));
    };
    const Point first{floored(pose.centre.x - reach.x), floored(pose.centre.y - reach.y)};
    return {first.x, first.y, -floored(-pose.centre.x - reach.x) - first.x,
            -floored(-pose.centre.y - reach.y) - first.y};
}

TexelImage resample(const TexelImage& picture, const Pose& pose, Rect area, Resampling method)
{
    TexelImage result(area.size());
    if (const auto shift = wholeShift(pose, picture.size())) {
        result.paste(picture, picture.bounds(), *shift - area.origin());
        return result;
    }
    // Large pictures are smoothed less, to keep within this many texels.
    constexpr std::size_t mostSmoothed = std::size_t{1} << 22;
    const bool exact = std::fmod(pose.degrees, 90) == 0 && std::abs(pose.width) == picture.size().width &&
                       std::abs(pose.height) == picture.size().height;
    TexelImage smoothed;
    const TexelImage* source = &picture;
    int detail = 1;
    for (; method == Resampling::RotSprite && !exact && detail < 8 && 4 * source->count() <= mostSmoothed;
         detail *= 2) {
        smoothed = doubled(*source);
        source = &smoothed;
    }
    const Sampler sample(pose, picture.size(), detail);
    // Where the picture stays upright, a column shows one column of it or one row, and so does a row.
    const bool upright = std::fmod(pose.degrees, 90) == 0;
    const bool turns = std::fmod(pose.degrees, 180) != 0;
    std::vector<Point> columns(upright ? area.width : 0);
    for (int x = 0; x < std::ssize(columns); ++x)
        columns[x] = sample(Point{x, 0} + area.origin());
    Steps steps(area.height);
    for (int y = 0; y < area.height; ++y) {
        steps.next();
        const Point row = sample(Point{0, y} + area.origin());
        for (int x = 0; x < area.width; ++x) {
            const Point from = !upright ? sample(Point{x, y} + area.origin())
                               : turns  ? Point{row.x, columns[x].y}
                                        : Point{columns[x].x, row.y};
            if (source->bounds().contains(from))
                result.set(Point{x, y}, source->at(from));
        }
    }
    return result;
}

PixelSet resample(const PixelSet& shape, Size picture, const Pose& pose, Rect area)
{
    if (const auto shift = wholeShift(pose, picture)) {
        Spans moved = shape.spans();
        for (Span& span : moved)
            span = {span.y + shift->y, span.left + shift->x, span.right + shift->x};
        return PixelSet(std::move(moved));
    }
    const Sampler sample(pose, picture, 1);
    return pixelsWhere(shape.empty() ? Rect{} : boundsOf(pose).intersected(area),
                       [&](Point p) { return shape.contains(sample(p)); });
}

} // namespace tabard
