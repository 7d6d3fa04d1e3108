#pragma once

#include "core/model/object_geometry.h"
#include "widgets/workspace/editor.h"

namespace tabard {

/// Turns presses and drags, already in the map's pixels, into gestures on the workspace.
class MapDriver : public QObject {
    Q_OBJECT
public:
    explicit MapDriver(Editor& editor);

    void press(const Pointer& pointer);
    void move(const Pointer& pointer);
    void release();
    /// Ends a gesture that would wait for more clicks.
    void finish();
    bool active() const { return gesture_ != nullptr; }
    /// Takes back the gesture; or else lets go of the selection, or of the tiles' pixels.
    void escape();
    void nudge(Point by);

    /// The map as a click there would leave it, if the tool shows that beforehand; or else null.
    MapPtr ghostAt(const Pointer& pointer) const;
    Outline band() const { return gesture_ ? gesture_->band() : Outline(); }

signals:
    void bandChanged();

private:
    MapGestureStart startAt(const Pointer& pointer) const;
    /// Goes to the topmost layer that has something under the pointer for the tool, if this one has not.
    void findLayer(const Pointer& pointer, MapTool tool);
    void pickColour(const Pointer& pointer);
    void showResult();

    Editor& editor_;
    std::shared_ptr<MapGesture> gesture_;
    Message label_ = Message::tr("Stamp");
    /// Where a Shift-click draws its line from.
    std::optional<Point> lastCell_;
    bool erased_ = false;
    /// So that a click leaves the random tiles that its ghost showed.
    std::uint32_t strokes_ = 1;
};

} // namespace tabard
