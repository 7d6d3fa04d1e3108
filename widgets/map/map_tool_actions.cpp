#include "widgets/map/map_tool_actions.h"

#include "core/edit/map_clip.h"
#include "widgets/controls/parts.h"

namespace tabard {

void MapToolActions::addTo(Editor& editor)
{
    using enum MapTool;
    EditorState& state = editor.state;
    const auto addTool = [&](MapTool tool, ActionSpec spec) {
        const auto member = worksOnObjects(tool) ? &MapSettings::objectTool : &MapSettings::tileTool;
        spec.scope = worksOnObjects(tool) ? ActionScope::Objects : ActionScope::Tiles;
        spec.hint = hintFor(tool);
        editor.actions.addChecked(
            spec, [&state, member, tool] { state.setForMaps(member, tool); }, &state,
            &EditorState::mapsChanged, [&state, member, tool] { return state.maps().*member == tool; });
    };
    addTool(Stamp, {"map.stamp", tr("Stamp Brush"), "stamp", "B"});
    addTool(MapTool::Terrain, {"map.terrain", tr("Terrain Brush"), "terrain", "T"});
    addTool(Eraser, {"map.eraser", tr("Tile Eraser"), "eraser", "E"});
    addTool(Fill, {"map.fill", tr("Bucket of Tiles"), "fill", "F"});
    addTool(Rectangle, {"map.rectangle", tr("Rectangle of Tiles"), "rectangle", "P"});
    addTool(Ellipse, {"map.ellipse", tr("Ellipse of Tiles"), "ellipse", "Shift+P"});
    addTool(Select, {"map.select", tr("Select Cells"), "select-rectangle", "R"});
    addTool(Wand, {"map.wand", tr("Select Joined Tiles"), "wand", "W"});
    addTool(SameTile, {"map.same", tr("Select the Same Tile"), "same-tile", "S"});
    addTool(Objects, {"map.objects", tr("Choose Objects"), "move", "S"});
    addTool(AddRectangle, {"map.addRectangle", tr("Rectangle Object"), "rectangle", "R"});
    addTool(AddEllipse, {"map.addEllipse", tr("Ellipse Object"), "ellipse", "C"});
    addTool(AddPoint, {"map.addPoint", tr("Point Object"), "marker", "I"});
    addTool(AddPolygon, {"map.addPolygon", tr("Polygon Object"), "polygon", "P"});
    addTool(AddTile, {"map.addTile", tr("Tile Object"), "stamp", "T"});

    const auto addSwitch = [&](bool MapSettings::* member, const ActionSpec& spec) {
        editor.actions.addChecked(
            spec, [&state, member] { state.setForMaps(member, !(state.maps().*member)); }, &state,
            &EditorState::mapsChanged, [&state, member] { return state.maps().*member; });
    };
    addSwitch(&MapSettings::random,
              {"map.random", tr("Random Tiles"), "dice", "D",
               tr("Each cell takes one of the stamp's tiles, by their probabilities."), ActionScope::Tiles});
    addSwitch(&MapSettings::pixels,
              {"map.pixels", tr("Paint the Tiles' Pixels"), "pencil", "A",
               tr("With the sprite tools, right on the map. Every copy of the tile changes."),
               ActionScope::Map});
    addSwitch(&MapSettings::grid, {"map.grid", tr("Map Grid"), "grid", "Ctrl+'", {}, ActionScope::Map});
    addSwitch(&MapSettings::dimsOthers,
              {"map.dim", tr("Dim the Other Layers"), "onion", "H", {}, ActionScope::Map});
    addSwitch(&MapSettings::showsCollision,
              {"map.collision", tr("Show Collision Shapes"), nullptr, "", {}, ActionScope::Map});
    addTurns(editor);

    for (const char* id :
         {"tool.pencil",    "tool.eraser",  "tool.fill",      "tool.picker",      "tool.spray",
          "tool.gradient",  "tool.line",    "tool.rectangle", "tool.ellipse",     "tool.contour",
          "tool.polygon",   "brush.larger", "brush.smaller",  "brush.square",     "brush.pixelPerfect",
          "brush.pressure", "palette.swap", "palette.next",   "palette.previous", "palette.add"})
        editor.actions.extend(id, {Mode::TilePixels});
    QObject::connect(&editor.actions, &Actions::modeChanged, &state, [&editor] {
        ToolSettings tools = editor.state.tools();
        tools.target = PaintTarget::Art;
        tools.tool = traitsOf(tools.tool).inks() || tools.tool == Tool::Picker ? tools.tool : Tool::Pencil;
        if (editor.mode() == Mode::TilePixels)
            editor.state.setTools(tools);
    });
}

void MapToolActions::addTurns(Editor& editor)
{
    Workspace& workspace = editor.workspace;
    const auto add = [&](Turn turn, ActionSpec spec) {
        spec.scope = ActionScope::Tiles;
        editor.actions.add(spec, [&workspace, turn] {
            MapHand hand = workspace.active()->hand;
            if (hand.objects.empty()) {
                hand.stamp = turned(hand.stamp, turn, workspace.map()->geometry);
                workspace.setHand(hand);
                return;
            }
            workspace.editMap(
                Message::tr("Change Objects"), [turn, hand, layer = workspace.layer()](TileMap& map) {
                    return changeChosen(map, layer, hand,
                                        [turn](MapObject& object) { turnObject(object, turn); });
                });
        });
        editor.actions.extend(spec.id, {Mode::Objects});
    };
    add(Turn::Across, {"map.across", tr("Mirror the Stamp"), "mirror-across", "X"});
    add(Turn::Down, {"map.down", tr("Flip the Stamp"), "mirror-down", "Y"});
    add(Turn::Right, {"map.right", tr("Turn the Stamp Right"), "turn", "Z"});
    add(Turn::Left, {"map.left", tr("Turn the Stamp Left"), nullptr, "Shift+Z"});
}

QString MapToolActions::hintFor(MapTool tool)
{
    using enum MapTool;
    switch (tool) {
    case Stamp:
        return tr("Right-drag takes tiles from the map; Shift-click draws a line.");
    case MapTool::Terrain:
        return tr("Ctrl paints whole tiles; the right button takes terrain away.");
    case Eraser:
        return tr("Right-drag erases a rectangle.");
    case Select:
    case Wand:
    case SameTile:
        return tr("Shift adds; the right button subtracts.");
    case Objects:
        return tr("Shift chooses more; Ctrl keeps to the grid.");
    case AddPolygon:
        return tr("Click each corner; the first closes it, and Enter leaves a line.");
    case Fill:
    case Rectangle:
    case Ellipse:
        return tr("It repeats the stamp.");
    default:
        return tr("Ctrl keeps to the grid.");
    }
}

QWidget* MapToolActions::makeOptions(Editor& editor)
{
    auto* bar = new QFrame;
    bar->setProperty("role", "bar");
    bar->setMinimumHeight(36);
    QLabel* hint = quietLabel();
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QBoxLayout* line = row({});
    for (const char* id : {"map.across", "map.down", "map.right", "map.random"})
        line->addWidget(actionButton(editor.actions[id]));
    line->addWidget(hint, 1);
    line->setContentsMargins(panelMargin, 2, panelMargin, 2);
    bar->setLayout(line);
    const auto refresh = [&editor, hint] {
        const MapSettings& settings = editor.state.maps();
        hint->setText(hintFor(editor.mode() == Mode::Objects ? settings.objectTool : settings.tileTool));
    };
    QObject::connect(&editor.state, &EditorState::mapsChanged, bar, refresh);
    QObject::connect(&editor.actions, &Actions::modeChanged, bar, refresh);
    return bar;
}

} // namespace tabard
