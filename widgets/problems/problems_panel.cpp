#include "widgets/problems/problems_panel.h"

#include "core/edit/fix_operations.h"
#include "core/render/design_checks.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/parts.h"
#include "widgets/workspace/bridge.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace tabard {

ProblemsPanel::ProblemsPanel(Editor& editor)
    : editor_(editor), job_(editor.workspace.jobs(), this),
      list_(described(new QListWidget, "problems.list", tr("Click a problem to go to it"))),
      empty_(noteLabel(tr(
          "No problems. Keys, masks and teams are checked after each edit, in the preview's pixel format."))),
      fix_(described(new QPushButton, "problems.fix",
                     tr("Mends it, as a step that can be undone (Alt+Return)")))
{
    list_->setProperty("role", "list");
    list_->setFrameShape(QFrame::NoFrame);
    list_->setWordWrap(true);
    list_->setTextElideMode(Qt::ElideNone);
    list_->setResizeMode(QListView::Adjust);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setVerticalScrollMode(QListView::ScrollPerPixel);
    list_->setFocusPolicy(Qt::TabFocus);
    fix_->setFocusPolicy(Qt::TabFocus);
    empty_->setAlignment(Qt::AlignTop);
    setLayout(column({empty_, list_, fix_}, panelMargin));

    editor.actions.add({"problems.next", tr("Go to the Next Problem"), nullptr, "Ctrl+F11"}, [this] {
        parentWidget()->show();
        parentWidget()->raise();
        if (list_->count() > 0)
            list_->setCurrentRow((list_->currentRow() + 1) % list_->count());
        goToCurrent();
    });
    editor.actions.add({"problems.mend", tr("Mend the Problem"), nullptr, "Alt+Return"},
                       [this] { fixCurrent(); });
    connect(list_, &QListWidget::currentRowChanged, this, &ProblemsPanel::goToCurrent);
    connect(list_, &QListWidget::clicked, this, &ProblemsPanel::goToCurrent);
    connect(fix_, &QPushButton::clicked, this, &ProblemsPanel::fixCurrent);
    connect(&editor.workspace, &Workspace::activeChanged, this, [this] {
        list({});
        checked_.reset();
    });
    connect(&editor.workspace, &Workspace::historyChanged, this, &ProblemsPanel::check);
    // A stroke needs the cores, and will make the answer stale.
    connect(&editor.workspace, &Workspace::spriteChanged, this, [this](const SpriteDiff& changes) {
        if (!changes.cels.empty() && !fresh_) {
            job_.cancel();
            checked_.reset();
        }
    });
    connect(&editor.assets, &AssetStore::changed, this, &ProblemsPanel::check);
    connect(&editor.state, &EditorState::displayChanged, this, &ProblemsPanel::check);
    connect(&editor.state, &EditorState::viewChanged, this, &ProblemsPanel::check);
    list({});
}

void ProblemsPanel::check()
{
    const DocumentPtr& document = editor_.workspace.active();
    const SpritePtr sprite = document && document->isSprite() ? document->current() : nullptr;
    const CheckOptions options{editor_.state.display().format, editor_.state.aids().vision};
    const SpritePtr last = checked_.lock();
    if (sprite && last && sprite->sharesAllWith(*last) && options == options_)
        return;
    job_.cancel();
    checked_ = sprite;
    options_ = options;
    fresh_ = false;
    showFix();
    if (editor_.workspace.design())
        listForDesign();
    if (!sprite)
        return;
    // A large sprite is checked once the artist rests.
    constexpr std::size_t quickPixels = 1 << 20;
    if (sprite->size.area() * sprite->frameCount() > quickPixels)
        job_.pause(Milliseconds(300));
    // Fixes may list millions of pixels, so the list is moved out rather than copied.
    using Found = Result<std::shared_ptr<std::vector<Problem>>>;
    job_.request(
        [sprite, options] {
            return withinMemory(
                [&] { return Found(std::make_shared<std::vector<Problem>>(checkSprite(sprite, options))); });
        },
        [this](const Found& found) {
            fresh_ = true;
            empty_->setText(found ? tr("No problems. Keys, masks and teams are checked after each edit, in "
                                       "the preview's pixel format.")
                                  : translated(found.error()));
            list(found ? std::move(**found) : std::vector<Problem>());
        });
}

void ProblemsPanel::listForDesign()
{
    const DocumentPtr document = editor_.workspace.active();
    const AssetsPtr assets = editor_.assets.of(document);
    if (!assets)
        return;
    job_.request([design = document->currentDesign(), assets] { return problemsOf(*design, *assets); },
                 [this, document](const std::vector<DesignProblem>& found) {
                     if (document != editor_.workspace.active())
                         return;
                     std::vector<Problem> problems;
                     items_.clear();
                     for (const auto& [item, text] : found) {
                         problems.push_back({.text = text, .error = true});
                         items_.push_back(item);
                     }
                     empty_->setText(tr("No problems. Every file and name leads somewhere."));
                     list(std::move(problems));
                 });
}

void ProblemsPanel::list(std::vector<Problem> problems)
{
    constexpr std::size_t mostListed = 200;
    problems_ = std::move(problems);
    const QSignalBlocker quiet(list_);
    list_->clear();
    for (const Problem& problem : std::span(problems_).first(std::min(problems_.size(), mostListed))) {
        const QString text = translated(problem.text);
        list_->addItem(new QListWidgetItem(
            themedIcon(problem.error ? "error" : "warning"),
            problem.spot ? tr("Frame %1: %2").arg(problem.spot->frame + 1).arg(text) : text));
    }
    list_->setVisible(!problems_.empty());
    empty_->setVisible(problems_.empty());
    showFix();
    emit titleChanged(problems_.empty() ? tr("Problems") : tr("Problems (%1)").arg(problems_.size()));
}

const Problem* ProblemsPanel::current() const
{
    return list_->currentRow() >= 0 ? &problems_[list_->currentRow()] : nullptr;
}

void ProblemsPanel::showFix()
{
    const Problem* problem = current();
    const Fix* fix = problem && problem->fix ? &*problem->fix : nullptr;
    fix_->setVisible(!problems_.empty() && !editor_.workspace.design());
    fix_->setEnabled(fix && fresh_);
    fix_->setText(fix ? translated(fix->label) : problem ? tr("No Ready Fix") : tr("Choose a Problem"));
}

void ProblemsPanel::goToCurrent()
{
    showFix();
    const Problem* problem = current();
    if (!problem)
        return;
    Workspace& workspace = editor_.workspace;
    if (workspace.design())
        workspace.chooseItem(items_.at(list_->currentRow()));
    if (const auto team = problem->team)
        workspace.selectTeam(*team);
    if (const auto spot = problem->spot) {
        editor_.playback.setDrivesCanvas(false);
        const SpritePtr sprite = workspace.sprite();
        CelPlace place{workspace.place().layer, spot->frame};
        for (int layer = 0; layer < sprite->layerCount(); ++layer)
            if (!sprite->hidden(layer) && !sprite->texelAt({layer, spot->frame}, spot->pixel).clear())
                place.layer = layer;
        workspace.setPlace(place);
        emit workspace.pointedAt(spot->pixel);
    }
}

void ProblemsPanel::fixCurrent()
{
    if (const Problem* problem = current(); problem && problem->fix && fresh_)
        editor_.workspace.edit(problem->fix->label,
                               [fix = *problem->fix](Draft& draft) { return applyFix(draft, fix); });
}

} // namespace tabard
