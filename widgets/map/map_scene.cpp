#include "widgets/map/map_scene.h"

#include "core/edit/coverage.h"
#include "widgets/controls/parts.h"
#include "widgets/map/map_overlay.h"
#include "widgets/workspace/bridge.h"

#include <QPainter>

namespace tabard {

MapScene::MapScene(Editor& editor, const MapDriver& driver) : editor_(editor), driver_(driver)
{
    const auto repaintAll = [this] {
        refresh();
        if (editor_.workspace.map())
            repaint(area_);
    };
    animation_.setSingleShot(true);
    connect(&animation_, &QTimer::timeout, this, [this] { repaint(area_); });
    connect(&editor.workspace, &Workspace::activeChanged, this, [this] { hovered_.reset(); });
    connect(&editor.workspace, &Workspace::mapChanged, this, &MapScene::refresh);
    connect(&editor.workspace, &Workspace::historyChanged, this, &MapScene::refresh);
    connect(&editor.workspace, &Workspace::handChanged, this, repaintAll);
    connect(&editor.workspace, &Workspace::placeChanged, this, repaintAll);
    connect(&editor.state, &EditorState::mapsChanged, this, repaintAll);
    connect(&editor.playback, &Playback::stateChanged, this, repaintAll);
    connect(&driver, &MapDriver::bandChanged, this, repaintAll);
}

Rect MapScene::subject() const
{
    const TileMap& map = *editor_.workspace.map();
    return map.infinite ? map.pixelBounds().translated(Point{} - area_.origin()) : Rect{};
}

void MapScene::hover(const std::optional<Pointer>& pointer)
{
    hovered_ = pointer;
    refresh();
}

Outline MapScene::cursorOutline() const
{
    const TileMap& map = *editor_.workspace.map();
    const Mode mode = editor_.mode();
    if (!hovered_ || mode == Mode::Objects)
        return {};
    const Position at = hovered_->position - map.lookOf(editor_.workspace.layer()).offset;
    if (const Point cell = map.geometry.cellAt(at); mode == Mode::Tiles)
        return map.paintableCells().contains(cell) ? map.geometry.outlineOf(cell) : Outline();
    const ToolSettings& tools = editor_.state.tools();
    const Rect brush =
        PixelSet(brushSpans(Pointer{at}.pixel(), {traitsOf(tools.tool).usesBrush() ? tools.brushSize : 1}))
            .bounds();
    return {{1.0 * brush.x, 1.0 * brush.y},
            {1.0 * brush.right(), 1.0 * brush.y},
            {1.0 * brush.right(), 1.0 * brush.bottom()},
            {1.0 * brush.x, 1.0 * brush.bottom()}};
}

void MapScene::refresh()
{
    const MapPtr map = editor_.workspace.map();
    const MapPtr before = pictures_.map();
    const MapPtr ghost = map && hovered_ ? driver_.ghostAt(*hovered_) : nullptr;
    const MapDiff changes = pictures_.setMap(ghost ? ghost : map);
    if (!map)
        return;
    const int layer = editor_.workspace.layer();
    pictures_.setHighlight(editor_.state.maps().dimsOthers ? std::optional(layer) : std::nullopt);
    const Rect area = map->infinite ? map->geometry.pixelsOf(map->paintableCells()) : map->pixelBounds();
    if (std::exchange(area_, area) != area)
        emit areaChanged();
    // An object's name and handles lie outside it.
    if (changes.everything || before->selection != map->selection ||
        (editor_.mode() == Mode::Objects && !changes.areas.empty()))
        repaint(area_);
    for (const Rect changed : changes.areas)
        repaint(changed);
    const Rect cursor = boundsOf(cursorOutline()).translated(rounded(map->lookOf(layer).offset));
    if (cursor != cursor_) {
        repaint(std::exchange(cursor_, cursor));
        repaint(cursor);
    }
}

void MapScene::paint(QPainter& painter, QRect dirty, const Viewport& viewport, const QPalette& palette,
                     PaintBudget& budget)
{
    const MapPtr shown = pictures_.map();
    const TileMap& map = *shown;
    const MapSettings& settings = editor_.state.maps();
    const QRect place = viewport.rectOf(Rect::of(area_.size()));
    painter.fillRect(place.adjusted(-1, -1, 1, 1) & dirty, palette.shadow());
    painter.fillRect(place & dirty, palette.alternateBase());
    if (const auto colour = map.background)
        painter.fillRect(place & dirty, toQt(*colour));

    const bool plays = editor_.playback.running() && !settings.pixels;
    const Milliseconds time =
        plays ? std::chrono::floor<Milliseconds>(editor_.workspace.now()) : Milliseconds();
    const Rect visible = viewport.pixelsIn(dirty).translated(area_.origin());
    painter.setClipRect(place & dirty);
    const Milliseconds next = pictures_.forEachSquare(
        visible, std::max(static_cast<int>(1 / viewport.zoom()), 1), time, budget,
        [&](Rect square, const QImage& picture) {
            painter.drawImage(viewport.rectOf(square.translated(Point{} - area_.origin())), picture);
        });
    painter.setClipping(false);
    constexpr Milliseconds refreshTime{30};
    if (const Milliseconds wait = std::clamp(next - time, refreshTime, Milliseconds(60'000));
        plays && next != Milliseconds::max() &&
        (!animation_.isActive() || wait < animation_.remainingTimeAsDuration()))
        animation_.start(wait);

    const auto overlayOf = [&](int layer) {
        const Point shift = rounded(map.lookOf(layer).offset) - area_.origin();
        const QPointF origin = viewport.rectOf({}).topLeft() + QPointF(shift.x, shift.y) * viewport.zoom();
        const auto pixelsIn = [&](QRect area) {
            return Rect::at(viewport.pixelAt(area.topLeft()) - shift, {1, 1})
                .united(Rect::at(viewport.pixelAt(area.bottomRight()) - shift, {2, 2}));
        };
        return MapOverlay{painter,
                          map,
                          palette,
                          origin,
                          viewport.zoom(),
                          pixelsIn(dirty),
                          pixelsIn({QPoint(), (2 * viewport.centre()).toPoint()})};
    };
    const int current = editor_.workspace.layer();
    const MapOverlay overlay = overlayOf(current);
    if (settings.grid)
        overlay.paintGrid();
    for (int layer = 0; layer < map.layerCount(); ++layer) {
        if (isHidden(map.layers, layer))
            continue;
        if (settings.showsCollision && map.layers[layer]->kind == LayerKind::Tiles)
            overlayOf(layer).paintCollision(*map.layers[layer]);
        overlayOf(layer).paintObjects(*map.layers[layer]->objects,
                                      layer == current ? editor_.workspace.active()->hand.objects
                                                       : std::vector<int>(),
                                      layer == current);
    }
    overlay.paintSelection();
    overlay.paintOutline(driver_.band(), palette.color(QPalette::Highlight));
    overlay.paintOutline(cursorOutline(), QColor(255, 255, 255, 200));
}

} // namespace tabard
