#include "widgets/shell/studio.h"

#include "widgets/canvas/canvas.h"
#include "widgets/controls/parts.h"
#include "widgets/map/map_actions.h"
#include "widgets/map/map_tool_actions.h"
#include "widgets/map/minimap.h"
#include "widgets/map/new_map_actions.h"
#include "widgets/map/properties_panel.h"
#include "widgets/map/tiles_panel.h"
#include "widgets/palette/palette_panel.h"
#include "widgets/preview/preview_panel.h"
#include "widgets/problems/problems_panel.h"
#include "widgets/project/project_panel.h"
#include "widgets/scene/design_actions.h"
#include "widgets/scene/inspector.h"
#include "widgets/scene/item_list.h"
#include "widgets/scene/stage.h"
#include "widgets/shell/document_tabs.h"
#include "widgets/shell/history_panel.h"
#include "widgets/shell/menus.h"
#include "widgets/teams/teams_panel.h"
#include "widgets/timeline/timeline_panel.h"
#include "widgets/timeline/timeline_view.h"
#include "widgets/tools/tool_options.h"

#include <QDockWidget>
#include <QSettings>
#include <QToolBar>

namespace tabard {
namespace {

constexpr std::array docksKeys{"spriteDocks", "mapDocks", "sceneDocks", "textureDocks"};

} // namespace

Studio::Studio(Editor& editor, FileActions& files, Canvas* canvas) : editor_(editor)
{
    setWindowFlags(Qt::Widget);
    setDockOptions(AllowTabbedDocks);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    addSpriteDocks(files);
    MapToolActions::addTo(editor);
    addCentre(files, canvas);
    editor.actions.add({"dock.reset", tr("Put the Panels Back")}, [this] {
        restoreState(usualDocks_.at(kind_));
        showProject();
    });
    addMapDocks(canvas);
    addDesignParts(files, canvas);
    for (const char* id : {"edit.undo", "edit.redo", "file.save", "file.saveAs", "file.close", "view.nextTab",
                           "view.previousTab", "dock.preview", "dock.history", "dock.reset", "preview.8",
                           "preview.16", "preview.24", "preview.32", "preview.play", "preview.screenshot",
                           "preview.settings", "preview.fullScreen", "preview.console"})
        for (const Modes& modes : {Actions::mapModes(), Actions::designModes()})
            editor.actions.extend(id, modes);
    editor.actions.extend("dock.problems", Actions::designModes());
    for (const char* id : {"dock.palette", "dock.preview", "dock.teams"})
        dock(id)->raise();
    addToolBar(Qt::LeftToolBarArea, Menus::makeToolbox(editor.actions));
    for (QWidget* holder : findChildren<TimelineView*>())
        editor.actions.bindCanvasKeys(holder);
    editor.actions.bindCanvasKeys(canvas);

    connect(&editor.actions, &Actions::modeChanged, this, &Studio::followMode);
    connect(&editor.project, &OpenProject::opened, this, [this] {
        // After the docks have been restored.
        QTimer::singleShot(0, this, [this] {
            showProject();
            if (kind_ == Sprites)
                dock("dock.project")->raise();
        });
    });
    followMode();
}

void Studio::addCentre(FileActions& files, Canvas* canvas)
{
    const Actions& actions = editor_.actions;
    auto* tabRow = new QFrame;
    tabRow->setProperty("role", "tabs");
    auto* views = new QWidget;
    views->setLayout(row({quietLabel(tr("Show")),
                          segmented({actions["view.art"], actions["view.mask"], actions["view.both"]})}));
    QBoxLayout* line = row({new DocumentTabs(editor_, files), views});
    line->setStretch(0, 1);
    line->setContentsMargins(0, 0, panelMargin, 0);
    tabRow->setLayout(line);
    auto* options = new ToolOptions(editor_);
    QWidget* mapOptions = MapToolActions::makeOptions(editor_);
    auto* centre = new QWidget;
    centre->setLayout(column({tabRow, options, mapOptions, canvas}));
    centre->layout()->setSpacing(0);
    setCentralWidget(centre);
    mapOptions->hide();
    connect(&actions, &Actions::modeChanged, this, [=, this] {
        const Mode mode = editor_.mode();
        views->setVisible(mode <= Mode::Sprite);
        options->setVisible(mode <= Mode::Sprite || mode == Mode::TilePixels);
        mapOptions->setVisible(mode == Mode::Tiles || mode == Mode::Objects);
    });
}

void Studio::addSpriteDocks(FileActions& files)
{
    constexpr auto left = Qt::LeftDockWidgetArea;
    constexpr auto right = Qt::RightDockWidgetArea;
    auto* timeline = new TimelinePanel(editor_);
    QDockWidget* palette =
        addDock(left, {"dock.palette", tr("Palette"), nullptr, "F6"}, new PalettePanel(editor_));
    QDockWidget* project =
        addDock(left, {"dock.project", tr("Project"), nullptr, "Shift+F6", {}, ActionScope::Always},
                new ProjectPanel(editor_, files));
    tabifyDockWidget(palette, project);
    addDock(right, {"dock.preview", tr("Preview"), nullptr, "F7"}, new PreviewPanel(editor_, files));
    QDockWidget* teams = addDock(right, {"dock.teams", tr("Teams"), nullptr, "F9"}, new TeamsPanel(editor_));
    addDock(Qt::BottomDockWidgetArea,
            {"dock.timeline", tr("Timeline"), nullptr, "Tab", {}, ActionScope::Canvas}, timeline)
        ->setTitleBarWidget(new QWidget);
    QDockWidget* history =
        addDock(right, {"dock.history", tr("History"), nullptr, "F10"}, new HistoryPanel(editor_.workspace));
    auto* problemList = new ProblemsPanel(editor_);
    QDockWidget* problems = addDock(right, {"dock.problems", tr("Problems"), nullptr, "F11"}, problemList);
    connect(problemList, &ProblemsPanel::titleChanged, problems, &QWidget::setWindowTitle);
    tabifyDockWidget(teams, problems);
    tabifyDockWidget(problems, history);

    project->hide();
    history->hide();
}

void Studio::addMapDocks(Canvas* canvas)
{
    const auto add = [this](Qt::DockWidgetArea area, ActionSpec spec, QWidget* panel, const char* beside) {
        spec.scope = ActionScope::Map;
        QDockWidget* added = addDock(area, spec, panel);
        if (beside)
            tabifyDockWidget(dock(beside), added);
        added->hide();
    };
    auto* properties = new PropertiesPanel(editor_);
    new MapActions(editor_, *properties);
    new NewMapActions(editor_);
    QBoxLayout* buttons = row({});
    for (const char* id : {"layer.add", "layer.objects", "layer.image"})
        buttons->addWidget(actionButton(editor_.actions[id]));
    buttons->addStretch();
    buttons->addWidget(actionButton(editor_.actions["map.dim"]));
    buttons->setContentsMargins(4, 2, 4, 2);
    auto* layers = new QWidget;
    layers->setLayout(column({new TimelineView(editor_, true), buttons}));
    layers->layout()->setSpacing(0);
    add(Qt::LeftDockWidgetArea, {"dock.tiles", tr("Tiles"), nullptr, "F4"}, new TilesPanel(editor_),
        "dock.palette");
    add(Qt::LeftDockWidgetArea, {"dock.layers", tr("Layers"), nullptr, "F3"}, layers, nullptr);
    add(Qt::RightDockWidgetArea, {"dock.properties", tr("Properties"), nullptr, "F9"}, properties,
        "dock.teams");
    add(Qt::RightDockWidgetArea, {"dock.minimap", tr("Minimap"), nullptr, "F11"},
        new Minimap(editor_, *canvas), "dock.preview");
}

void Studio::addDesignParts(FileActions& files, Canvas* canvas)
{
    auto* inspector = new Inspector(editor_);
    auto* actions = new DesignActions(editor_, files, *inspector);
    auto* stage = new Stage(editor_);
    QWidget* options = actions->makeOptions();
    for (QWidget* part : {options, static_cast<QWidget*>(stage)}) {
        centralWidget()->layout()->addWidget(part);
        part->hide();
    }
    connect(stage, &Stage::filesDropped, actions,
            [actions](const std::vector<Path>& dropped, Point at) { actions->addFiles(dropped, at); });
    connect(&editor_.actions, &Actions::modeChanged, this, [=, this] {
        const bool design = editor_.workspace.design() != nullptr;
        canvas->setVisible(!design);
        canvas->setFocusProxy(design ? stage : nullptr);
        stage->setVisible(design);
        options->setVisible(design);
    });
    // What an empty scene needs first.
    connect(&editor_.workspace, &Workspace::documentAdded, this, [this] {
        if (const Scene* scene = editor_.workspace.active()->scene(); scene && restored_)
            dock(scene->items.empty() && editor_.project.current() ? "dock.project" : "dock.items")->raise();
    });
    QBoxLayout* buttons = row({Stretch{}});
    for (const char* id : {"item.open", "item.raise", "item.lower", "item.duplicate", "item.remove"})
        buttons->addWidget(actionButton(editor_.actions[id]));
    buttons->setContentsMargins(4, 0, 4, 2);
    auto* items = new QWidget;
    items->setLayout(column({new ItemList(editor_), buttons}));
    items->layout()->setSpacing(0);
    addDock(Qt::LeftDockWidgetArea,
            {"dock.inspector", tr("Inspector"), nullptr, "F9", {}, ActionScope::SceneOrTexture}, inspector)
        ->hide();
    addDock(Qt::RightDockWidgetArea, {"dock.items", tr("Items"), nullptr, "F3", {}, ActionScope::Scene},
            items);
    tabifyDockWidget(dock("dock.teams"), dock("dock.items"));
    dock("dock.items")->hide();
}

QDockWidget* Studio::addDock(Qt::DockWidgetArea area, const ActionSpec& spec, QWidget* panel)
{
    auto* dock = new QDockWidget(spec.text);
    dock->setObjectName(spec.id);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    dock->setWidget(panel);
    addDockWidget(area, dock);
    // Behind another's tab, it comes to the front rather than closing.
    editor_.actions.addChecked(
        spec,
        [dock] {
            dock->setVisible(dock->isHidden() || dock->visibleRegion().isEmpty());
            dock->raise();
        },
        dock, &QDockWidget::visibilityChanged, [dock] { return !dock->isHidden(); });
    return dock;
}

QDockWidget* Studio::dock(const char* id) const
{
    return findChild<QDockWidget*>(id);
}

void Studio::showEvent(QShowEvent* /*event*/)
{
    if (!restored_)
        QTimer::singleShot(0, this, &Studio::restoreDocks);
}

void Studio::restoreDocks()
{
    if (std::exchange(restored_, true))
        return;
    usualDocks_[0] = saveState();
    for (std::size_t n = 0; n < docks_.size(); ++n)
        docks_.at(n) = QSettings().value(docksKeys.at(n)).toByteArray();
    if (!docks_[0].isEmpty())
        restoreState(docks_[0]);
    followMode();
}

void Studio::rememberDocks()
{
    // The docks have real sizes only once they have been shown.
    if (!restored_)
        return;
    docks_.at(kind_) = saveState();
    for (std::size_t n = 0; n < docks_.size(); ++n)
        QSettings().setValue(docksKeys.at(n), docks_.at(n));
}

void Studio::showProject()
{
    if (editor_.project.current())
        dock("dock.project")->show();
}

void Studio::arrange(Kind kind)
{
    const auto each = [this](std::initializer_list<const char*> ids, void (QWidget::*act)()) {
        for (const char* id : ids)
            (dock(id)->*act)();
    };
    each({"dock.timeline", "dock.teams"}, &QWidget::hide);
    if (kind == Maps) {
        dock("dock.problems")->hide();
        each({"dock.tiles", "dock.layers", "dock.properties", "dock.minimap"}, &QWidget::show);
        each({"dock.tiles", "dock.preview"}, &QWidget::raise);
        resizeDocks({dock("dock.tiles")}, {286}, Qt::Horizontal);
        resizeDocks({dock("dock.tiles"), dock("dock.layers")}, {height() * 2 / 3, height() / 3},
                    Qt::Vertical);
        return;
    }
    dock("dock.palette")->hide();
    tabifyDockWidget(dock("dock.items"), dock("dock.project"));
    each({"dock.inspector", "dock.project"}, &QWidget::show);
    dock("dock.items")->setVisible(kind == Scenes);
    dock(kind == Scenes ? "dock.items" : "dock.problems")->raise();
    resizeDocks({dock("dock.inspector")}, {290}, Qt::Horizontal);
    resizeDocks({dock("dock.preview"), dock("dock.problems")}, {height() * 3 / 5, height() * 2 / 5},
                Qt::Vertical);
}

void Studio::followMode()
{
    const Mode mode = editor_.mode();
    centralWidget()->setEnabled(mode != Mode::Nothing);
    for (const QDockWidget* each : findChildren<QDockWidget*>())
        each->widget()->setEnabled(mode != Mode::Nothing || each == dock("dock.project"));
    const Kind kind = mode == Mode::Scene       ? Scenes
                      : mode == Mode::Texture   ? Textures
                      : editor_.workspace.map() ? Maps
                                                : Sprites;
    if (restored_ && kind != kind_) {
        docks_.at(std::exchange(kind_, kind)) = saveState();
        if (usualDocks_.at(kind).isEmpty()) {
            restoreState(usualDocks_[Sprites]);
            arrange(kind);
            usualDocks_.at(kind) = saveState();
        }
        if (!docks_.at(kind).isEmpty())
            restoreState(docks_.at(kind));
        showProject();
    }
    if (kind == Maps && restored_)
        dock(mode == Mode::TilePixels ? "dock.palette" : "dock.tiles")->raise();
}

} // namespace tabard
