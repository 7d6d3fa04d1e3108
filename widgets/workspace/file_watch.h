#pragma once

#include "core/io/file.h"
#include "widgets/workspace/jobs.h"

#include <QFileSystemWatcher>

namespace tabard {

/// Tells when some of these files or folders may have changed, once for a burst of changes.
class FileWatch : public QObject {
    Q_OBJECT
public:
    explicit FileWatch(Jobs& jobs);

    /// In place of those before. One that has been replaced, or was missing, must be given again.
    void watch(const std::vector<Path>& paths);
    /// As if one had changed.
    void nudge();

signals:
    void changed();

private:
    Jobs& jobs_;
    QFileSystemWatcher watcher_;
    bool waiting_ = false;
};

} // namespace tabard
