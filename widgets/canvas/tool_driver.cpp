#include "widgets/canvas/tool_driver.h"

namespace tabard {

ToolDriver::ToolDriver(Editor& editor) : editor_(editor)
{
    // Undo, Esc or another edit takes away what the stroke started from.
    connect(&editor.workspace, &Workspace::historyChanged, this, [this] { stroke_.reset(); });
    connect(&editor.workspace, &Workspace::activeChanged, this, [this] {
        picking_ = nullptr;
        lastPoint_.reset();
    });
}

Tool ToolDriver::toolWith(Qt::KeyboardModifiers modifiers) const
{
    return modifiers.testFlag(Qt::AltModifier) ? Tool::Picker : editor_.state.tools().tool;
}

void ToolDriver::press(Point at, bool secondary, Qt::KeyboardModifiers modifiers)
{
    Workspace& workspace = editor_.workspace;
    if (!workspace.active() || active() || !workspace.readyToEdit())
        return;
    const SpritePtr sprite = workspace.active()->history.current();
    const CelPlace place = workspace.place();
    const ToolSettings settings = editor_.state.tools();
    const Reach reach = reachOf(toolWith(modifiers));
    const Press down{at, secondary, modifiers.testFlag(Qt::ShiftModifier) ? lastPoint_ : std::nullopt};

    if (reach == Reach::Nothing) {
        picking_ = secondary ? &ToolSettings::secondary : &ToolSettings::primary;
        pick(at);
    } else if (reach != Reach::ColourInSprite && !sprite->layers[place.layer]->visible) {
        emit workspace.announced(tr("This layer is hidden. Click its eye in the timeline to paint on it."));
    } else if (reach == Reach::Brush) {
        lastPoint_ = at;
        workspace.preview(stroke_.emplace(sprite, place, settings, down).result());
        if (editsMask(settings) && !sprite->cel(place))
            emit workspace.announced(
                tr("Only art can be masked, and this cel has none. Press A to paint colours."));
    } else {
        workspace.edit(labelOf(settings.tool), [=](Draft& draft) { click(draft, place, settings, down); });
    }
}

void ToolDriver::drag(Point to)
{
    if (picking_) {
        pick(to);
    } else if (stroke_ && to != lastPoint_) {
        stroke_->moveTo(to);
        lastPoint_ = to;
        editor_.workspace.preview(stroke_->result());
    }
}

void ToolDriver::release()
{
    picking_ = nullptr;
    if (auto stroke = std::exchange(stroke_, std::nullopt))
        editor_.workspace.edit(labelOf(stroke->tool()),
                               [result = stroke->result()](Draft& draft) { draft = Draft(result); });
}

void ToolDriver::pick(Point at)
{
    const SpritePtr sprite = editor_.workspace.sprite();
    if (sprite->bounds().contains(at))
        editor_.state.setTool(picking_, pickSwatch(*sprite, editor_.workspace.place().frame, at));
}

} // namespace tabard
