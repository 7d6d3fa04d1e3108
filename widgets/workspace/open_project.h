#pragma once

#include "core/commands/project_files.h"
#include "widgets/workspace/file_watch.h"
#include "widgets/workspace/workspace.h"

namespace tabard {

/// The project that the window shows, kept as it is on the disk.
class OpenProject : public QObject {
    Q_OBJECT
public:
    using Change = std::function<void(Project&)>;

    explicit OpenProject(Workspace& workspace);

    /// Null if there is none. While its file cannot be read, this is the last that could.
    const ProjectPtr& current() const { return project_; }
    const ProjectFiles& files() const { return files_; }
    const std::optional<Error>& problem() const { return problem_; }

    void open(const Path& folder);
    void close();
    /// Changes the file of any project, or makes one. `change` runs on a worker; `done` only if it was
    /// written.
    void change(const Path& folder, const Change& change, const std::function<void()>& done = {});
    /// Of those changes, unless another program has made one since.
    bool canUndo() const { return !earlier_.empty(); }
    void undo();

signals:
    /// Before changed().
    void opened();
    /// The project, or some file in it.
    void changed();
    void failed(const QString& what, const tabard::Error& error);

private:
    struct Reading {
        Result<Project> project;
        Bytes text;
        ProjectFiles files;
    };

    void read();
    void show(const Reading& reading);

    Workspace& workspace_;
    FileWatch watch_;
    LatestJob job_;
    Path folder_;
    ProjectPtr project_;
    ProjectFiles files_;
    std::optional<Error> problem_;
    Bytes text_;
    struct Step {
        Project before;
        Bytes after;
    };
    std::vector<Step> earlier_;
};

} // namespace tabard
