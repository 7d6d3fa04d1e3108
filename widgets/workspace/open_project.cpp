#include "widgets/workspace/open_project.h"

#include "core/io/project_file.h"

namespace tabard {

OpenProject::OpenProject(Workspace& workspace)
    : workspace_(workspace), watch_(workspace.jobs()), job_(workspace.jobs(), this)
{
    connect(&watch_, &FileWatch::changed, this, &OpenProject::read);
    connect(&workspace, &Workspace::activeChanged, this, [this] {
        const DocumentPtr& document = workspace_.active();
        if (document && document->origin && document->origin->project)
            open(document->origin->project->folder);
        else if (const auto folder = document && !document->isSprite() && !document->file.empty()
                                         ? findProject(document->folder)
                                         : std::nullopt)
            open(*folder);
    });
}

void OpenProject::open(const Path& folder)
{
    if (const Path real = realPath(folder); std::exchange(folder_, real) != real)
        read();
}

void OpenProject::close()
{
    folder_.clear();
    project_ = nullptr;
    files_ = {};
    problem_.reset();
    earlier_.clear();
    watch_.watch({});
    emit changed();
}

void OpenProject::read()
{
    if (folder_.empty())
        return;
    const auto work = [folder = folder_] {
        Reading reading{readProject(folder)};
        if (reading.project) {
            reading.text = encodeProject(*reading.project);
            reading.files = listFiles(*reading.project);
        }
        return reading;
    };
    job_.request(work, [this, folder = folder_](const Reading& reading) {
        if (folder == folder_)
            show(reading);
    });
}

void OpenProject::show(const Reading& reading)
{
    const bool isNew = !project_ || project_->folder != folder_;
    if (isNew && !reading.project) {
        folder_ = project_ ? project_->folder : Path();
        emit failed(tr("The project was not opened."), reading.project.error());
        return;
    }
    problem_ = reading.project ? std::nullopt : std::optional(reading.project.error());
    if (reading.project) {
        if (std::exchange(text_, reading.text) != reading.text || isNew)
            project_ = std::make_shared<const Project>(*reading.project);
        files_ = reading.files;
    }
    if (canUndo() && earlier_.back().before.folder != folder_)
        earlier_.clear();

    // A folder does not tell when a file in it is written in place, and the system allows only so many
    // watches.
    constexpr std::size_t mostWatched = 4000;
    std::vector<Path> watched = files_.folders;
    watched.push_back(projectFileIn(folder_));
    for (std::size_t n = 0; n < files_.assets.size() && watched.size() < mostWatched; ++n)
        watched.push_back(project_->absolute(files_.assets[n].first));
    watch_.watch(watched);
    if (isNew)
        emit opened();
    emit changed();
}

void OpenProject::change(const Path& folder, const Change& change, const std::function<void()>& done)
{
    const auto work = [folder, change] {
        Project before;
        return changeProject(folder,
                             [&](Project& project) {
                                 before = project;
                                 change(project);
                             })
            .map([&](const Project& after) { return Step{std::move(before), encodeProject(after)}; });
    };
    workspace_.writes().run(this, work, [this, done](Result<Step> step) {
        if (!step) {
            emit failed(tr("The project was not changed."), step.error());
            return;
        }
        earlier_.push_back(std::move(*step));
        read();
        if (done)
            done();
    });
}

void OpenProject::undo()
{
    if (!canUndo())
        return;
    const auto work = [step = earlier_.back()] {
        const Path file = projectFileIn(step.before.folder);
        return readProject(step.before.folder).and_then([&](const Project& now) -> Result<> {
            if (encodeProject(now) != step.after)
                return fail(Message::tr("another program has changed it since"), pathText(file));
            return writeFile(file, encodeProject(step.before));
        });
    };
    earlier_.pop_back();
    workspace_.writes().run(this, work, [this](const Result<>& undone) {
        if (!undone) {
            earlier_.clear();
            emit failed(tr("The project was not changed."), undone.error());
        }
        read();
    });
}

} // namespace tabard
