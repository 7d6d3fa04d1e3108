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

    bool running() const { return running_ > Run::Look; }
    /// Of the project's exports as they are listed now; null until they have been looked at.
    const BuildReport* report() const;

signals:
    void changed();
    void progressed(int done, int all);

private:
    void saveThenBuild(std::vector<DocumentPtr> documents);
    /// A look only finds what is out of date.
    enum class Run : std::uint8_t { Look, IfChanged, Always };

    void build(Run run);
    BuildOptions optionsFor(Run run);
    void watchInputs();
    void announce() const;
    QString allowedKey() const;

    Editor& editor_;
    DocumentSaver& saver_;
    FileWatch watch_;
    std::stop_source stop_;
    struct Progress {
        std::atomic<int> done = 0;
        std::atomic<int> all = 0;
    };
    std::shared_ptr<Progress> progress_;
    QTimer ticker_;
    ProjectPtr built_;
    BuildReport report_;
    std::optional<Run> running_;
    std::optional<Run> next_;
    std::vector<Path> replaceable_;
    bool follows_ = false;
};

} // namespace tabard
