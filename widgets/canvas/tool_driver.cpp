#include "widgets/canvas/tool_driver.h"

#include "widgets/teams/hue_dialog.h"
#include "widgets/tools/text_dialog.h"
#include "widgets/workspace/bridge.h"

namespace tabard {

ToolDriver::ToolDriver(Editor& editor) : editor_(editor), job_(editor.workspace.jobs(), this)
{
    // Undo, Esc or another edit takes away what the gesture started from.
    connect(&editor.workspace, &Workspace::historyChanged, this, [this] { gesture_.reset(); });
    connect(&editor.workspace, &Workspace::activeChanged, this, [this] {
        picking_ = nullptr;
        lastPoint_.reset();
    });
    // An unfinished polygon is kept when the artist turns to something else.
    connect(&editor.workspace, &Workspace::aboutToAct, this, [this] {
        if (traitsOf(tool_).trace == Trace::Corners)
            finish();
    });
}

GestureStart ToolDriver::startAt(const Pointer& pointer) const
{
    const Workspace& workspace = editor_.workspace;
    return {workspace.active()->current(),
            workspace.place(),
            editor_.state.tools(),
            pointer,
            pointer.shift ? lastPoint_ : std::nullopt,
            workspace.range()};
}

void ToolDriver::press(const Pointer& pointer)
{
    Workspace& workspace = editor_.workspace;
    if (active() || !workspace.readyToEdit())
        return;
    const GestureStart start = startAt(pointer);
    tool_ = toolFor(start);
    const ToolTraits& traits = traitsOf(tool_);
    const bool changesCel = traits.inks() || traits.effect == Effect::Move || tool_ == Tool::Text;
    if (const auto allowed = checkPaintable(*start.sprite, start.place.layer); changesCel && !allowed) {
        emit workspace.announced(translated(allowed.error()));
    } else if (tool_ == Tool::Picker) {
        picking_ = pointer.secondary ? &ToolSettings::secondary : &ToolSettings::primary;
        pick(pointer.pixel());
    } else if (tool_ == Tool::Text) {
        TextDialog::open(editor_, pointer.pixel());
    } else if (tool_ == Tool::MaskHue) {
        HueDialog::open(editor_, start.pressed(), pointer.secondary);
    } else if (traits.trace == Trace::Click) {
        workspace.edit(traits.label(), [start](Draft& draft) { click(draft, start); });
    } else if (traits.trace != Trace::None) {
        gesture_ = beginGesture(start);
        lastPoint_ = pointer.pixel();
        showResult();
        if (traits.inks() && editsMask(start.settings) && !start.sprite->cel(start.place))
            emit workspace.announced(
                tr("Only art can be masked, and this cel has none. Press A to paint colours."));
    }
}

void ToolDriver::move(const Pointer& pointer)
{
    const bool everyMove = tool_ == Tool::Move || tool_ == Tool::Spray;
    if (picking_) {
        pick(pointer.pixel());
    } else if (gesture_ && (everyMove || pointer.pixel() != lastPoint_)) {
        gesture_->moveTo(pointer);
        lastPoint_ = pointer.pixel();
        showResult();
    }
}

std::shared_ptr<Gesture> ToolDriver::slowCopy() const
{
    constexpr std::size_t quickArea = std::size_t{256} * 256;
    return editor_.workspace.sprite()->size.area() > quickArea ? gesture_->detached() : nullptr;
}

void ToolDriver::showResult()
{
    if (const auto copy = slowCopy())
        job_.request([copy] { return withinMemory([&] { return Result<SpritePtr>(copy->result()); }); },
                     [this, asked = std::weak_ptr(gesture_)](const Result<SpritePtr>& result) {
                         if (result && !asked.expired())
                             editor_.workspace.preview(*result);
                     });
    else
        editor_.workspace.preview(gesture_->result());
}

void ToolDriver::release()
{
    if (!gesture_ || gesture_->release())
        finish();
}

void ToolDriver::finish()
{
    picking_ = nullptr;
    if (!gesture_)
        return;
    // The copy leaves previews that are still on their way with no gesture, so they are dropped.
    const auto copy = slowCopy();
    const auto gesture = copy ? copy : gesture_;
    gesture_.reset();
    editor_.workspace.edit(traitsOf(tool_).label(),
                           [gesture](Draft& draft) { draft = Draft(gesture->result()); });
}

void ToolDriver::nudge(Point by)
{
    const Transform transform{.shift = by, .method = editor_.state.tools().resampling};
    editor_.workspace.edit(traitsOf(Tool::Move).label(),
                           [transform, range = editor_.workspace.range()](Draft& draft) {
                               transformCels(draft, range, transform);
                           });
}

void ToolDriver::pick(Point at)
{
    const SpritePtr sprite = editor_.workspace.sprite();
    at = editor_.state.tools().symmetry.wrapped(at, sprite->size);
    if (sprite->bounds().contains(at))
        editor_.state.setTool(picking_, pickSwatch(*sprite, editor_.workspace.place().frame, at));
}

} // namespace tabard
