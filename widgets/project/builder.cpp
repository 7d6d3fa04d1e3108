#include "widgets/project/builder.h"

#include "core/io/project_file.h"
#include "widgets/files/prompts.h"
#include "widgets/workspace/bridge.h"

#include <QSettings>
#include <QUrl>

namespace tabard {
namespace {

using Outcome = BuildStep::Outcome;

bool liesIn(const Document& document, const Project& project)
{
    return document.origin && document.origin->project && document.origin->project->folder == project.folder;
}

} // namespace

Builder::Builder(Editor& editor, DocumentSaver& saver, QObject* parent)
    : QObject(parent), editor_(editor), saver_(saver)
{
    // Another project has not been asked to write anything.
    connect(&editor.project, &OpenProject::opened, this, [this] { setFollows(false); });
    connect(&editor.project, &OpenProject::changed, this, [this] {
        if (follows_ &&
            (running_ || built_ != editor_.project.current() || report_.watched.again() != report_.watched))
            build();
    });
    ticker_.setInterval(Milliseconds(100));
    connect(&ticker_, &QTimer::timeout, this, [this] { emit progressed(progress_->done, progress_->all); });
}

const BuildReport* Builder::report() const
{
    const ProjectPtr& now = editor_.project.current();
    const auto sameOutput = [](const Recipe& a, const Recipe& b) { return a.output == b.output; };
    return built_ && now && built_->folder == now->folder &&
                   std::ranges::equal(built_->exports, now->exports, sameOutput)
               ? &report_
               : nullptr;
}

void Builder::setFollows(bool follows)
{
    follows_ = follows;
    if (follows)
        build();
    emit changed();
}

void Builder::saveAndBuild()
{
    saveThenBuild(editor_.workspace.documents());
}

void Builder::saveThenBuild(std::vector<DocumentPtr> documents)
{
    const ProjectPtr project = editor_.project.current();
    std::erase_if(documents, [&](const DocumentPtr& d) {
        return !project || !liesIn(*d, *project) || !d->modified() || !DocumentSaver::hasPlace(*d);
    });
    if (documents.empty())
        build();
    else
        saver_.save(documents.front(),
                    [=, this] { saveThenBuild({documents.begin() + 1, documents.end()}); });
}

// The places are the user's choice for one project, so they are kept in the user's own settings.
QString Builder::allowedKey() const
{
    return "allowedPlaces/" + QUrl::toPercentEncoding(displayed(editor_.project.current()->folder));
}

void Builder::build(bool replaces)
{
    const ProjectPtr project = editor_.project.current();
    again_ = running_;
    if (!project || running_)
        return;
    running_ = true;
    stop_ = {};
    progress_ = std::make_shared<Progress>();
    BuildOptions options{.replaces = replaces,
                         .stop = stop_.get_token(),
                         .progress = [progress = progress_](int done, int all) {
                             progress->done = done;
                             progress->all = all;
                         }};
    for (const QString& place : QSettings().value(allowedKey()).toStringList())
        options.allowed.push_back(toPath(place));
    // What has just been saved is not in `project` yet.
    const auto work = [folder = project->folder, options] {
        return withinMemory([&] {
            return readProject(folder).map([&](const Project& now) { return buildProject(now, options); });
        });
    };
    editor_.workspace.jobs().run(this, work, [this, project](Result<BuildReport> report) {
        running_ = false;
        ticker_.stop();
        built_ = report ? project : nullptr;
        report_ = std::move(report).value_or(BuildReport());
        if (report)
            announce();
        else
            emit editor_.workspace.announced(translated(report.error()));
        emit changed();
        if (again_ && !stop_.stop_requested())
            build();
    });
    ticker_.start();
    emit changed();
}

void Builder::announce() const
{
    QString text = tr("Built: %1. Up to date: %2.")
                       .arg(report_.count(Outcome::Built))
                       .arg(report_.count(Outcome::UpToDate));
    if (report_.count(Outcome::Cancelled) > 0)
        text += " " + tr("Cancelled: %1.").arg(report_.count(Outcome::Cancelled));
    if (report_.failures() > 0)
        text += " " + tr("Failed: %1.").arg(report_.failures());
    for (const DocumentPtr& document : editor_.workspace.documents())
        if (liesIn(*document, *built_) && document->modified())
            text += " " + tr("The unsaved edits to %1 are not in the build.").arg(document->name);
    emit editor_.workspace.announced(text);
}

void Builder::askToMend(const BuildStep& step)
{
    const ProjectPtr project = editor_.project.current();
    if (!project || !step.error)
        return;
    if (step.outcome == Outcome::Outside) {
        const QString place = displayed(project->absolute(pathFromText(step.error->file)).parent_path());
        Prompts::confirm(
            editor_.window,
            tr("Let this project write files in this folder, and in those inside it?") + "\n\n" + place,
            tr("&Allow"), [=, this] {
                QSettings().setValue(allowedKey(), QSettings().value(allowedKey()).toStringList() << place);
                build();
            });
        return;
    }
    std::vector<Path> files;
    for (const BuildStep& each : report_.steps)
        for (const Path& file : each.occupied)
            files.push_back(file);
    Prompts::confirmReplacing(editor_.window, files, [this] { build(true); });
}

} // namespace tabard
