#include "widgets/canvas/canvas.h"

#include "core/model/limits.h"
#include "widgets/canvas/canvas_painter.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScopeGuard>

namespace tabard {

Canvas::Canvas(Editor& editor) : editor_(editor), input_(editor, *this), map_(editor, input_.mapDriver())
{
    setObjectName("canvas");
    setAccessibleName(tr("Canvas"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMouseTracking(true);
    setAttribute(Qt::WA_TabletTracking);
    setCursor(Qt::CrossCursor);
    addZoomActions();

    const auto repaint = [this] { update(); };
    connect(&editor.workspace, &Workspace::activeChanged, this, &Canvas::switchDocument);
    connect(&editor.workspace, &Workspace::spriteChanged, this, &Canvas::showChanges);
    connect(&editor.workspace, &Workspace::placeChanged, this, repaint);
    connect(&editor.workspace, &Workspace::pointedAt, this, &Canvas::pointAt);
    for (const auto signal : {&Workspace::placeChanged, &Workspace::historyChanged})
        connect(&editor.workspace, signal, this, [this] {
            if (std::exchange(pointedAt_, std::nullopt))
                update();
        });
    connect(&map_, &MapScene::needsPaint, this, &Canvas::updatePixels);
    connect(&map_, &MapScene::areaChanged, this, &Canvas::updateSizes);
    connect(&editor.workspace, &Workspace::mapChanged, this, [this](const MapDiff&) {
        if (std::exchange(switched_, false) && editor_.workspace.map()) {
            viewport_.setSubject(map_.subject());
            updateSizes();
        }
    });
    connect(&editor.state, &EditorState::viewChanged, this, &Canvas::updateSizes);
    connect(&editor.state, &EditorState::toolsChanged, this, &Canvas::updateSizes);
}

void Canvas::addZoomActions()
{
    const auto add = [this](const ActionSpec& spec, const std::function<void(QPointF anchor)>& change) {
        editor_.actions.add(spec, [this, change] {
            moveView([&](Viewport& view) {
                change(hovered_ ? QRectF(view.rectOf(Rect::at(*hovered_, {1, 1}))).center() : view.centre());
            });
        });
        editor_.actions.extend(spec.id, Actions::mapModes());
    };
    add({"view.zoomIn", tr("Zoom &In"), nullptr, "Ctrl++; Ctrl+="},
        [this](QPointF at) { viewport_.zoomBySteps(1, at); });
    add({"view.zoomOut", tr("Zoom &Out"), nullptr, "Ctrl+-"},
        [this](QPointF at) { viewport_.zoomBySteps(-1, at); });
    add({"view.fit", tr("&Fit in Window"), nullptr, "Ctrl+0"}, [this](QPointF) {
        viewport_.setSubject(editor_.workspace.map() ? map_.subject() : Rect{});
        viewport_.fit();
    });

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
    tiles_ = {};
    viewport_ = otherViewports_.try_emplace(document_).first->second;
    switched_ = true;
    hover(std::nullopt);
}

void Canvas::centreOn(Point pixel)
{
    moveView([&](Viewport& view) {
        view.pan(view.centre().toPoint() -
                 view.rectOf(Rect::at(pixel - map_.area().origin(), {1, 1})).center());
    });
}

CanvasLayout Canvas::canvasLayout() const
{
    using enum CanvasLayout::Mode;
    const Sprite& sprite = *editor_.workspace.sprite();
    const bool strip = editor_.state.aids().strip && std::int64_t{sprite.size.width} * sprite.frameCount() <=
                                                         std::int64_t{64} * limits::side;
    return {strip                                  ? Strip
            : editor_.state.tools().symmetry.wraps ? Tiled
                                                   : Frame,
            sprite.size, sprite.frameCount(), editor_.workspace.place().frame};
}

void Canvas::showChanges(const SpriteDiff& changes)
{
    const SpritePtr sprite = editor_.workspace.sprite();
    if (!sprite || editor_.workspace.map())
        return;
    tiles_.invalidate(*sprite, changes);
    if (changes.allArt() || changes.selection || changes.timeline)
        updateSizes();
    const CanvasLayout layout = canvasLayout();
    const Rect visible = viewport_.pixelsIn({{}, size() * devicePixelRatioF()});
    for (const auto& change : changes.cels) {
        layout.forEachCell(visible, [&](Point origin, int frame) {
            if (frame == change.place.frame || editor_.state.aids().onionSkin)
                updatePixels(change.area.translated(origin));
        });
    }
}

void Canvas::updateSizes()
{
    if (editor_.workspace.active() && !(switched_ && editor_.workspace.map()))
        moveView([&](Viewport& view) {
            view.setSizes(editor_.workspace.map() ? map_.area().size() : canvasLayout().size(),
                          size() * devicePixelRatioF(), qRound(10 * devicePixelRatioF()));
        });
}

void Canvas::pointAt(Point pixel)
{
    pointedAt_ = pixel;
    const Rect spot = Rect::at(pixel + canvasLayout().origin(), {1, 1});
    moveView([&](Viewport& view) {
        constexpr double plainZoom = 4;
        if (view.zoom() >= plainZoom && QRect({}, size() * devicePixelRatioF()).contains(view.rectOf(spot)))
            return;
        view.zoomTo(std::max(view.zoom(), plainZoom), view.centre());
        view.pan(view.centre().toPoint() - view.rectOf(spot).center());
    });
}

void Canvas::moveView(const std::function<void(Viewport&)>& change)
{
    change(viewport_);
    if (editor_.workspace.map())
        editor_.workspace.active()->focus = viewport_.pixelAt(viewport_.centre()) + map_.area().origin();
    update();
    emit zoomChanged();
}

void Canvas::updatePixels(Rect pixels)
{
    constexpr int outline = 3;
    // Objects may lie beside a map.
    const QRect view({}, size() * devicePixelRatioF());
    const QRectF area = editor_.workspace.map() && pixels.size() == map_.area().size()
                            ? view
                            : viewport_.rectOf(pixels).adjusted(-outline, -outline, outline, outline) & view;
    update(QRectF(area.topLeft() / devicePixelRatioF(), area.size() / devicePixelRatioF()).toAlignedRect());
}

Spans Canvas::brush() const
{
    const ToolSettings& settings = editor_.state.tools();
    if (!hovered_ || editor_.workspace.map() || settings.tool == Tool::Move || settings.tool == Tool::Hand ||
        settings.tool == Tool::Zoom)
        return {};
    if (settings.tool != Tool::Pencil || !settings.pictureBrush)
        return brushSpans(*hovered_, traitsOf(settings.tool).usesBrush()
                                         ? Brush{settings.brushSize, settings.brushShape}
                                         : Brush{});
    const TexelImage& picture = settings.pictureBrush->texels;
    const Point corner = *hovered_ - Point{picture.size().width / 2, picture.size().height / 2};
    return pixelsWhere(Rect::at(corner, picture.size()),
                       [&](Point p) { return !picture.at(p - corner).clear(); })
        .spans();
}

void Canvas::hover(std::optional<Point> pixel)
{
    if (pixel == hovered_)
        return;
    updatePixels(PixelSet(brush()).bounds());
    hovered_ = pixel;
    updatePixels(PixelSet(brush()).bounds());
    emit hoverChanged();
}

std::optional<Canvas::Spot> Canvas::hovered() const
{
    const CanvasLayout layout = canvasLayout();
    if (!hovered_ || !Rect::of(layout.size()).contains(*hovered_))
        return std::nullopt;
    return Spot{layout.frameAt(*hovered_),
                {hovered_->x % layout.cell.width, hovered_->y % layout.cell.height}};
}

void Canvas::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    const SpritePtr sprite = editor_.workspace.sprite();
    if (!sprite || editor_.workspace.map())
        painter.fillRect(event->rect(), palette().dark());
    if (!sprite) {
        painter.setPen(palette().color(QPalette::Active, QPalette::PlaceholderText));
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Double-click a file in the Project panel, or press Ctrl+N."));
        return;
    }
    const double ratio = devicePixelRatioF();
    painter.scale(1 / ratio, 1 / ratio);
    const QRect dirty = QTransform::fromScale(ratio, ratio).mapRect(event->rect()).adjusted(-1, -1, 1, 1);
    PaintBudget budget(editor_.workspace);
    const QScopeGuard carryOn([&] {
        if (budget.ranOut())
            update(event->rect());
    });
    if (editor_.workspace.map()) {
        map_.paint(painter, dirty, viewport_, palette(), budget);
        return;
    }
    const ToolSettings& tools = editor_.state.tools();
    const ViewAids& aids = editor_.state.aids();
    const CanvasLayout layout = canvasLayout();
    const CanvasPainter scene{painter, dirty, viewport_, layout, *sprite, palette()};
    scene.paintGround();
    scene.paintFrames(tiles_, editor_.state.view(),
                      aids.onionSkin && !editor_.playback.drivesCanvas() ? aids.onionFrames : 0, budget);
    scene.paintGuides(aids, tools.symmetry);
    if (aids.markers || tools.tool == Tool::Marker)
        scene.paintMarkers();
    const bool handles = tools.tool == Tool::Move || traitsOf(tools.tool).effect == Effect::Select;
    scene.paintSelection(handles ? selectionPose(*sprite, editor_.workspace.place()) : std::nullopt);

    if (pointedAt_)
        scene.paintRing(*pointedAt_);
    if (!hovered() || !input_.showsBrush())
        return;
    const bool showsColour = tools.tool == Tool::Pencil && !editsMask(tools) && !tools.pictureBrush &&
                             tools.ink == InkMode::Normal && !input_.drawing();
    scene.paintBrush(brush(), showsColour ? std::optional(sprite->colourOf(sprite->texelOf(tools.primary)))
                                          : std::nullopt);
}

void Canvas::resizeEvent(QResizeEvent* /*event*/)
{
    updateSizes();
}

void Canvas::leaveEvent(QEvent* /*event*/)
{
    map_.hover(std::nullopt);
    hover(std::nullopt);
}

} // namespace tabard
