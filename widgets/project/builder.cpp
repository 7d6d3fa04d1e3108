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
    if (!document.isSprite())
        return !document.file.empty() && isWithin(realPath(document.file), project.folder);
    return document.origin && document.origin->project && document.origin->project->folder == project.folder;
}

} // namespace

Builder::Builder(Editor& editor, DocumentSaver& saver, QObject* parent)
    : QObject(parent), editor_(editor), saver_(saver), watch_(editor.workspace.jobs())
{
    // Another project has not been asked to write anything.
    connect(&editor.project, &OpenProject::opened, this, [this] { setFollows(false); });
    const auto follow = [this] { build(follows_ ? Run::IfChanged : Run::Look); };
    connect(&editor.project, &OpenProject::changed, this, follow);
    connect(&watch_, &FileWatch::changed, this, follow);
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
        build(Run::Always);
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
        build(Run::Always);
    else
        saver_.save(documents.front(),
                    [=, this] { saveThenBuild({documents.begin() + 1, documents.end()}); });
}

// The places are the user's choice for one project, so they are kept in the user's own settings.
QString Builder::allowedKey() const
{
    return "allowedPlaces/" + QUrl::toPercentEncoding(displayed(editor_.project.current()->folder));
}

BuildOptions Builder::optionsFor(Run run)
{
    stop_ = {};
    progress_ = std::make_shared<Progress>();
    BuildOptions options{.onlyLooks = run == Run::Look,
                         .stop = stop_.get_token(),
                         .progress = [progress = progress_](int done, int all) {
                             progress->done = done;
                             progress->all = all;
                         }};
    if (run == Run::Always)
        options.replaceable = std::exchange(replaceable_, {});
    for (const QString& place : QSettings().value(allowedKey()).toStringList())
        options.allowed.push_back(toPath(place));
    return options;
}

void Builder::build(Run run)
{
    const ProjectPtr project = editor_.project.current();
    if (running_)
        next_ = std::max(next_.value_or(run), run);
    if (!project || running_)
        return;
    running_ = run;
    using Found = Result<std::optional<BuildReport>>;
    // What has just been saved is not in `project` yet.
    const auto work = [folder = project->folder, options = optionsFor(run),
                       known = run != Run::Always && built_ == project ? std::optional(report_.watched)
                                                                       : std::nullopt] {
        return withinMemory([&]() -> Found {
            if (known && known->again() == *known)
                return std::nullopt;
            return readProject(folder).map(
                [&](const Project& now) { return std::optional(buildProject(now, options)); });
        });
    };
    editor_.workspace.jobs().run(this, work, [this, project, run](const Found& found) {
        running_.reset();
        ticker_.stop();
        if (const auto report = found.value_or(std::nullopt)) {
            built_ = project;
            report_ = *report;
            if (run != Run::Look)
                announce();
        } else if (!found && run == Run::Always) {
            emit editor_.workspace.announced(translated(found.error()));
        }
        watchInputs();
        emit changed();
        if (const auto again = std::exchange(next_, std::nullopt); again && !stop_.stop_requested())
            build(*again);
    });
    if (run != Run::Look)
        ticker_.start();
    emit changed();
}

// The project watches only its folders and the sprites that it lists.
void Builder::watchInputs()
{
    constexpr std::size_t most = 2000;
    std::vector<Path> paths;
    for (const auto& [name, stamp] : report_.watched.byName())
        if (follows_ && stamp != Stamp::Missing && paths.size() < most)
            paths.push_back(pathFromText(name));
    watch_.watch(paths);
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
                build(Run::Always);
            });
        return;
    }
    std::vector<Path> files;
    for (const BuildStep& each : report_.steps)
        for (const Path& file : each.occupied)
            files.push_back(file);
    Prompts::confirmReplacing(editor_.window, files, [this, files] {
        replaceable_ = files;
        build(Run::Always);
    });
}

} // namespace tabard
