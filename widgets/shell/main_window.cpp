#include "widgets/shell/main_window.h"

#include "widgets/canvas/canvas.h"
#include "widgets/shell/document_tabs.h"
#include "widgets/shell/menus.h"
#include "widgets/shell/shell_actions.h"
#include "widgets/shell/start_page.h"
#include "widgets/shell/status_bar.h"
#include "widgets/shell/studio.h"
#include "widgets/sprite/selection_actions.h"
#include "widgets/sprite/sprite_actions.h"
#include "widgets/tools/tool_actions.h"
#include "widgets/workspace/bridge.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMimeData>
#include <QScopeGuard>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>

namespace tabard {
namespace {

constexpr auto geometryKey = "geometry";

} // namespace

MainWindow::MainWindow(Workspace& workspace)
    : editor_(this, workspace), files_(editor_), recovery_(workspace), reloader_(editor_, files_.maps())
{
    // Under a style sheet, each widget is styled again whenever it or a parent is put into a layout.
    const QScopeGuard restyle([sheet = qApp->styleSheet()] { qApp->setStyleSheet(sheet); });
    qApp->setStyleSheet({});
    ToolActions::addTo(editor_);
    ShellActions::addTo(editor_);
    SpriteActions::addTo(editor_);
    new SelectionActions(editor_);
    auto* canvas = new Canvas(editor_);
    auto* pages = new QStackedWidget;
    studio_ = new Studio(editor_, files_, canvas);
    pages->addWidget(studio_);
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
        pages->setCurrentIndex(workspace.active() || editor_.project.current() ? 1 : 0);
    };
    connect(&workspace, &Workspace::activeChanged, pages, [&workspace, showPage, canvas] {
        showPage();
        if (workspace.active())
            canvas->setFocus();
    });
    connect(&editor_.project, &OpenProject::changed, pages, showPage);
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

void MainWindow::closeEvent(QCloseEvent* event)
{
    emit editor_.workspace.aboutToAct();
    QSettings().setValue(geometryKey, saveGeometry());
    studio_->rememberDocks();
    if (mayClose_ || std::ranges::none_of(editor_.workspace.documents(), &Document::modified))
        return;
    event->ignore();
    files_.prepareToQuit([this] {
        mayClose_ = true;
        QTimer::singleShot(0, this, &QWidget::close);
    });
}

void MainWindow::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && editor_.workspace.busy())
        editor_.workspace.cancel();
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!localFiles(*event->mimeData()).empty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // A file manager may take an accepted move as leave to delete the original.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    files_.open(localFiles(*event->mimeData()));
}

} // namespace tabard
