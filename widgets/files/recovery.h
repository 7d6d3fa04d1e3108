#pragma once

#include "core/io/sprite_file.h"
#include "widgets/workspace/workspace.h"

#include <QDir>
#include <QLockFile>
#include <QTimer>

namespace tabard {

/// Keeps a copy of every changed document, a moment after each edit, in a folder that this run of the
/// program holds a lock on. A folder whose lock is stale was left by a crash.
class Recovery : public QObject {
    Q_OBJECT
public:
    explicit Recovery(Workspace& workspace);
    /// Removes the copies: by then the artist has saved or given up every change that was shown.
    ~Recovery() override;
    Recovery(const Recovery&) = delete;
    Recovery& operator=(const Recovery&) = delete;

    /// Opens what crashed runs left, as unsaved documents.
    void recover();
    /// Brings the copies up to date now.
    void flush();

private:
    struct Copy {
        Path file;
        Content content;
        /// One core, so that the artist can go on drawing with the others.
        std::shared_ptr<SaveCache> cache = std::make_shared<SaveCache>(SaveCache{.cores = 1});
    };

    /// Where the next copy goes. The folder that its document came from is noted beside it.
    QString newCopy(const QString& name, const QString& origin);
    void adopt(const QString& file, const QString& origin);

    Workspace& workspace_;
    QDir root_;
    QString folder_;
    QLockFile lock_;
    QTimer delay_;
    std::map<std::weak_ptr<Document>, Copy, std::owner_less<>> copies_;
    int serial_ = 0;
    /// Copies that are being written.
    int writing_ = 0;
    /// Recovered files that the artist has not seen yet.
    int loading_ = 0;
};

} // namespace tabard
