#include "widgets/files/recovery.h"

#include "core/commands/map_commands.h"
#include "core/io/design_file.h"
#include "core/io/sprite_file.h"
#include "core/io/tiled_write.h"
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
    if (writing_ > 0)
        workspace_.jobs().wait();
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
    // Copies do not queue with the artist's own saves, which would have to wait for them.
    if (writing_ > 0 || !workspace_.writes().idle()) {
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
        const auto& [sprite, map, design] = document->history.current();
        const Content& kept = copy.content;
        if (design ? kept.design == design
            : map  ? kept.map && kept.map->sharesAllWith(*map)
                   : kept.sprite && kept.sprite->sharesAllWith(*sprite))
            continue;
        if (copy.file.empty())
            copy.file = toPath(
                newCopy(document->name.left(60) + (map ? ".tmx" : ".tabard"), displayed(document->folder)));
        copy.content = document->history.current();
        ++writing_;
        workspace_.jobs().run(
            this,
            [copy] {
                const Content& content = copy.content;
                if (content.design)
                    return writeFile(copy.file, encodeDesign(*content.design, {}));
                return content.map ? withinMemory([&] {
                    return writeFile(copy.file, encodeTiledMap(*content.map, copy.file, true));
                })
                                   : saveSprite(copy.file, *content.sprite, copy.cache.get());
            },
            [this](const Result<>& result) {
                --writing_;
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
        for (const QFileInfo& file :
             QDir(folder.filePath()).entryInfoList({"*.tabard", "*.tmx"}, QDir::Files)) {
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
    const auto load = [path] {
        if (isDesignFile(path))
            return readDesign(path).map([](const DesignPtr& design) { return Content{{}, {}, design}; });
        if (isMapFile(path))
            return loadMap(path).map([](const LoadedMap& loaded) { return Content{{}, loaded.map}; });
        return withinMemory([&] { return readFile(path).and_then(decodeSprite); })
            .map([](const SpritePtr& sprite) { return Content{sprite, {}}; });
    };
    ++loading_;
    workspace_.jobs().run(this, load, [this, path, origin](const Result<Content>& content) {
        --loading_;
        if (!content) {
            // Out of the folder that is removed at the end, since a later version may read it.
            const QString aside =
                root_.filePath(QUuid::createUuid().toString(QUuid::Id128) + displayed(path.extension()));
            QFile::rename(displayed(path), aside);
            emit workspace_.announced(translated(Error{content.error().cause, aside.toStdString()}));
            return;
        }
        const QString name = displayed(path.stem()).section(' ', 1);
        const auto document = content->design ? std::make_shared<Document>(content->design, name)
                              : content->map  ? std::make_shared<Document>(content->map, name)
                                              : std::make_shared<Document>(content->sprite, name);
        document->saved = nullptr;
        document->savedMap = nullptr;
        document->savedDesign = nullptr;
        document->folder = toPath(origin);
        copies_[document] = {path, *content};
        workspace_.add(document);
        emit workspace_.announced(
            tr("Tabard was not closed properly, so your unsaved work was recovered. Save it to keep it."));
    });
}

} // namespace tabard
