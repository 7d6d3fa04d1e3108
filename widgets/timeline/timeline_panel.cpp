#include "widgets/timeline/timeline_panel.h"

#include "core/edit/frame_operations.h"
#include "core/model/limits.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/parts.h"
#include "widgets/timeline/timeline_view.h"

namespace tabard {

TimelinePanel::TimelinePanel(Editor& editor) : editor_(editor), view_(new TimelineView(editor))
{
    addMoves();
    addEdits();
    Workspace& workspace = editor.workspace;
    const auto button = [&](const char* id) { return actionButton(editor.actions[id]); };
    QLabel* position = quietLabel();
    QSpinBox* duration =
        numberField("frame.duration", tr("How long this frame shows"), 1, limits::milliseconds, tr(" ms"));
    duration->setKeyboardTracking(false);

    QBoxLayout* bar =
        row({button("frame.first"), button("frame.previous"), button("frame.play"), button("frame.next"),
             button("frame.last"), position, Stretch{}, quietLabel(tr("Duration")), duration,
             button("frame.duplicate"), button("frame.empty"), button("frame.delete")});
    bar->setContentsMargins(4, 3, panelMargin, 1);
    bar->setSpacing(4);
    setLayout(column({bar, view_}));
    layout()->setSpacing(0);

    const auto refresh = [this, position, duration] {
        const SpritePtr sprite = editor_.workspace.sprite();
        if (!sprite)
            return;
        const int frame = editor_.workspace.place().frame;
        position->setText(tr("Frame %1 of %2").arg(frame + 1).arg(sprite->frameCount()));
        const QSignalBlocker quiet(duration);
        duration->setValue(static_cast<int>(sprite->timeline->durations[frame].count()));
    };
    connect(&workspace, &Workspace::placeChanged, this, refresh);
    connect(&workspace, &Workspace::historyChanged, this, refresh);
    connect(duration, &QSpinBox::valueChanged, this, [&workspace](int value) {
        workspace.edit(Message::tr("Frame Duration"), [value, frame = workspace.place().frame](Draft& draft) {
            return setDuration(draft, {frame, frame}, Milliseconds(value));
        });
    });
}

void TimelinePanel::addMoves()
{
    Workspace& workspace = editor_.workspace;
    Playback& playback = editor_.playback;
    const auto addMove = [&](ActionSpec spec, const std::function<int(int frame, int count)>& destination) {
        spec.scope = ActionScope::Canvas;
        editor_.actions.add(spec, [&workspace, &playback, destination] {
            playback.setDrivesCanvas(false);
            const CelPlace place = workspace.place();
            workspace.setPlace({place.layer, destination(place.frame, workspace.sprite()->frameCount())});
        });
    };
    addMove({"frame.first", tr("&First Frame"), "first", "Home"}, [](int, int) { return 0; });
    addMove({"frame.previous", tr("P&revious Frame"), "previous", "Left; ,"},
            [](int frame, int count) { return (frame + count - 1) % count; });
    addMove({"frame.next", tr("&Next Frame"), "next", "Right; ."},
            [](int frame, int count) { return (frame + 1) % count; });
    addMove({"frame.last", tr("&Last Frame"), "last", "End"}, [](int, int count) { return count - 1; });

    const auto toLayer = [&workspace](int by) {
        return
            [&workspace, by] { workspace.setPlace({workspace.place().layer + by, workspace.place().frame}); };
    };
    editor_.actions.add({"layer.above", tr("Layer &Above"), nullptr, "Up", {}, ActionScope::Canvas},
                        toLayer(1));
    editor_.actions.add({"layer.below", tr("Layer &Below"), nullptr, "Down", {}, ActionScope::Canvas},
                        toLayer(-1));

    QAction* play = editor_.actions.addChecked(
        {"frame.play", tr("&Play on the Canvas"), "play", "Return; Enter", {}, ActionScope::Canvas},
        [&playback] { playback.setDrivesCanvas(!playback.drivesCanvas()); }, &playback,
        &Playback::stateChanged, [&playback] { return playback.drivesCanvas(); });
    connect(play, &QAction::toggled, play,
            [play](bool on) { play->setIcon(themedIcon(on ? "pause" : "play")); });
}

void TimelinePanel::addEdits()
{
    Workspace& workspace = editor_.workspace;
    const auto insert = [&workspace](NewFrame content) {
        return [&workspace, content] {
            const CelPlace place = workspace.place();
            workspace.edit(
                Message::tr("New Frame"),
                [=](Draft& draft) { return insertFrame(draft, place.frame, content); },
                [&workspace, place] { workspace.setPlace({place.layer, place.frame + 1}); });
        };
    };
    editor_.actions.add({"frame.duplicate", tr("&Duplicate Frame"), "duplicate", "Alt+N"},
                        insert(NewFrame::Copy));
    editor_.actions.add({"frame.empty", tr("New &Empty Frame"), "plus", "Alt+B"}, insert(NewFrame::Empty));
    editor_.actions.add({"frame.delete", tr("Dele&te Frame"), "delete", "Alt+C"}, [&workspace] {
        workspace.edit(Message::tr("Delete Frame"),
                       [frame = workspace.place().frame](Draft& draft) { return removeFrame(draft, frame); });
    });
    editor_.actions.add({"layer.visible", tr("&Hide or Show Layer"), nullptr, "Shift+X"}, [&workspace] {
        workspace.edit(Message::tr("Layer Visibility"), [layer = workspace.place().layer](Draft& draft) {
            setLayerVisible(draft, layer, !draft.current().layers[layer]->visible);
        });
    });
}

} // namespace tabard
