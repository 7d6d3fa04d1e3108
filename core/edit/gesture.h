#pragma once

#include "core/edit/tool.h"

#include <future>

namespace tabard {

/// A mouse or a pen, in the sprite's coordinates.
struct Pointer {
    Position position;
    bool secondary = false;
    bool shift = false;
    bool control = false;
    bool alt = false;
    double pressure = 1;
    /// How near a handle counts as on it.
    double reach = 0;

    Point pixel() const;
};

/// What a gesture starts from.
struct GestureStart {
    SpritePtr sprite;
    CelPlace place;
    ToolSettings settings;
    Pointer press;
    /// For a brush: where to draw a straight line from.
    std::optional<Point> lineFrom;
    /// The cels that are transformed, and the frames that a marker is put on.
    CelRange range;

    /// Shift adds to the selection, Alt+Shift or the right button subtracts, and Ctrl+Shift intersects.
    Combine combine() const;
    /// In tile mode, a press on a copy of the canvas is a press on the canvas.
    Point pressed() const;
};

/// One use of a tool that is dragged. Dropping it abandons the edit.
class Gesture {
public:
    Gesture() = default;
    virtual ~Gesture() = default;

    Gesture& operator=(const Gesture&) = delete;

    virtual void moveTo(const Pointer& pointer) = 0;
    /// The button went up. Returns whether that ends the gesture.
    virtual bool release() { return true; }
    /// The sprite as it looks so far: the one it started from, if nothing has changed.
    virtual SpritePtr result() = 0;
    /// For a gesture whose result is made afresh each time: a copy that another thread may ask for it. Else
    /// null.
    virtual std::shared_ptr<Gesture> detached() const { return nullptr; }

protected:
    Gesture(const Gesture&) = default;
};

/// What a gesture's copies share, worked out by the first that needs it, so that a press costs nothing.
template <class Work>
auto whenNeeded(Work work)
{
    return std::async(std::launch::deferred, std::move(work)).share();
}

/// Which part of a selection's frame is under the pointer.
struct Grip {
    enum class Kind : std::uint8_t { None, Move, Scale, Turn };
    Kind kind = Kind::None;
    /// For scaling: -1, 0 or 1 along each of the pose's own axes.
    Point side;
};

Grip gripAt(const Sprite& sprite, CelPlace place, const Pointer& pointer);

/// The tool that the press really uses: a selection tool moves what is selected, and Ctrl moves with any
/// other.
Tool toolFor(const GestureStart& start);

/// For tools that are dragged.
std::unique_ptr<Gesture> beginGesture(const GestureStart& start);
/// For tools whose trace is Click. These may take long, and so are operations.
void click(Draft& draft, const GestureStart& start);

std::unique_ptr<Gesture> beginStroke(const GestureStart& start);
std::unique_ptr<Gesture> beginShape(const GestureStart& start);
std::unique_ptr<Gesture> beginTransform(const GestureStart& start);

} // namespace tabard
