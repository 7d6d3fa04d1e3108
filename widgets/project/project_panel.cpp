#include "widgets/project/project_panel.h"

#include "core/io/option_syntax.h"
#include "widgets/controls/parts.h"
#include "widgets/project/asset_list.h"
#include "widgets/project/export_list.h"
#include "widgets/project/project_actions.h"
#include "widgets/workspace/bridge.h"

#include <QApplication>
#include <QKeyEvent>
#include <QListView>
#include <QPainter>
#include <QProgressBar>
#include <QStyledItemDelegate>

namespace tabard {
namespace {

/// A file's name, and its folder in a dimmer colour beneath it.
class AssetDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem item = option;
        initStyleOption(&item, index);
        const QStyle* style = option.widget->style();
        const QRect area =
            style->subElementRect(QStyle::SE_ItemViewItemText, &item, option.widget).adjusted(3, 0, 0, 0);
        const QString name = std::exchange(item.text, {});
        const QString folder = index.data(AssetList::folderRole).toString();
        style->drawControl(QStyle::CE_ItemViewItem, &item, painter, option.widget);
        const auto draw = [&](const QString& text, QPalette::ColorRole role, int shift) {
            painter->setPen(QApplication::palette().color(role));
            painter->drawText(area.translated(0, shift), Qt::AlignVCenter,
                              option.fontMetrics.elidedText(text, Qt::ElideMiddle, area.width()));
        };
        const int half = folder.isEmpty() ? 0 : option.fontMetrics.height() / 2;
        draw(name, QPalette::Text, -half);
        draw(folder, QPalette::PlaceholderText, half);
    }
};

/// Letters search it and Home goes to its top, rather than acting on the document.
class FileList : public QListView {
protected:
    bool event(QEvent* event) override
    {
        if (const auto* key =
                event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
            key && key->modifiers() == Qt::NoModifier &&
            (key->key() < Qt::Key_F1 || key->key() > Qt::Key_F35)) {
            event->accept();
            return true;
        }
        return QListView::event(event);
    }
};

void styleList(QListView* list)
{
    list->setProperty("role", "list");
    list->setFrameShape(QFrame::NoFrame);
    list->setUniformItemSizes(true);
    list->setTextElideMode(Qt::ElideMiddle);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setVerticalScrollMode(QListView::ScrollPerPixel);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    list->setMinimumHeight(48);
}

} // namespace

ProjectPanel::ProjectPanel(Editor& editor, FileActions& files)
    : editor_(editor), builder_(new Builder(editor, files.saver(), this)),
      assets_(new AssetList(editor, devicePixelRatioF(), this)),
      exports_(described(new ExportList(editor, files, *builder_), "project.exports",
                         tr("What Build makes. Double-click one to change it; Del removes it"))),
      empty_(new QWidget), body_(new QWidget), name_(headingLabel(QString())), shared_(noteLabel()),
      noAssets_(noteLabel(
          tr("No sprites yet. Save one in the project's folder, with Tabard or any other program."))),
      noExports_(noteLabel(tr("Export a sprite (Ctrl+E) to add it to the build."))), problem_(noteLabel()),
      mend_(described(new QPushButton, "project.mend", tr("Asks first, and then builds again"))),
      progressRow_(new QWidget)
{
    ProjectActions::addTo(editor, *builder_);
    const Actions& actions = editor.actions;
    auto* open = described(new QPushButton(tr("Choose a Folder…")), "project.choose",
                           actions["project.open"]->toolTip());
    connect(open, &QPushButton::clicked, actions["project.open"], &QAction::trigger);
    empty_->setLayout(column(
        {noteLabel(
             tr("A project is a folder of sprites that share teams, and whose exports one key makes again.")),
         open, Stretch{}}));

    auto* progress = described(new QProgressBar, "project.progress", tr("Exports made so far"));
    progress->setTextVisible(false);
    progress->setFixedHeight(8);
    auto* cancel = described(new QToolButton, "project.stop", actions["project.cancel"]->toolTip());
    cancel->setText(tr("Cancel"));
    progressRow_->setLayout(row({progress, cancel}));
    connect(cancel, &QToolButton::clicked, builder_, &Builder::cancel);
    connect(builder_, &Builder::progressed, this, [this, progress](int done, int all) {
        progress->setRange(0, all);
        progress->setValue(done);
        progressRow_->show();
    });

    styleList(exports_);
    exports_->setIconSize({14, 14});
    name_->setTextFormat(Qt::PlainText);
    name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    problem_->setObjectName("project.problem");
    problem_->setProperty("role", "problem");
    QWidget* assets = makeAssets(files);
    QBoxLayout* heading =
        row({headingLabel(tr("Exports")), Stretch{}, actionButton(actions["project.follow"]),
             actionButton(actions["project.build"])});
    heading->setSpacing(0);
    QBoxLayout* parts = column(
        {name_, shared_, noAssets_, assets, heading, noExports_, exports_, progressRow_, problem_, mend_});
    parts->setSpacing(4);
    parts->setStretchFactor(assets, 3);
    parts->setStretchFactor(exports_, 2);
    body_->setLayout(parts);
    setLayout(column({empty_, body_}, panelMargin));

    connect(exports_, &ExportList::refreshed, this, &ProjectPanel::refresh);
    connect(exports_, &QListWidget::currentRowChanged, this, &ProjectPanel::refresh);
    connect(mend_, &QPushButton::clicked, this, [this] {
        if (const BuildStep* step = exports_->failure())
            builder_->askToMend(*step);
    });
    refresh();
}

QWidget* ProjectPanel::makeAssets(FileActions& files)
{
    auto* view = described(new FileList, "project.assets",
                           tr("The project's files. Double-click one to open it, or drag it onto a scene"));
    styleList(view);
    view->setModel(assets_);
    view->setDragDropMode(QListView::DragOnly);
    view->setItemDelegate(new AssetDelegate(view));
    view->setIconSize({AssetList::thumbnailSide, AssetList::thumbnailSide});
    view->setContextMenuPolicy(Qt::ActionsContextMenu);
    const auto withFile = [this, view](const std::function<void(const Path&)>& use) {
        return [=, this] {
            if (view->currentIndex().isValid())
                use(assets_->fileAt(view->currentIndex().row()));
        };
    };
    const auto open = withFile([&files](const Path& file) { files.open({file}); });
    connect(view, &QListView::activated, this, open);
    view->addAction(tr("Open"), this, open);
    view->addAction(tr("Cut It Another Way…"), this,
                    withFile([&files](const Path& file) { files.cutAgain(file); }));
    const auto showActive = [this, view] {
        const DocumentPtr& document = editor_.workspace.active();
        for (int number = 0; document && document->origin && number < assets_->rowCount({}); ++number)
            if (assets_->fileAt(number) == document->origin->file())
                view->setCurrentIndex(assets_->index(number));
    };
    connect(&editor_.workspace, &Workspace::activeChanged, view, showActive);
    connect(assets_, &AssetList::modelReset, view, showActive);
    view->addAction(tr("Forget Its Slicing, Mask and Teams"), this, withFile([this](const Path& file) {
                        editor_.project.change(editor_.project.current()->folder, [file](Project& project) {
                            project.assets.erase(project.relative(file));
                        });
                    }));
    return view;
}

void ProjectPanel::refresh()
{
    const ProjectPtr& project = editor_.project.current();
    empty_->setVisible(!project);
    body_->setVisible(project != nullptr);
    if (!project)
        return;
    name_->setText(displayed(project->folder.filename()));
    name_->setToolTip(asRichText(displayed(project->folder)));
    QStringList shared;
    if (!project->teams.empty())
        shared << tr("%n team(s)", nullptr, static_cast<int>(project->teams.size()));
    if (project->palette)
        shared << tr("%n colour(s)", nullptr, project->palette->size());
    if (const auto& display = project->display)
        shared << toQt(syntax::format().spell(display->format));
    setNote(shared_, shared.join(" · "));
    noAssets_->setVisible(editor_.project.files().assets.empty());
    noExports_->setVisible(project->exports.empty());
    exports_->setVisible(!project->exports.empty());
    if (!builder_->running())
        progressRow_->hide();

    const BuildStep* failed = exports_->failure();
    auto error = editor_.project.problem();
    if (error)
        error->file = pathText(pathFromText(error->file).filename());
    error = error || !failed ? error : failed->error;
    setNote(problem_, error ? translated(*error) : QString());
    mend_->setVisible(failed && failed->outcome > BuildStep::Outcome::Failed);
    mend_->setText(failed && failed->outcome == BuildStep::Outcome::Outside ? tr("Allow the Place…")
                                                                            : tr("Replace…"));
}

} // namespace tabard
