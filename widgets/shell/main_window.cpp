#include "widgets/shell/main_window.h"

#include "widgets/canvas/canvas.h"
#include "widgets/controls/parts.h"
#include "widgets/palette/palette_panel.h"
#include "widgets/preview/preview_panel.h"
#include "widgets/problems/problems_panel.h"
#include "widgets/project/project_panel.h"
#include "widgets/shell/document_tabs.h"
#include "widgets/shell/history_panel.h"
#include "widgets/shell/menus.h"
#include "widgets/shell/shell_actions.h"
#include "widgets/shell/start_page.h"
#include "widgets/shell/status_bar.h"
#include "widgets/sprite/selection_actions.h"
#include "widgets/sprite/sprite_actions.h"
#include "widgets/teams/teams_panel.h"
#include "widgets/timeline/timeline_panel.h"
#include "widgets/timeline/timeline_view.h"
#include "widgets/tools/tool_actions.h"
#include "widgets/tools/tool_options.h"
#include "widgets/workspace/bridge.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>

namespace tabard {
namespace {

constexpr auto docksKey = "docks";
constexpr auto geometryKey = "geometry";

std::vector<Path> droppedFiles(const QMimeData& data)
{
    std::vector<Path> files;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            files.push_back(toPath(url.toLocalFile()));
    return files;
}

} // namespace

MainWindow::MainWindow(Workspace& workspace)
    : editor_(this, workspace), files_(editor_), recovery_(workspace), reloader_(editor_)
{
    ToolActions::addTo(editor_);
    ShellActions::addTo(editor_);
    SpriteActions::addTo(editor_);
    new SelectionActions(editor_);
    auto* canvas = new Canvas(editor_);
    auto* pages = new QStackedWidget;
    pages->addWidget(makeStudio(canvas));
    pages->insertWidget(0, new StartPage(editor_, files_));
    pages->setCurrentIndex(0);
    setCentralWidget(pages);
    setStatusBar(new StatusBar(editor_, *canvas));
    Menus::fill(menuBar(), editor_.actions, files_);
    setFocusProxy(canvas);
    setAcceptDrops(true);

    connect(&workspace, &Workspace::aboutToAct, canvas, [this, canvas] {
        if (const QWidget* field = focusWidget(); field && field->testAttribute(Qt::WA_InputMethodEnabled))
            canvas->setFocus();
    });
    // The mask tools would do nothing on an empty sprite, and surprise on a fresh sheet.
    connect(&workspace, &Workspace::documentAdded, canvas, [this] { editor_.state.setView(MaskView::Art); });
    const auto showPage = [this, &workspace, pages] {
        const bool working = workspace.active() || editor_.project.current();
        pages->setCurrentIndex(working ? 1 : 0);
        studio_->centralWidget()->setEnabled(workspace.active() != nullptr);
        for (const QDockWidget* dock : studio_->findChildren<QDockWidget*>())
            dock->widget()->setEnabled(workspace.active() || dock->objectName() == "dock.project");
        if (working && !std::exchange(studioShown_, true))
            QTimer::singleShot(0, this, &MainWindow::restoreDocks);
    };
    connect(&workspace, &Workspace::activeChanged, pages, [&workspace, showPage, canvas] {
        showPage();
        if (workspace.active())
            canvas->setFocus();
    });
    connect(&editor_.project, &OpenProject::changed, pages, showPage);
    connect(&editor_.project, &OpenProject::opened, pages, [this, showPage] {
        showPage();
        // After the docks have been restored.
        QTimer::singleShot(0, this, [dock = studio_->findChild<QDockWidget*>("dock.project")] {
            dock->show();
            dock->raise();
        });
    });
    connect(&workspace, &Workspace::documentsChanged, pages, [this] {
        const DocumentPtr& document = editor_.workspace.active();
        setWindowTitle(document ? DocumentTabs::titleOf(*document) + " — Tabard" : "Tabard");
    });
}

// The panels hold references to the members, so they go first.
MainWindow::~MainWindow()
{
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    hide();
    delete statusBar();
    delete centralWidget();
}

void MainWindow::showFitted()
{
    constexpr QSize usual(1440, 900);
    const QSize room = screen()->availableSize();
    resize(usual.boundedTo(room));
    // The window's frame needs room too.
    if (restoreGeometry(QSettings().value(geometryKey).toByteArray()) ||
        (room.width() > usual.width() && room.height() > usual.height() + 50))
        show();
    else
        showMaximized();
}

QMainWindow* MainWindow::makeStudio(Canvas* canvas)
{
    auto* studio = new QMainWindow(this, Qt::Widget);
    studio->setWindowFlags(Qt::Widget);
    studio->setDockOptions(AllowTabbedDocks);
    studio->setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);

    auto* tabRow = new QFrame;
    tabRow->setProperty("role", "tabs");
    const Actions& actions = editor_.actions;
    tabRow->setLayout(row({new DocumentTabs(editor_, files_), quietLabel(tr("Show")),
                           segmented({actions["view.art"], actions["view.mask"], actions["view.both"]})}));
    static_cast<QBoxLayout*>(tabRow->layout())->setStretch(0, 1);
    tabRow->layout()->setContentsMargins(0, 0, panelMargin, 0);
    auto* centre = new QWidget;
    centre->setLayout(column({tabRow, new ToolOptions(editor_), canvas}));
    centre->layout()->setSpacing(0);
    studio->setCentralWidget(centre);
    studio->addToolBar(Qt::LeftToolBarArea, Menus::makeToolbox(editor_.actions));

    auto* timeline = new TimelinePanel(editor_);
    QDockWidget* palette = addDock(studio, Qt::LeftDockWidgetArea,
                                   {"dock.palette", tr("Palette"), nullptr, "F6"}, new PalettePanel(editor_));
    QDockWidget* project =
        addDock(studio, Qt::LeftDockWidgetArea,
                {"dock.project", tr("Project"), nullptr, "Shift+F6", {}, ActionScope::Always},
                new ProjectPanel(editor_, files_));
    studio->tabifyDockWidget(palette, project);
    project->hide();
    addDock(studio, Qt::RightDockWidgetArea, {"dock.preview", tr("Preview"), nullptr, "F7"},
            new PreviewPanel(editor_));
    QDockWidget* teams = addDock(studio, Qt::RightDockWidgetArea, {"dock.teams", tr("Teams"), nullptr, "F9"},
                                 new TeamsPanel(editor_));
    addDock(studio, Qt::BottomDockWidgetArea,
            {"dock.timeline", tr("Timeline"), nullptr, "Tab", {}, ActionScope::Canvas}, timeline)
        ->setTitleBarWidget(new QWidget);

    QDockWidget* history =
        addDock(studio, Qt::RightDockWidgetArea, {"dock.history", tr("History"), nullptr, "F10"},
                new HistoryPanel(editor_.workspace));
    auto* problemList = new ProblemsPanel(editor_);
    QDockWidget* problems = addDock(studio, Qt::RightDockWidgetArea,
                                    {"dock.problems", tr("Problems"), nullptr, "F11"}, problemList);
    connect(problemList, &ProblemsPanel::titleChanged, problems, &QWidget::setWindowTitle);
    studio->tabifyDockWidget(teams, problems);
    studio->tabifyDockWidget(problems, history);
    teams->raise();
    history->hide();

    editor_.actions.add({"dock.reset", tr("Put the Panels Back")},
                        [this] { studio_->restoreState(usualDocks_); });
    studio_ = studio;
    editor_.actions.bindCanvasKeys(canvas);
    editor_.actions.bindCanvasKeys(timeline->view());
    return studio;
}

void MainWindow::restoreDocks()
{
    usualDocks_ = studio_->saveState();
    if (const QByteArray saved = QSettings().value(docksKey).toByteArray(); !saved.isEmpty())
        studio_->restoreState(saved);
}

QDockWidget* MainWindow::addDock(QMainWindow* studio, Qt::DockWidgetArea area, const ActionSpec& spec,
                                 QWidget* panel)
{
    auto* dock = new QDockWidget(spec.text);
    dock->setObjectName(spec.id);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    dock->setWidget(panel);
    studio->addDockWidget(area, dock);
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

void MainWindow::closeEvent(QCloseEvent* event)
{
    emit editor_.workspace.aboutToAct();
    QSettings().setValue(geometryKey, saveGeometry());
    // The docks have real sizes only once they have been shown.
    if (studioShown_)
        QSettings().setValue(docksKey, studio_->saveState());
    if (mayClose_ || std::ranges::none_of(editor_.workspace.documents(), &Document::modified))
        return;
    event->ignore();
    files_.prepareToQuit([this] {
        mayClose_ = true;
        QTimer::singleShot(0, this, &QWidget::close);
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedFiles(*event->mimeData()).empty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // A file manager may take an accepted move as leave to delete the original.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    files_.open(droppedFiles(*event->mimeData()));
}

} // namespace tabard
