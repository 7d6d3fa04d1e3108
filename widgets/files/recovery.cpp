#include "widgets/files/recovery.h"

#include "core/io/sprite_file.h"
#include "widgets/workspace/bridge.h"

#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

namespace tabard {
namespace {

constexpr auto lockSuffix = ".lock";
constexpr auto originsFile = "/origins.ini";

} // namespace

Recovery::Recovery(Workspace& workspace)
    : workspace_(workspace),
      root_(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"),
      folder_(root_.filePath(QUuid::createUuid().toString(QUuid::Id128))), lock_(folder_ + lockSuffix)
{
    root_.mkpath(".");
    QFile::setPermissions(root_.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    lock_.tryLock();
    root_.mkpath(folder_);
    delay_.setSingleShot(true);
    delay_.setInterval(std::chrono::seconds(2));
    connect(&delay_, &QTimer::timeout, this, &Recovery::flush);
    connect(&workspace, &Workspace::documentsChanged, this, [this] {
        if (!delay_.isActive())
            delay_.start();
    });
}

Recovery::~Recovery()
{
    workspace_.writes().wait();
    if (loading_ == 0)
        QDir(folder_).removeRecursively();
}

QString Recovery::newCopy(const QString& name, const QString& origin)
{
    const QString number = QString::number(++serial_);
    QSettings(folder_ + originsFile, QSettings::IniFormat).setValue(number, origin);
    return QString("%1/%2 %3").arg(folder_, number, name);
}

void Recovery::flush()
{
    // A slow disk must not gather a queue of copies in front of the artist's own saves.
    if (!workspace_.writes().idle()) {
        delay_.start();
        return;
    }
    std::erase_if(copies_, [](const auto& entry) {
        const DocumentPtr document = entry.first.lock();
        const bool needed = document && document->modified();
        if (!needed)
            QFile::remove(displayed(entry.second.file));
        return !needed;
    });
    for (const DocumentPtr& document : workspace_.documents()) {
        if (!document->modified())
            continue;
        Copy& copy = copies_[document];
        const SpritePtr sprite = document->history.current();
        if (copy.sprite && copy.sprite->sharesAllWith(*sprite))
            continue;
        if (copy.file.empty())
            copy.file = toPath(newCopy(document->name.left(60) + ".tabard", displayed(document->folder)));
        copy.sprite = sprite;
        workspace_.writes().run(
            this, [copy] { return saveSprite(copy.file, *copy.sprite, copy.cache.get()); },
            [this](const Result<>& result) {
                if (!result)
                    emit workspace_.announced(
                        tr("No copy for recovery was kept. %1").arg(translated(result.error())));
            });
    }
}

void Recovery::recover()
{
    for (const QFileInfo& folder : root_.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        QLockFile theirs(folder.filePath() + lockSuffix);
        theirs.setStaleLockTime(0);
        if (folder.filePath() == folder_ || !theirs.tryLock())
            continue;
        bool emptied = true;
        for (const QFileInfo& file : QDir(folder.filePath()).entryInfoList({"*.tabard"}, QDir::Files)) {
            // Moved into this run's folder first, so that it outlives another crash.
            const QString origin = QSettings(folder.filePath() + originsFile, QSettings::IniFormat)
                                       .value(file.fileName().section(' ', 0, 0))
                                       .toString();
            const QString kept = newCopy(file.fileName().section(' ', 1), origin);
            if (QFile::rename(file.filePath(), kept))
                adopt(kept, origin);
            else
                emptied = false;
        }
        if (emptied)
            QDir(folder.filePath()).removeRecursively();
    }
}

void Recovery::adopt(const QString& file, const QString& origin)
{
    const Path path = toPath(file);
    const auto load = [path] { return withinMemory([&] { return readFile(path).and_then(decodeSprite); }); };
    ++loading_;
    workspace_.jobs().run(this, load, [this, path, origin](const Result<SpritePtr>& sprite) {
        --loading_;
        if (!sprite) {
            // Out of the folder that is removed at the end, since a later version may read it.
            const QString aside = root_.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".tabard");
            QFile::rename(displayed(path), aside);
            emit workspace_.announced(translated(Error{sprite.error().cause, aside.toStdString()}));
            return;
        }
        const auto document = std::make_shared<Document>(*sprite, displayed(path.stem()).section(' ', 1));
        document->saved = nullptr;
        document->folder = toPath(origin);
        copies_[document] = {path, *sprite};
        workspace_.add(document);
        emit workspace_.announced(
            tr("Tabard was not closed properly, so your unsaved work was recovered. Save it to keep it."));
    });
}

} // namespace tabard
