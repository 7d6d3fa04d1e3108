#include "widgets/map/map_driver.h"

#include "core/edit/map_clip.h"
#include "widgets/workspace/bridge.h"

namespace tabard {

MapDriver::MapDriver(Editor& editor) : editor_(editor)
{
    // Undo, Esc or another edit takes away what the gesture started from.
    connect(&editor.workspace, &Workspace::historyChanged, this, [this] {
        if (const auto dropped = std::exchange(gesture_, nullptr); dropped && !dropped->band().empty())
            emit bandChanged();
    });
    connect(&editor.workspace, &Workspace::activeChanged, this, [this] { lastCell_.reset(); });
    connect(&editor.workspace, &Workspace::aboutToAct, this, &MapDriver::finish);
}

MapGestureStart MapDriver::startAt(const Pointer& pointer) const
{
    const Document& document = *editor_.workspace.active();
    const MapSettings& settings = editor_.state.maps();
    MapGestureStart start{document.currentMap(),
                          document.mapLayer,
                          settings.toolOn(*document.shownMap->layers[document.mapLayer]),
                          settings.random,
                          document.hand,
                          pointer,
                          pointer.shift ? lastCell_ : std::nullopt,
                          1,
                          editor_.state.tools(),
                          document.picture};
    const Point cell = start.cellOf(pointer);
    std::seed_seq{strokes_, static_cast<std::uint32_t>(cell.x), static_cast<std::uint32_t>(cell.y)}.generate(
        &start.seed, &start.seed + 1);
    return start;
}

MapPtr MapDriver::ghostAt(const Pointer& pointer) const
{
    constexpr std::size_t mostParts = 4096;
    if (active() || editor_.workspace.busy() || !editor_.workspace.active()->showsCurrent() ||
        editor_.workspace.active()->hand.stamp.parts.size() > mostParts)
        return nullptr;
    MapGestureStart start = startAt(pointer);
    // It would paint back what was just taken away.
    if (start.tool == MapTool::Terrain && erased_ && lastCell_ == start.cellOf(pointer))
        return nullptr;
    start.press.secondary = false;
    start.tool = start.tool >= MapTool::Fill && start.tool <= MapTool::Ellipse ? MapTool::Stamp : start.tool;
    if (start.tool != MapTool::Stamp && start.tool != MapTool::Terrain && start.tool != MapTool::AddTile)
        return nullptr;
    return beginMapGesture(start)
        .map([](const auto& gesture) { return gesture->result(); })
        .value_or(nullptr);
}

void MapDriver::findLayer(const Pointer& pointer, MapTool tool)
{
    Workspace& workspace = editor_.workspace;
    const TileMap& map = *workspace.map();
    const auto has = [&](int layer) {
        const Position at = pointer.position - map.lookOf(layer).offset;
        return tool == MapTool::Pixels
                   ? checkEditable(map, layer, LayerKind::Tiles) && tileSpotAt(map, layer, pointer.position)
                   : checkEditable(map, layer, LayerKind::Objects) &&
                         objectAt(map, *map.layers[layer]->objects, at, pointer.reach);
    };
    // A handle may lie over another layer's object.
    if (has(workspace.layer()) || (tool == MapTool::Objects && !workspace.active()->hand.objects.empty()))
        return;
    for (int layer = map.layerCount() - 1; layer >= 0; --layer) {
        if (has(layer)) {
            workspace.chooseLayer(layer);
            return;
        }
    }
}

void MapDriver::pickColour(const Pointer& pointer)
{
    Workspace& workspace = editor_.workspace;
    const MapPtr map = workspace.map();
    const auto spot = tileSpotAt(*map, workspace.layer(), pointer.position);
    const Point pixel = spot ? Pointer{spot->inPicture(*map, pointer.position)}.pixel() : Point{};
    if (!spot || !spot->area.contains(pixel))
        return;
    workspace.choosePicture(spot->picture);
    editor_.state.setTool(pointer.secondary ? &ToolSettings::secondary : &ToolSettings::primary,
                          pickSwatch(*workspace.sprite(), 0, pixel));
}

void MapDriver::press(const Pointer& pointer)
{
    Workspace& workspace = editor_.workspace;
    if (active()) {
        pointer.secondary ? finish() : move(pointer);
        return;
    }
    if (!workspace.readyToEdit())
        return;
    const MapTool tool = startAt(pointer).tool;
    if (tool == MapTool::Objects || tool == MapTool::Pixels)
        findLayer(pointer, tool);
    if (tool == MapTool::Pixels && (pointer.alt || editor_.state.tools().tool == Tool::Picker)) {
        pickColour(pointer);
        return;
    }
    const MapGestureStart start = startAt(pointer);
    auto begun = beginMapGesture(start);
    if (!begun) {
        emit workspace.announced(translated(begun.error()));
        return;
    }
    gesture_ = std::move(*begun);
    label_ = labelOf(start);
    erased_ = pointer.secondary;
    lastCell_ = start.cellOf(pointer);
    showResult();
}

void MapDriver::move(const Pointer& pointer)
{
    if (!gesture_)
        return;
    gesture_->moveTo(pointer);
    lastCell_ = editor_.workspace.map()->geometry.cellAt(
        pointer.position - editor_.workspace.map()->lookOf(editor_.workspace.layer()).offset);
    showResult();
}

void MapDriver::showResult()
{
    Workspace& workspace = editor_.workspace;
    const auto gesture = gesture_;
    workspace.preview(gesture->slow() ? workspace.active()->currentMap() : gesture->result());
    workspace.setHand(gesture->hand());
    if (!gesture->band().empty())
        emit bandChanged();
}

void MapDriver::release()
{
    if (gesture_ && gesture_->release())
        finish();
    else if (gesture_)
        showResult();
}

void MapDriver::finish()
{
    const auto gesture = std::exchange(gesture_, nullptr);
    if (!gesture)
        return;
    ++strokes_;
    if (!gesture->band().empty())
        emit bandChanged();
    editor_.workspace.setHand(gesture->hand());
    editor_.workspace.editMap(label_, [gesture](TileMap& map) { map = *gesture->result(); });
}

void MapDriver::escape()
{
    if (active() || editor_.workspace.busy())
        editor_.workspace.cancel();
    else if (editor_.state.maps().pixels)
        editor_.state.setForMaps(&MapSettings::pixels, false);
    else
        editor_.actions["select.none"]->trigger();
}

void MapDriver::nudge(Point by)
{
    const Document& document = *editor_.workspace.active();
    editor_.workspace.editMap(Message::tr("Change Objects"),
                              [by, layer = document.mapLayer, hand = document.hand](TileMap& map) {
                                  return changeChosen(map, layer, hand, [by](MapObject& object) {
                                      object.position = object.position + Position{1.0 * by.x, 1.0 * by.y};
                                  });
                              });
}

} // namespace tabard
