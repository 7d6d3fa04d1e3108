#include "core/edit/gesture.h"

#include <cmath>
#include <numbers>
#include <utility>

namespace tabard {
namespace {

double degreesOf(Position offset)
{
    return std::atan2(offset.y, offset.x) * 180 / std::numbers::pi;
}

/// Moves, scales or turns the selection, or moves whole cels.
class Transformation : public Gesture {
public:
    explicit Transformation(const GestureStart& start)
        : start_(start), grip_(gripAt(*start.sprite, start.place, start.press)),
          floatings_(whenNeeded([start] {
              return liftCels(*start.sprite, start.range,
                              start.press.control && !traitsOf(start.settings.tool).inks());
          })),
          from_(selectionPose(*start.sprite, start.place).value_or(Pose{})), pose_(from_)
    {
    }

    void moveTo(const Pointer& pointer) override
    {
        pose_ = from_;
        if (grip_.kind == Grip::Kind::Scale)
            scale(pointer);
        else if (grip_.kind == Grip::Kind::Turn)
            turn(pointer);
        else
            move(pointer);
    }

    std::shared_ptr<Gesture> detached() const override { return std::make_shared<Transformation>(*this); }

    SpritePtr result() override
    {
        if (pose_ == from_)
            return start_.sprite;
        Draft draft(start_.sprite);
        std::vector<Floating> moved = floatings_.get();
        for (Floating& floating : moved) {
            if (floating.pose == from_)
                floating.pose = pose_;
            else
                floating.pose.centre = floating.pose.centre + (pose_.centre - from_.centre);
        }
        drop(draft, std::move(moved), start_.settings.resampling);
        return draft.snapshot();
    }

private:
    /// Shift keeps to one axis.
    void move(const Pointer& pointer)
    {
        Point by = pointer.pixel() - start_.press.pixel();
        if (pointer.shift)
            (std::abs(by.x) > std::abs(by.y) ? by.y : by.x) = 0;
        pose_.centre = pose_.centre + Position{static_cast<double>(by.x), static_cast<double>(by.y)};
    }

    /// The opposite side stays where it is. Shift keeps the proportions.
    void scale(const Pointer& pointer)
    {
        const Pose old = pose_;
        const Position by = turned(pointer.position - start_.press.position, -old.degrees);
        const auto sized = [](double length) { return std::round(length) == 0 ? 1 : std::round(length); };
        pose_.width = sized(old.width + grip_.side.x * by.x);
        pose_.height = sized(old.height + grip_.side.y * by.y);
        if (pointer.shift && grip_.side.x != 0 && grip_.side.y != 0)
            pose_.height = sized(old.height * pose_.width / old.width);
        pose_.centre = old.centre + turned({grip_.side.x * (pose_.width - old.width) / 2,
                                            grip_.side.y * (pose_.height - old.height) / 2},
                                           old.degrees);
    }

    /// Shift keeps to steps of 15 degrees.
    void turn(const Pointer& pointer)
    {
        const double step = pointer.shift ? 15 : 1;
        const double by =
            degreesOf(pointer.position - pose_.centre) - degreesOf(start_.press.position - pose_.centre);
        pose_.degrees = std::fmod(std::round((pose_.degrees + by) / step) * step, 360);
    }

    GestureStart start_;
    Grip grip_;
    std::shared_future<std::vector<Floating>> floatings_;
    Pose from_;
    Pose pose_;
};

} // namespace

Grip gripAt(const Sprite& sprite, CelPlace place, const Pointer& pointer)
{
    const auto pose = selectionPose(sprite, place);
    if (!pose)
        return {};
    const Position local = turned(pointer.position - pose->centre, -pose->degrees);
    const bool inside =
        std::abs(local.x) < std::abs(pose->width) / 2 && std::abs(local.y) < std::abs(pose->height) / 2;
    // The handles of a small selection must leave its middle for moving it.
    const double reach =
        inside ? std::min({pointer.reach, std::abs(pose->width) / 4, std::abs(pose->height) / 4})
               : pointer.reach;
    Grip grip{sprite.selected()->contains(pointer.pixel()) ? Grip::Kind::Move : Grip::Kind::None, {}};
    forEachPoint({3, 3}, [&](Point p, std::size_t) {
        const Point side = p - Point{1, 1};
        const double distance =
            std::hypot(local.x - side.x * pose->width / 2, local.y - side.y * pose->height / 2);
        if (side != Point{} && distance < reach)
            grip = {Grip::Kind::Scale, side};
        else if (side.x != 0 && side.y != 0 && !inside && distance < 3 * reach &&
                 grip.kind == Grip::Kind::None)
            grip = {Grip::Kind::Turn, side};
    });
    return grip;
}

std::unique_ptr<Gesture> beginTransform(const GestureStart& start)
{
    return std::make_unique<Transformation>(start);
}

} // namespace tabard
