#include "widgets/timeline/timeline_actions.h"

#include "core/edit/frame_operations.h"
#include "widgets/controls/icons.h"
#include "widgets/workspace/bridge.h"
#include "widgets/workspace/edit_dialog.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace tabard {

void FrameActions::addMoves(Editor& editor)
{
    Workspace& workspace = editor.workspace;
    Playback& playback = editor.playback;
    const auto addMove = [&](ActionSpec spec, bool withinTag,
                             const std::function<int(int offset, int count)>& destination) {
        spec.scope = ActionScope::Canvas;
        editor.actions.add(spec, [&workspace, &playback, withinTag, destination] {
            playback.setDrivesCanvas(false);
            const CelPlace place = workspace.place();
            const Timeline& timeline = *workspace.sprite()->timeline;
            const FrameRange loop = withinTag ? timeline.loopAround(place.frame) : timeline.allFrames();
            workspace.setPlace(
                {place.layer, loop.first + destination(place.frame - loop.first, loop.count())});
        });
    };
    const auto back = [](int offset, int count) { return (offset + count - 1) % count; };
    const auto on = [](int offset, int count) { return (offset + 1) % count; };
    addMove({"frame.first", tr("&First Frame"), "first", "Home"}, false, [](int, int) { return 0; });
    addMove({"frame.previous", tr("P&revious Frame"), "previous", "Left"}, false, back);
    addMove({"frame.next", tr("&Next Frame"), "next", "Right"}, false, on);
    addMove({"frame.last", tr("&Last Frame"), "last", "End"}, false,
            [](int, int count) { return count - 1; });
    addMove({"frame.previousInTag", tr("Previous in the Tag"), nullptr, ","}, true, back);
    addMove({"frame.nextInTag", tr("Next in the Tag"), nullptr, "."}, true, on);

    QAction* play = editor.actions.addChecked(
        {"frame.play", tr("&Play on the Canvas"), "play", "Return; Enter", {}, ActionScope::Canvas},
        [&playback] { playback.setDrivesCanvas(!playback.drivesCanvas()); }, &playback,
        &Playback::stateChanged, [&playback] { return playback.drivesCanvas(); });
    QObject::connect(play, &QAction::toggled, play,
                     [play](bool playing) { play->setIcon(themedIcon(playing ? "pause" : "play")); });
    editor.actions.addChecked(
        {"frame.playAll", tr("Play &All Tags in Turn")},
        [&playback] { playback.setPlaysAll(!playback.playsAll()); }, &playback, &Playback::stateChanged,
        [&playback] { return playback.playsAll(); });
}

void FrameActions::addTo(Editor& editor)
{
    addMoves(editor);
    Workspace& workspace = editor.workspace;
    const auto addInsert = [&](const ActionSpec& spec, NewFrame content) {
        editor.actions.add(spec, [&workspace, content] {
            const CelRange range = workspace.range();
            const FrameRange added{range.frames.last + 1, range.frames.last + range.frames.count()};
            workspace.edit(
                Message::tr("New Frame"),
                [=](Draft& draft) { return insertFrames(draft, range.frames, content); },
                [&workspace, range, added] {
                    workspace.setPlace({workspace.place().layer, added.first}, CelRange{range.layers, added});
                });
        });
    };
    addInsert({"frame.duplicate", tr("&Duplicate Frames"), "duplicate", "Alt+N"}, NewFrame::Copy);
    addInsert({"frame.linked", tr("Duplicate as Lin&ked Cels"), nullptr, "Alt+M"}, NewFrame::Linked);
    addInsert({"frame.empty", tr("New &Empty Frames"), "plus", "Alt+B"}, NewFrame::Empty);

    const auto addEdit = [&](const ActionSpec& spec, const Message& label, auto change) {
        editor.actions.add(spec, [&workspace, label, change] {
            workspace.edit(
                label, [change, range = workspace.range()](Draft& draft) { return change(draft, range); });
        });
    };
    addEdit({"frame.delete", tr("Dele&te Frames"), "delete", "Alt+C"}, Message::tr("Delete Frame"),
            [](Draft& draft, CelRange range) { return removeFrames(draft, range.frames); });
    addEdit({"frame.reverse", tr("Reverse &Order"), nullptr, "Alt+I"}, Message::tr("Move Frames"),
            [](Draft& draft, CelRange range) { reverseFrames(draft, range.frames); });
    addEdit({"cel.link", tr("L&ink Cels")}, Message::tr("Link Cels"), linkCels);
    addEdit({"cel.unlink", tr("&Unlink Cels")}, Message::tr("Unlink Cels"), unlinkCels);
    addEdit({"cel.clear", tr("&Clear Cels")}, Message::tr("Clear"), clearCels);

    const auto addForTag = [&](const ActionSpec& spec, const std::function<void(int)>& run) {
        QAction* action = editor.actions.add(spec, [&workspace, run] {
            if (const auto tag = workspace.tag())
                run(*tag);
        });
        for (const auto signal : {&Workspace::placeChanged, &Workspace::historyChanged})
            QObject::connect(&workspace, signal, action,
                             [&workspace, action] { action->setEnabled(workspace.tag().has_value()); });
    };
    editor.actions.add(
        {"tag.add", tr("New Ta&g…"), "tag", "Alt+G", tr("Names the selected frames as an animation.")},
        [&editor] { editTag(editor, std::nullopt); });
    addForTag({"tag.edit", tr("Tag Propertie&s…")}, [&editor](int index) { editTag(editor, index); });
    addForTag({"tag.remove", tr("Delete Tag")}, [&workspace](int index) {
        workspace.edit(Message::tr("Delete Tag"), [index](Draft& draft) { removeTag(draft, index); });
    });
    editor.actions.add({"marker.rename", tr("Rename a Point or Box…")},
                       [&editor] { editMarkerName(editor); });
}

void FrameActions::editMarkerName(Editor& editor)
{
    std::vector<Marker> markers =
        editor.workspace.sprite()->timeline->frames[editor.workspace.place().frame].markers;
    std::erase_if(markers, [](const Marker& marker) { return marker.kind == Marker::Kind::Pivot; });
    if (markers.empty()) {
        emit editor.workspace.announced(tr("This frame has no points or boxes. Press J to add one."));
        return;
    }
    QStringList names;
    for (const Marker& marker : markers)
        names << toQt(marker.name);
    auto* dialog = new EditDialog(editor, Message::tr("Rename Marker"));
    const QComboBox* which = dialog->choice("edit.marker", tr("In every frame"), names);
    QLineEdit* name = dialog->text("edit.name", tr("New name"), names.first());
    QObject::connect(which, &QComboBox::currentTextChanged, name, &QLineEdit::setText);
    name->setFocus();
    dialog->run([=] {
        return [old = markers[which->currentIndex()], to = name->text().trimmed().toStdString()](
                   Draft& draft) { return renameMarker(draft, old, to); };
    });
}

void FrameActions::editTag(Editor& editor, std::optional<int> index)
{
    const SpritePtr sprite = editor.workspace.sprite();
    const std::vector<Tag>& tags = sprite->timeline->tags;
    const Tag old =
        index ? tags[*index]
              : Tag{tr("tag %1").arg(tags.size() + 1).toStdString(), editor.workspace.range().frames};
    auto* dialog = new EditDialog(editor, Message::tr("Tag"));
    const QLineEdit* name = dialog->text("edit.name", tr("Name"), toQt(old.name));
    const QSpinBox* first =
        dialog->number("edit.first", tr("From frame"), 1, sprite->frameCount(), old.frames.first + 1);
    const QSpinBox* last =
        dialog->number("edit.last", tr("To frame"), 1, sprite->frameCount(), old.frames.last + 1);
    const QComboBox* direction =
        dialog->choice("edit.direction", tr("Direction"),
                       {tr("Forward"), tr("Reverse"), tr("Ping-pong"), tr("Ping-pong, reversed")},
                       static_cast<int>(old.direction));
    QSpinBox* repeats = dialog->number("edit.repeats", tr("Passes"), 0, Tag::mostRepeats, old.repeats);
    repeats->setSpecialValueText(tr("Loops"));
    dialog->run([=] {
        const Tag tag{name->text().trimmed().toStdString(),
                      FrameRange::between(first->value() - 1, last->value() - 1),
                      static_cast<Direction>(direction->currentIndex()), repeats->value()};
        return [index, tag](Draft& draft) { return setTag(draft, index, tag); };
    });
}

} // namespace tabard
