#include "widgets/timeline/timeline_drag.h"

#include "core/edit/frame_operations.h"

namespace tabard {

TimelineDrag::TimelineDrag(Workspace& workspace, const TimelineLayout& layout, QPoint at,
                           Qt::KeyboardModifiers modifiers)
    : workspace_(workspace), subject_(at.x() < layout.nameWidth      ? Subject::Layers
                                      : at.y() < layout.headerHeight ? Subject::Frames
                                                                     : Subject::Cels),
      from_(layout.placeAt(at)), range_(workspace.range())
{
    const CelPlace current = workspace.place();
    to_ = from_ = {subject_ == Subject::Frames ? current.layer : from_.layer,
                   subject_ == Subject::Layers ? current.frame : from_.frame};
    if (modifiers.testFlag(Qt::ShiftModifier) && !workspace.map()) {
        from_ = current;
    } else if (subject_ == Subject::Layers) {
        workspace.map() ? workspace.chooseLayer(from_.layer) : workspace.setPlace(from_);
        range_ = {FrameRange::between(from_.layer, from_.layer), workspace.sprite()->timeline->allFrames()};
        moves_ = true;
    } else {
        // One cel is always selected, so a drag from its middle must be free to select others.

        const bool several =
            range_.frames.count() > 1 || (subject_ == Subject::Cels && range_.layers.count() > 1);

        moves_ = range_.contains(from_) &&
                 (several || layout.grips(range_, at) || modifiers.testFlag(Qt::ControlModifier));
    }
    if (!moves_)
        selectUpTo(to_);
}

void TimelineDrag::selectUpTo(CelPlace place)
{
    CelRange range = CelRange::between(from_, place);
    const CelRange all = CelRange::all(*workspace_.sprite());
    if (subject_ == Subject::Frames && from_ != place)
        range.layers = all.layers;
    else if (subject_ == Subject::Layers)
        range.frames = all.frames;
    workspace_.setPlace(place, range);
}

void TimelineDrag::moveTo(const TimelineLayout& layout, QPoint at)
{
    const CelPlace place = layout.placeAt(at);
    to_ = {subject_ == Subject::Frames ? from_.layer : place.layer,
           subject_ == Subject::Layers ? from_.frame : place.frame};
    if (!moves_)
        selectUpTo(to_);
}

std::optional<CelRange> TimelineDrag::target() const
{
    if (!moves_ || from_ == to_)
        return std::nullopt;
    const CelRange all{{0, static_cast<int>(workspace_.layers().size()) - 1},
                       workspace_.sprite()->timeline->allFrames()};
    const auto shifted = [](FrameRange range, int by, FrameRange within) {
        by = std::clamp(by, within.first - range.first,
                        std::max(within.last - range.last, within.first - range.first));
        return FrameRange{range.first + by, range.last + by};
    };
    return CelRange{subject_ == Subject::Frames ? all.layers
                                                : shifted(range_.layers, to_.layer - from_.layer, all.layers),
                    shifted(range_.frames, to_.frame - from_.frame, all.frames)};
}

void TimelineDrag::finish(Qt::KeyboardModifiers modifiers)
{
    const std::optional<CelRange> moved = target();
    if (!moved) {
        if (moves_)
            workspace_.setPlace(from_);
        return;
    }
    const CelRange range = range_;
    const CelRange landed = *moved;
    Workspace& workspace = workspace_;
    const CelPlace by{subject_ == Subject::Frames ? 0 : landed.layers.first - range.layers.first,
                      landed.frames.first - range.frames.first};
    const auto follow = [&workspace, place = CelPlace{from_.layer + by.layer, from_.frame + by.frame},
                         landed] { workspace.setPlace(place, landed); };
    if (subject_ == Subject::Frames) {
        workspace.edit(
            Message::tr("Move Frames"),
            [=](Draft& draft) { moveFrames(draft, range.frames, landed.frames.first); }, follow);
    } else if (workspace.map()) {
        workspace.editMap(
            Message::tr("Move Layer"),
            [=](TileMap& map) { stepLayerTo(map.layers, range.layers.first, landed.layers.first); },
            [&workspace, to = to_.layer] { workspace.chooseLayer(to); });
    } else if (subject_ == Subject::Cels) {
        workspace.edit(
            Message::tr("Move Cels"),
            [=](Draft& draft) { return moveCels(draft, range, by, modifiers.testFlag(Qt::ControlModifier)); },
            follow);
    } else {
        workspace.edit(
            Message::tr("Move Layer"),
            [=](Draft& draft) { return moveLayerTo(draft, range.layers.first, landed.layers.first); },
            [&workspace, to = to_] { workspace.setPlace(to); });
    }
}

} // namespace tabard
