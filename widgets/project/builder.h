#pragma once

#include "core/commands/build.h"
#include "widgets/files/document_saver.h"
#include <atomic>

namespace tabard {

/// Builds the open project on a worker, and keeps the last report.
class Builder : public QObject {
    Q_OBJECT
public:
    Builder(Editor& editor, DocumentSaver& saver, QObject* parent);
    ~Builder() override { stop_.request_stop(); }

    /// Saves the project's open sprites first.
    void saveAndBuild();
    void cancel() { stop_.request_stop(); }
    /// Builds after each change to the project's files.
    bool follows() const { return follows_; }
    void setFollows(bool follows);
    /// Asks whether to allow the place, or replace the files, that held this step up.
    void askToMend(const BuildStep& step);

    bool running() const { return running_; }
    /// Of the project's exports as they are listed now; null before their first build.
    const BuildReport* report() const;

signals:
    void changed();
    void progressed(int done, int all);

private:
    void saveThenBuild(std::vector<DocumentPtr> documents);
    void build(bool replaces = false);
    void announce() const;
    QString allowedKey() const;

    Editor& editor_;
    DocumentSaver& saver_;
    std::stop_source stop_;
    struct Progress {
        std::atomic<int> done = 0;
        std::atomic<int> all = 0;
    };
    std::shared_ptr<Progress> progress_;
    QTimer ticker_;
    ProjectPtr built_;
    BuildReport report_;
    bool running_ = false;
    bool again_ = false;
    bool follows_ = false;
};

} // namespace tabard
