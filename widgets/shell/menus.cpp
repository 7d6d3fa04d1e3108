#include "widgets/shell/menus.h"

#include "widgets/controls/parts.h"
#include "widgets/scene/design_actions.h"
#include "widgets/teams/team_actions.h"
#include "widgets/workspace/bridge.h"

#include <QMenuBar>
#include <QToolBar>

namespace tabard {

namespace {

/// With no document open, a menu shows what it has for sprites. Returns whether it shows anything.
bool showWhatApplies(QWidget* menu, const Actions& actions)
{
    bool any = false;
    for (QAction* action : menu->actions()) {
        if (action->isSeparator())
            continue;
        const bool shown =
            action->menu() ? showWhatApplies(action->menu(), actions) || action->menu()->actions().isEmpty()
                           : action->parent() != &actions || actions.suits(action);
        action->setVisible(shown);
        any = any || shown;
    }
    return any;
}

} // namespace

void Menus::fill(QMenuBar* bar, const Actions& actions, FileActions& files)
{
    QMenu* file = actions.list(bar->addMenu(tr("&File")),
                               {"file.new", "file.newMap", "file.newScene", "file.newTexture", "file.open"});
    QMenu* recent = file->addMenu(tr("Open &Recent"));
    actions.list(file, {"file.raw", "file.sample", "file.mage", "file.village"});
    QMenu* samples = file->addMenu(tr("Sample Scenes"));
    for (const char* id : DesignActions::sampleIds)
        actions.list(samples, {id});
    actions.list(file, {"-", "file.save", "file.saveAs", "file.export", "file.exportAgain",
                        "preview.screenshot", "-", "file.close", "file.quit"});
    QObject::connect(file, &QMenu::aboutToShow, recent, [recent, &files] {
        recent->clear();
        for (const QString& name : FileActions::recentFiles())
            recent->addAction(withoutMnemonics(name), &files, [&files, name] { files.open({toPath(name)}); });
        recent->setEnabled(!recent->isEmpty());
    });

    QMenu* edit = actions.list(bar->addMenu(tr("&Edit")),
                               {"edit.undo", "edit.redo",       "edit.stop",     "-",           "edit.cut",
                                "edit.copy", "edit.copyMerged", "edit.paste",    "edit.clear",  "edit.fill",
                                "-",         "edit.flipAcross", "edit.flipDown", "edit.turn",   "edit.rotate",
                                "-",         "edit.outline",    "edit.replace",  "edit.adjust", "-"});
    actions.list(edit->addMenu(tr("Tools")),
                 {"tool.pencil", "tool.eraser", "tool.spray", "tool.fill", "tool.gradient", "tool.picker",
                  "-", "tool.line", "tool.rectangle", "tool.ellipse", "tool.contour", "tool.polygon",
                  "tool.text", "-", "tool.move", "tool.marker", "tool.hand", "tool.zoom"});
    actions.list(edit->addMenu(tr("Brush")), {"brush.larger", "brush.smaller", "brush.square",
                                              "brush.pixelPerfect", "brush.pressure", "brush.picture"});
    actions.list(edit, {"-", "help.keys"});

    actions.list(bar->addMenu(tr("&Sprite")),
                 {"sprite.canvasSize", "sprite.scale", "sprite.crop", "sprite.trim", "-", "sprite.flipAcross",
                  "sprite.flipDown", "sprite.turnRight", "sprite.turnLeft", "-", "sprite.rgba",
                  "sprite.indexed", "-", "sprite.forgetTexts", "sprite.mockUp"});
    QMenu* map =
        actions.list(bar->addMenu(tr("Map")),
                     {"map.properties", "map.resize", "-", "tileset.add", "tileset.pictures",
                      "tileset.detach", "tileset.remove", "-", "tile.animate", "tile.collision",
                      "terrain.add", "terrain.remove", "-", "map.place", "map.template", "-", "map.pixels"});
    actions.list(
        map->addMenu(tr("Tools")),
        {"map.stamp",    "map.terrain",    "map.eraser",  "map.fill",    "map.rectangle",    "map.ellipse",
         "map.select",   "map.wand",       "map.same",    "map.objects", "map.addRectangle", "map.addEllipse",
         "map.addPoint", "map.addPolygon", "map.addTile", "-",           "map.random",       "map.across",
         "map.down",     "map.right",      "map.left"});
    QMenu* scene = bar->addMenu(tr("Scene"));
    for (const char* id : DesignActions::addIds)
        actions.list(scene, {id});
    actions.list(scene, {"-", "item.open", "item.duplicate", "item.raise", "item.lower", "item.remove", "-",
                         "scene.restart", "scene.step", "scene.record"});
    QMenu* texture = bar->addMenu(tr("Texture"));
    for (const char* id : DesignActions::presetIds)
        actions.list(texture, {id});
    actions.list(texture, {"-", "texture.bake"});
    actions.list(bar->addMenu(tr("&Layer")),
                 {"layer.properties", "-", "layer.add", "layer.objects", "layer.image", "layer.group",
                  "layer.reference", "layer.duplicate", "layer.merge", "layer.remove", "-", "layer.raise",
                  "layer.lower", "layer.above", "layer.below", "-", "layer.visible", "layer.locked",
                  "layer.collapsed"});
    QMenu* frame = actions.list(bar->addMenu(tr("F&rame")), {"frame.play", "frame.playAll"});
    actions.list(frame->addMenu(tr("Go To")), {"frame.first", "frame.previous", "frame.next", "frame.last",
                                               "frame.previousInTag", "frame.nextInTag"});
    actions.list(frame, {"-", "frame.duplicate", "frame.linked", "frame.empty", "frame.reverse",
                         "frame.delete", "frame.setDuration", "-", "cel.link", "cel.unlink", "cel.clear", "-",
                         "tag.add", "tag.edit", "tag.remove", "-", "marker.rename"});
    actions.list(bar->addMenu(tr("Select")),
                 {"select.all", "select.none", "select.invert", "select.colour", "select.mask", "-",
                  "tool.selectRectangle", "tool.selectEllipse", "tool.lasso", "tool.wand"});
    actions.list(bar->addMenu(tr("&Palette")),
                 {"palette.add", "palette.remove", "palette.ramp", "palette.transparent", "palette.cycle",
                  "-", "palette.sortHue", "palette.sortLightness", "palette.reverse", "palette.snap555",
                  "palette.snap565", "palette.unused", "-", "palette.load", "palette.save", "-",
                  "palette.swap", "palette.next", "palette.previous"});
    actions.list(bar->addMenu(tr("Mas&k")),
                 {"tool.maskHue", "tool.maskColour", "mask.twin", "mask.carry", "-", "paint.mask",
                  "paint.art", "-", "mask.fill", "mask.clear", "mask.invert", "mask.grow", "mask.shrink", "-",
                  "region.add", "region.rename", "region.remove", "region.next"});
    QMenu* team = actions.list(bar->addMenu(tr("&Team")),
                               {"team.add", "team.rename", "team.recolour", "team.remove", "team.next", "-",
                                "team.suggest", "team.ramps", "team.usual", "team.load", "-"});
    QMenu* rules = team->addMenu(tr("Rule"));
    for (const char* id : TeamActions::ruleIds)
        actions.list(rules, {id});
    actions.list(team, {"mask.repaint", "-", "teams.scenery", "problems.next", "problems.mend"});

    actions.list(bar->addMenu(tr("Pr&oject")),
                 {"project.open", "project.close", "-", "project.build", "project.follow", "project.cancel",
                  "-", "project.teams", "project.palette", "project.display", "-", "project.ownTeams",
                  "project.noTeams", "project.noPalette", "-", "project.undo"});

    QMenu* view =
        actions.list(bar->addMenu(tr("&View")),
                     {"view.art", "view.mask", "view.both", "-", "view.tileGrid", "view.pixelGrid",
                      "view.onion", "view.aids", "view.strip", "view.markers", "-", "view.mirrorAcross",
                      "view.mirrorDown", "view.wrap", "-", "map.grid", "map.dim", "map.collision", "-"});
    actions.list(view->addMenu(tr("&Zoom")),
                 {"view.zoomIn", "view.zoomOut", "view.fit", "-", "view.zoom1", "view.zoom2", "view.zoom4",
                  "view.zoom8", "view.zoom16", "view.zoom32"});
    actions.list(view->addMenu(tr("&Display")),
                 {"preview.8", "preview.16", "preview.24", "preview.32", "-", "preview.play",
                  "preview.settings", "preview.lab", "preview.fullScreen", "preview.console", "-",
                  "scene.overlays", "scene.graph", "scene.uncapped", "scene.keep"});
    actions.list(view->addMenu(tr("&Panels")),
                 {"dock.palette", "dock.project", "dock.preview", "dock.teams", "dock.problems",
                  "dock.timeline", "dock.tiles", "dock.layers", "dock.properties", "dock.minimap",
                  "dock.inspector", "dock.items", "dock.history", "-", "item.inspect", "dock.reset"});
    actions.list(view, {"-", "view.nextTab", "view.previousTab", "-", "view.lightTheme"});
    actions.list(bar->addMenu(tr("Help")), {"help.find", "help.about"});

    const auto follow = [bar, map, &actions] {
        showWhatApplies(bar, actions);
        // Even while it is hidden, it would take Alt+M from the timeline.
        map->setTitle(map->menuAction()->isVisible() ? tr("&Map") : tr("Map"));
    };
    QObject::connect(&actions, &Actions::modeChanged, bar, follow);
    follow();
}

QToolBar* Menus::makeToolbox(const Actions& actions)
{
    auto* toolbox = new QToolBar(tr("Tools"));
    toolbox->setObjectName("toolbox");
    toolbox->setMovable(false);
    toolbox->toggleViewAction()->setVisible(false);
    const auto addGroup = [&](const std::vector<const char*>& ids) {
        auto* group = new QWidget;
        auto* grid = new QGridLayout(group);
        grid->setContentsMargins({});
        grid->setSpacing(1);
        for (const char* id : ids)
            grid->addWidget(actionButton(actions[id]), grid->count() / 2, grid->count() % 2);
        const std::array parts{toolbox->addWidget(group), toolbox->addSeparator()};
        const auto follow = [&actions, parts, first = actions[*ids.begin()]] {
            for (QAction* part : parts)
                part->setVisible(actions.mode() == Mode::Nothing ? actions.suits(first)
                                                                 : actions.applies(first));
        };
        QObject::connect(&actions, &Actions::modeChanged, toolbox, follow);
        follow();
    };
    addGroup({"map.stamp", "map.terrain", "map.eraser", "map.fill", "map.rectangle", "map.ellipse"});
    addGroup({"map.select", "map.wand", "map.same"});
    addGroup({"map.objects", "map.addRectangle", "map.addEllipse", "map.addPoint", "map.addPolygon",
              "map.addTile", "map.place"});
    addGroup({"tool.pencil", "tool.eraser", "tool.fill", "tool.picker", "tool.spray", "tool.gradient"});
    addGroup({"tool.line", "tool.text", "tool.rectangle", "tool.ellipse", "tool.contour", "tool.polygon"});
    addGroup({"tool.selectRectangle", "tool.selectEllipse", "tool.lasso", "tool.wand"});
    addGroup({"tool.move", "tool.marker", "tool.hand", "tool.zoom"});
    addGroup(std::vector{"tool.maskHue", "tool.maskColour"});
    addGroup({"view.mirrorAcross", "view.mirrorDown", "view.wrap", "view.strip", "view.tileGrid",
              "view.pixelGrid"});
    addGroup(std::vector{"map.pixels", "map.grid"});
    addGroup({DesignActions::addIds.begin(), DesignActions::addIds.end()});
    addGroup({"texture.bake"});
    return toolbox;
}

} // namespace tabard
