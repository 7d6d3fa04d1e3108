#include "widgets/project/export_list.h"

#include "core/commands/conversion.h"
#include "core/io/project_file.h"
#include "widgets/controls/icons.h"
#include "widgets/files/export_dialog.h"
#include "widgets/files/prompts.h"
#include "widgets/workspace/bridge.h"
#include <QKeyEvent>

namespace tabard {
namespace {

/// Whether the export dialog has a field for all that the recipe says.
bool fitsDialog(const Recipe& recipe, const Sprite& sprite)
{
    const DrawOptions& draw = recipe.draw;
    const Source plain{recipe.source.files};
    return encodeProject({.exports = {{.source = recipe.source}}}) ==
               encodeProject({.exports = {{.source = plain}}}) &&
           !draw.background && !recipe.frame && draw.rows.padding == 0 &&
           (!draw.team || sprite.teamSetup->findTeam(*draw.team));
}

} // namespace

ExportList::ExportList(Editor& editor, FileActions& files, const Builder& builder)
    : editor_(editor), files_(files), builder_(builder)
{
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(tr("Change…"), this, &ExportList::editCurrent);
    addAction(tr("Remove from the Build"), this, &ExportList::removeCurrent);
    connect(this, &QListWidget::activated, this, &ExportList::editCurrent);
    connect(&editor.project, &OpenProject::changed, this, &ExportList::refresh);
    connect(&builder, &Builder::changed, this, &ExportList::refresh);
}

bool ExportList::event(QEvent* event)
{
    // Del would otherwise clear the sprite's selection.
    const bool keyEvent = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!keyEvent || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Delete)
        return QListWidget::event(event);
    if (event->type() == QEvent::KeyPress)
        removeCurrent();
    event->accept();
    return true;
}

const BuildStep* ExportList::failure() const
{
    const BuildStep* found = nullptr;
    if (const BuildReport* report = builder_.report())
        for (const BuildStep& step : report->steps)
            if (step.error && (!found || (step.listed == currentRow() && found->listed != currentRow())))
                found = &step;
    return found;
}

void ExportList::refresh()
{
    const ProjectPtr& project = editor_.project.current();
    const int rows = project ? static_cast<int>(project->exports.size()) : 0;
    while (count() > rows)
        delete takeItem(count() - 1);
    std::vector<const BuildStep*> worst(rows);
    if (const BuildReport* report = builder_.report())
        for (const BuildStep& step : report->steps)
            if (step.listed >= 0 && step.listed < rows &&
                (!worst[step.listed] || step.outcome > worst[step.listed]->outcome))
                worst[step.listed] = &step;
    for (int row = 0; row < rows; ++row) {
        const Recipe& recipe = project->exports[row];
        const BuildStep* step = worst[row];
        QStringList sources;
        for (const Path& file : recipe.source.files)
            sources << displayed(file);
        QString tip = sources.join(", ") + " → " + displayed(recipe.output);
        if (step)
            tip += "\n" + (step->error ? translated(*step->error) : translated(step->notes, '\n'));
        if (row == count())
            addItem(QString());
        item(row)->setText(displayed(recipe.output.filename()));
        item(row)->setToolTip(asRichText(tip.trimmed()));
        item(row)->setIcon(themedIcon(!step || step->outcome == BuildStep::Outcome::Cancelled ? "waiting"
                                      : step->error                                           ? "error"
                                                                                              : "done"));
    }
    emit refreshed();
    if (const BuildStep* failed = failure(); failed && failed->listed >= 0 && failed->listed < rows)
        scrollToItem(item(failed->listed));
}

void ExportList::editCurrent()
{
    const ProjectPtr project = editor_.project.current();
    if (!project || currentRow() < 0)
        return;
    const auto byHand = [this] {
        emit editor_.workspace.announced(
            tr("The export dialog cannot show all that this export says. Change it in tabard.json."));
    };
    const Recipe& listed = project->exports[currentRow()];
    Stamps searched;
    if (listed.source.files.size() > 1 || isPattern(listed.source.files[0]) ||
        mapSubjectOf(listed.source.files[0])) {
        byHand();
        return;
    }
    const Recipe recipe = expandExport(*project, listed, searched).value().at(0);
    files_.show(recipe.source.files[0], [=, this] {
        const DocumentPtr& document = editor_.workspace.active();
        const auto chosen = settingsFor(document->shown, recipe);
        if (!chosen || !fitsDialog(recipe, *document->shown) ||
            recipe.output != project->absolute(listed.output)) {
            byHand();
        } else if (editor_.workspace.readyToEdit()) {
            document->lastExport = {chosen->second, recipe.output, {}};
            Prompts::open(new ExportDialog(editor_));
        }
    });
}

void ExportList::removeCurrent()
{
    const ProjectPtr project = editor_.project.current();
    if (!project || currentRow() < 0)
        return;
    const auto remove = [row = currentRow(), output = project->exports[currentRow()].output](Project& later) {
        if (row < std::ssize(later.exports) && later.exports[row].output == output)
            later.exports.erase(later.exports.begin() + row);
    };
    editor_.project.change(project->folder, remove, [this] {
        emit editor_.workspace.announced(
            tr("Removed from the build; its files stay. The Project menu can undo it."));
    });
}

} // namespace tabard
