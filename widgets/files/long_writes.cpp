#include "widgets/files/long_writes.h"

#include "widgets/workspace/bridge.h"

namespace tabard {

Waits::Wait LongWrites::saving(Workspace& workspace, const Path& file, const std::function<void()>& cancelled)
{
    const QString name = displayed(file.filename());
    return {tr("Saving %1…").arg(name), [&workspace, name, cancelled] {
                emit workspace.announced(tr("%1 was not saved.").arg(name));
                if (cancelled)
                    cancelled();
            }};
}

Waits::Wait LongWrites::exporting(const Path& file)
{
    return {tr("Exporting %1…").arg(displayed(file.filename()))};
}

TaskPtr LongWrites::write(Workspace& workspace, QObject* context,
                          const std::shared_ptr<const std::vector<OutputFile>>& files,
                          const std::function<void(const Result<>&)>& done)
{
    const Waits::Wait wait = exporting(files->front().path);
    const auto work = [files] {
        std::error_code reportedByWriting;
        std::filesystem::create_directory(files->front().path.parent_path(), reportedByWriting);
        return writeFiles(*files);
    };
    workspace.waits().run(workspace.writes(), context, wait, work, done);
    return wait.task;
}

} // namespace tabard
