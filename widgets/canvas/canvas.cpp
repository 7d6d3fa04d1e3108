#include "widgets/canvas/canvas.h"

#include "widgets/canvas/canvas_painter.h"

#include <QMouseEvent>
#include <QPainter>

namespace tabard {

Canvas::Canvas(Editor& editor) : editor_(editor), tools_(editor)
{
    setObjectName("canvas");
    setAccessibleName(tr("Canvas"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMouseTracking(true);
    updateCursor();
    addZoomActions();

    const auto repaint = [this] { update(); };
    connect(&editor.workspace, &Workspace::activeChanged, this, &Canvas::switchDocument);
    connect(&editor.workspace, &Workspace::spriteChanged, this, &Canvas::showChanges);
    connect(&editor.workspace, &Workspace::historyChanged, this, &Canvas::updateCursor);
    connect(&editor.workspace, &Workspace::placeChanged, this, repaint);
    connect(&editor.state, &EditorState::viewChanged, this, repaint);
    connect(&editor.state, &EditorState::toolsChanged, this, repaint);
}

void Canvas::addZoomActions()
{
    const auto add = [this](const ActionSpec& spec, const std::function<void(QPointF anchor)>& change) {
        editor_.actions.add(spec, [this, change] {
            change(hovered_ ? QRectF(viewport_.rectOf(Rect::at(*hovered_, {1, 1}))).center()
                            : viewport_.centre());
            viewMoved();
        });
    };
    add({"view.zoomIn", tr("Zoom &In"), nullptr, "Ctrl++; Ctrl+="},
        [this](QPointF at) { viewport_.zoomBySteps(1, at); });
    add({"view.zoomOut", tr("Zoom &Out"), nullptr, "Ctrl+-"},
        [this](QPointF at) { viewport_.zoomBySteps(-1, at); });
    add({"view.fit", tr("&Fit in Window"), nullptr, "Ctrl+0"}, [this](QPointF) { viewport_.fit(); });

    constexpr std::array ids{"view.zoom1", "view.zoom2",  "view.zoom4",
                             "view.zoom8", "view.zoom16", "view.zoom32"};
    constexpr std::array keys{"1", "2", "3", "4", "5", "6"};
    for (std::size_t i = 0; i < ids.size(); ++i)
        add({ids[i], tr("%1 %").arg(100 << i), nullptr, keys[i]},
            [this, i](QPointF at) { viewport_.zoomTo(1 << i, at); });
}

void Canvas::switchDocument()
{
    otherViewports_.insert_or_assign(document_, viewport_);
    std::erase_if(otherViewports_, [](const auto& entry) { return entry.first.expired(); });
    document_ = editor_.workspace.active();
    viewport_ = otherViewports_.try_emplace(document_).first->second;
    hover(std::nullopt);
}

void Canvas::showChanges(const SpriteDiff& changes)
{
    const SpritePtr sprite = editor_.workspace.sprite();
    if (!sprite)
        return;
    tiles_.invalidate(*sprite, changes);
    if (changes.allArt())
        updateSizes();
    for (const auto& change : changes.cels)
        if (change.place.frame == editor_.workspace.place().frame)
            updatePixels(change.area);
}

void Canvas::updateSizes()
{
    if (const SpritePtr sprite = editor_.workspace.sprite())
        viewport_.setSizes(sprite->size, size() * devicePixelRatioF(), qRound(10 * devicePixelRatioF()));
    viewMoved();
}

void Canvas::viewMoved()
{
    update();
    emit zoomChanged();
}

void Canvas::updatePixels(Rect pixels)
{
    constexpr int outline = 3;
    const QRectF area = viewport_.rectOf(pixels).adjusted(-outline, -outline, outline, outline);
    update(QRectF(area.topLeft() / devicePixelRatioF(), area.size() / devicePixelRatioF()).toAlignedRect());
}

Spans Canvas::brush() const
{
    const ToolSettings& settings = editor_.state.tools();
    return hovered_ ? brushSpans(*hovered_, reachOf(settings.tool) == Reach::Brush ? settings.brushSize : 1)
                    : Spans();
}

void Canvas::hover(std::optional<Point> pixel)
{
    if (pixel == hovered_)
        return;
    const auto updateBrush = [this] {
        Rect covered;
        for (const Span& span : brush())
            covered = covered.united(span.area());
        updatePixels(covered);
    };
    updateBrush();
    hovered_ = pixel;
    updateBrush();
    emit hoverChanged();
}

void Canvas::updateCursor()
{
    setCursor(panningFrom_               ? Qt::ClosedHandCursor
              : spaceHeld_               ? Qt::OpenHandCursor
              : editor_.workspace.busy() ? Qt::BusyCursor
                                         : Qt::CrossCursor);
}

void Canvas::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    painter.fillRect(event->rect(), palette().dark());
    const SpritePtr sprite = editor_.workspace.sprite();
    if (!sprite)
        return;
    const double ratio = devicePixelRatioF();
    const QRect dirty = QTransform::fromScale(ratio, ratio).mapRect(event->rect()).adjusted(-1, -1, 1, 1);
    painter.scale(1 / ratio, 1 / ratio);
    paintGround(painter, viewport_, sprite->size, palette());
    paintSprite(painter, viewport_, dirty, *sprite, editor_.workspace.place().frame, editor_.state.view(),
                tiles_);

    if (!hovered_ || spaceHeld_ || panningFrom_ || !sprite->bounds().contains(*hovered_))
        return;
    const ToolSettings& settings = editor_.state.tools();
    const bool showsColour = settings.tool == Tool::Pencil && !editsMask(settings) && !tools_.active();
    paintBrush(painter, viewport_, brush(),
               showsColour ? std::optional(sprite->colourOf(sprite->texelOf(settings.primary)))
                           : std::nullopt);
}

void Canvas::resizeEvent(QResizeEvent* /*event*/)
{
    updateSizes();
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    if (dragButton_ != Qt::NoButton && event->buttons().testFlag(dragButton_) &&
        dragButton_ != event->button())
        return;
    dragButton_ = event->button();
    const QPointF at = inDevicePixels(event->position());
    if (dragButton_ == Qt::MiddleButton || spaceHeld_)
        panningFrom_ = at.toPoint();
    else if (dragButton_ == Qt::LeftButton || dragButton_ == Qt::RightButton)
        tools_.press(viewport_.pixelAt(at), dragButton_ == Qt::RightButton, event->modifiers());
    updateCursor();
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF at = inDevicePixels(event->position());
    if (panningFrom_) {
        viewport_.pan(at.toPoint() - *panningFrom_);
        panningFrom_ = at.toPoint();
        viewMoved();
    }
    tools_.drag(viewport_.pixelAt(at));
    hover(viewport_.pixelAt(at));
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != dragButton_)
        return;
    dragButton_ = Qt::NoButton;
    panningFrom_.reset();
    tools_.release();
    updateCursor();
}

void Canvas::wheelEvent(QWheelEvent* event)
{
    const QPoint turn = event->angleDelta();
    const QPointF at = inDevicePixels(event->position());
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        const int size = editor_.state.tools().brushSize + wheel_.take(turn.y());
        editor_.state.setTool(&ToolSettings::brushSize, std::clamp(size, 1, ToolSettings::largestBrush));
    } else if (event->modifiers().testFlag(Qt::ShiftModifier) || std::abs(turn.x()) > std::abs(turn.y())) {
        viewport_.pan({(turn.x() + turn.y()) / 2, 0});
    } else {
        viewport_.zoomBySteps(wheel_.take(turn.y()), at);
    }
    hover(viewport_.pixelAt(at));
    viewMoved();
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape) {
        editor_.workspace.cancel();
    } else if (event->key() == Qt::Key_Space) {
        spaceHeld_ = true;
        updateCursor();
        update();
    } else {
        event->ignore();
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        spaceHeld_ = false;
        updateCursor();
    }
}

void Canvas::leaveEvent(QEvent* /*event*/)
{
    hover(std::nullopt);
}

// A dialog or another window may take the release of a button or a key.
void Canvas::focusOutEvent(QFocusEvent* /*event*/)
{
    spaceHeld_ = false;
    panningFrom_.reset();
    tools_.release();
    updateCursor();
}

} // namespace tabard
