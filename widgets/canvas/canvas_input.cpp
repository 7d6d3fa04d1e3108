#include "widgets/canvas/canvas_input.h"

#include "widgets/canvas/canvas.h"
#include "widgets/controls/arrow_keys.h"
#include "widgets/controls/icons.h"

#include <QMouseEvent>

namespace tabard {
namespace {

QCursor cursorFor(Grip grip)
{
    if (grip.kind == Grip::Kind::Turn)
        return QCursor(themedIcon("turn").pixmap(22));
    if (grip.kind != Grip::Kind::Scale)
        return Qt::SizeAllCursor;
    return grip.side.x == 0             ? Qt::SizeVerCursor
           : grip.side.y == 0           ? Qt::SizeHorCursor
           : grip.side.x == grip.side.y ? Qt::SizeFDiagCursor
                                        : Qt::SizeBDiagCursor;
}

} // namespace

CanvasInput::CanvasInput(Editor& editor, Canvas& canvas)
    : editor_(editor), canvas_(canvas), tools_(editor), mapTools_(editor)
{
    canvas.installEventFilter(this);
    connect(&editor.workspace, &Workspace::historyChanged, this, &CanvasInput::updateCursor);
    connect(&editor.state, &EditorState::toolsChanged, this, &CanvasInput::updateCursor);
    connect(&editor.workspace, &Workspace::activeChanged, this, [&state = editor.state] {
        Ink::Symmetry centred = state.tools().symmetry;
        centred.offset = {};
        state.setTool(&ToolSettings::symmetry, centred);
    });
}

bool CanvasInput::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (!editor_.workspace.active())
        return false;
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::TabletPress:
        press(*static_cast<QSinglePointEvent*>(event));
        break;
    case QEvent::MouseMove:
    case QEvent::TabletMove:
        move(*static_cast<QSinglePointEvent*>(event));
        break;
    case QEvent::MouseButtonRelease:
    case QEvent::TabletRelease:
        release(static_cast<QSinglePointEvent*>(event)->button());
        break;
    case QEvent::Wheel:
        turnWheel(*static_cast<QWheelEvent*>(event));
        break;
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
        if (!takes(*static_cast<QKeyEvent*>(event)))
            return false;
        if (event->type() == QEvent::KeyPress)
            pressKey(*static_cast<QKeyEvent*>(event));
        break;
    case QEvent::KeyRelease:
        if (const auto* key = static_cast<QKeyEvent*>(event);
            key->key() == Qt::Key_Space && !key->isAutoRepeat())
            spaceHeld_ = false;
        break;
    case QEvent::FocusOut: // A dialog or another window may take the release of a button or a key.
        spaceHeld_ = false;
        panningFrom_.reset();
        tools_.finish();
        mapTools_.finish();
        return false;
    default:
        return false;
    }
    updateCursor();
    event->accept();
    return true;
}

Pointer CanvasInput::pointerOf(const QSinglePointEvent& event) const
{
    constexpr int handleReach = 6;
    const Viewport& viewport = canvas_.viewport();
    const double scale = canvas_.devicePixelRatioF();
    const Point origin = editor_.workspace.map() ? Point{} - canvas_.mapScene().area().origin()
                         : tools_.active()       ? origin_
                                                 : canvas_.canvasLayout().origin();
    const QPointF at = viewport.positionAt(event.position() * scale);
    const Qt::KeyboardModifiers keys = event.modifiers();
    const bool pen = event.type() == QEvent::TabletPress || event.type() == QEvent::TabletMove;
    return {{at.x() - origin.x, at.y() - origin.y}, dragButton_ == Qt::RightButton,
            keys.testFlag(Qt::ShiftModifier),       keys.testFlag(Qt::ControlModifier),
            keys.testFlag(Qt::AltModifier),         pen ? event.points().first().pressure() : 1,
            handleReach * scale / viewport.zoom()};
}

std::optional<Qt::Orientation> CanvasInput::axisAt(const Pointer& pointer) const
{
    const Ink::Symmetry symmetry = editor_.state.tools().symmetry;
    const Size size = editor_.workspace.sprite()->size;
    const Position from = pointer.position - symmetry.axes(size);
    const auto grips = [&](double aside, double along, int length) {
        const double outside = std::max(-along, along - length);
        return std::abs(aside) <= pointer.reach && outside > 0 && outside <= 2 * pointer.reach;
    };
    if (symmetry.across && grips(from.x, pointer.position.y, size.height))
        return Qt::Vertical;
    if (symmetry.down && grips(from.y, pointer.position.x, size.width))
        return Qt::Horizontal;
    return std::nullopt;
}

void CanvasInput::dragAxis(Position to)
{
    Ink::Symmetry symmetry = editor_.state.tools().symmetry;
    const Size size = editor_.workspace.sprite()->size;
    if (draggedAxis_ == Qt::Vertical)
        symmetry.offset.x = qRound(2 * to.x) - size.width;
    else
        symmetry.offset.y = qRound(2 * to.y) - size.height;
    editor_.state.setTool(&ToolSettings::symmetry, symmetry);
}

void CanvasInput::press(const QSinglePointEvent& event)
{
    if (dragButton_ != Qt::NoButton && event.buttons().testFlag(dragButton_) && dragButton_ != event.button())
        return;
    canvas_.setFocus();
    dragButton_ = event.button();
    const QPointF at = event.position() * canvas_.devicePixelRatioF();
    const bool onMap = editor_.workspace.map() != nullptr;
    const Tool tool = onMap ? Tool::Pencil : editor_.state.tools().tool;
    if (dragButton_ == Qt::MiddleButton || spaceHeld_ || tool == Tool::Hand) {
        panningFrom_ = at.toPoint();
    } else if (onMap) {
        mapTools_.press(pointerOf(event));
    } else if (tool == Tool::Zoom) {
        canvas_.moveView(
            [&](Viewport& view) { view.zoomBySteps(dragButton_ == Qt::LeftButton ? 1 : -1, at); });
    } else if (tools_.active()) {
        tools_.move(pointerOf(event));
    } else if (const auto axis = axisAt(pointerOf(event))) {
        draggedAxis_ = axis;
    } else if (dragButton_ == Qt::LeftButton || dragButton_ == Qt::RightButton) {
        Workspace& workspace = editor_.workspace;
        if (const int frame = canvas_.canvasLayout().frameAt(canvas_.viewport().pixelAt(at));
            frame != workspace.place().frame)
            workspace.setPlace({workspace.place().layer, frame});
        origin_ = canvas_.canvasLayout().origin();
        tools_.press(last_ = pointerOf(event));
    }
}

void CanvasInput::move(const QSinglePointEvent& event)
{
    const QPointF at = event.position() * canvas_.devicePixelRatioF();
    // The release may have gone to another window.
    if (dragButton_ != Qt::NoButton && event.buttons() == Qt::NoButton)
        release(dragButton_);
    if (draggedAxis_)
        dragAxis(pointerOf(event).position);
    if (const auto from = panningFrom_) {
        canvas_.moveView([by = at.toPoint() - *from](Viewport& view) { view.pan(by); });
        panningFrom_ = at.toPoint();
    }
    last_ = pointerOf(event);
    if (editor_.workspace.map()) {
        mapTools_.move(last_);
        canvas_.mapScene().hover(showsBrush() ? std::optional(last_) : std::nullopt);
    } else {
        tools_.move(last_);
    }
    canvas_.hover(canvas_.viewport().pixelAt(at));
}

void CanvasInput::release(Qt::MouseButton button)
{
    if (button != dragButton_)
        return;
    dragButton_ = Qt::NoButton;
    draggedAxis_.reset();
    if (!std::exchange(panningFrom_, std::nullopt))
        editor_.workspace.map() ? mapTools_.release() : tools_.release();
}

void CanvasInput::turnWheel(const QWheelEvent& event)
{
    const QPoint turn = event.angleDelta();
    const QPointF at = event.position() * canvas_.devicePixelRatioF();
    const auto step = [&](const char* up, const char* down) {
        const int steps = wheel_.take(turn.x() + turn.y());
        for (int n = 0; n < std::abs(steps); ++n)
            editor_.actions[steps > 0 ? up : down]->trigger();
    };
    if (event.modifiers() == (Qt::ControlModifier | Qt::ShiftModifier))
        step("frame.previous", "frame.next");
    else if (event.modifiers() == Qt::ControlModifier)
        step("brush.larger", "brush.smaller");
    else if (event.modifiers() == Qt::AltModifier)
        step("palette.previous", "palette.next");
    else if (event.modifiers() == Qt::ShiftModifier || std::abs(turn.x()) > std::abs(turn.y()))
        canvas_.moveView([&](Viewport& view) { view.pan({(turn.x() + turn.y()) / 2, 0}); });
    else
        canvas_.moveView([&](Viewport& view) { view.zoomBySteps(wheel_.take(turn.y()), at); });
    canvas_.hover(canvas_.viewport().pixelAt(at));
}

// With a selection the arrows nudge it, and Enter puts down what floats, in place of their usual commands.
bool CanvasInput::takes(const QKeyEvent& event) const
{
    const Sprite& sprite = *editor_.workspace.sprite();
    if ((mapTools_.active() && event.key() == Qt::Key_Return) ||
        (!editor_.workspace.active()->hand.objects.empty() && arrowOf(event) != Point{}))
        return true;
    if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter)
        return tools_.active() || (sprite.selected() && !sprite.selection->floating.empty());
    return (event.key() == Qt::Key_Escape && !event.modifiers().testFlag(Qt::ShiftModifier)) ||
           event.key() == Qt::Key_Space || (sprite.selected() && arrowOf(event) != Point{});
}

void CanvasInput::pressKey(const QKeyEvent& event)
{
    if (event.key() == Qt::Key_Space) {
        spaceHeld_ = true;
        canvas_.update();
    } else if (editor_.workspace.map()) {
        arrowOf(event) != Point{}       ? mapTools_.nudge(arrowOf(event))
        : event.key() == Qt::Key_Escape ? mapTools_.escape()
                                        : mapTools_.finish();
    } else if (arrowOf(event) != Point{}) {
        tools_.nudge(arrowOf(event));
    } else if (event.key() == Qt::Key_Escape && (tools_.active() || editor_.workspace.busy())) {
        editor_.workspace.cancel();
    } else if (tools_.active()) {
        tools_.finish();
    } else {
        editor_.actions["select.none"]->trigger();
    }
}

void CanvasInput::updateCursor()
{
    const Workspace& workspace = editor_.workspace;
    if (panningFrom_ || spaceHeld_ || (editor_.state.tools().tool == Tool::Hand && !workspace.map()))
        canvas_.setCursor(panningFrom_ ? Qt::ClosedHandCursor : Qt::OpenHandCursor);
    else if (!workspace.active() || workspace.busy())
        canvas_.setCursor(Qt::BusyCursor);
    else if (workspace.map())
        canvas_.setCursor(Qt::CrossCursor);
    else if (const auto axis = tools_.active() ? std::nullopt : axisAt(last_))
        canvas_.setCursor(axis == Qt::Vertical ? Qt::SplitHCursor : Qt::SplitVCursor);
    else if (!tools_.active())
        canvas_.setCursor(tools_.toolAt(last_) == Tool::Move
                              ? cursorFor(gripAt(*workspace.sprite(), workspace.place(), last_))
                              : Qt::CrossCursor);
}

} // namespace tabard
