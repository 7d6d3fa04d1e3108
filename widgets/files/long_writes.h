#pragma once

#include "widgets/workspace/workspace.h"

#include <QCoreApplication>

namespace tabard {

/// Writes that the status bar shows and can cancel.
struct LongWrites {
    /// If it is cancelled, that is announced and `cancelled` is called.
    static Waits::Wait saving(Workspace& workspace, const Path& file,
                              const std::function<void()>& cancelled = {});
    static Waits::Wait exporting(const Path& file);

    /// The last folder of the files' name may be a new one.
    static TaskPtr write(Workspace& workspace, QObject* context,
                         const std::shared_ptr<const std::vector<OutputFile>>& files,
                         const std::function<void(const Result<>&)>& done);

    Q_DECLARE_TR_FUNCTIONS(tabard::LongWrites)
};

} // namespace tabard
