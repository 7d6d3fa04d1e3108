#include "widgets/workspace/file_watch.h"

#include "widgets/workspace/bridge.h"

#include <QSet>

namespace tabard {

FileWatch::FileWatch(Jobs& jobs) : jobs_(jobs)
{
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, [this](const QString& file) {
        // It may be another file by now.
        watcher_.removePath(file);
        nudge();
    });
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &FileWatch::nudge);
}

void FileWatch::watch(const std::vector<Path>& paths)
{
    QSet<QString> wanted;
    for (const Path& path : paths)
        wanted << displayed(path);
    QStringList stale = watcher_.files() + watcher_.directories();
    stale.removeIf([&](const QString& path) { return wanted.remove(path); });
    if (!stale.isEmpty())
        watcher_.removePaths(stale);
    if (!wanted.isEmpty())
        watcher_.addPaths(wanted.values());
}

void FileWatch::nudge()
{
    if (std::exchange(waiting_, true))
        return;
    jobs_.after(std::chrono::milliseconds(40), this, [this] {
        waiting_ = false;
        emit changed();
    });
}

} // namespace tabard
