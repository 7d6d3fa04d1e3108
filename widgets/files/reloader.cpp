#include "widgets/files/reloader.h"

#include "core/io/design_file.h"
#include "core/io/project_file.h"
#include "widgets/files/prompts.h"
#include "widgets/workspace/bridge.h"

#include <QApplication>

namespace tabard {

namespace {

const Stamps& filesOf(const Document& document)
{
    return document.origin    ? document.origin->loaded.inputs
           : document.isMap() ? document.mapFiles.files
                              : document.designFile;
}

} // namespace

Reloader::Reloader(Editor& editor, MapFiles& maps)
    : editor_(editor), maps_(maps), watch_(editor.workspace.jobs())
{
    connect(&watch_, &FileWatch::changed, this, &Reloader::check);
    connect(&editor.workspace, &Workspace::originsChanged, this, &Reloader::check, Qt::QueuedConnection);
    connect(&editor.project, &OpenProject::changed, this, &Reloader::check);
    // Network disks tell of no changes.
    connect(qApp, &QGuiApplication::applicationStateChanged, this, &Reloader::check);
    retry_.setSingleShot(true);
    retry_.setInterval(Milliseconds(100));
    connect(&retry_, &QTimer::timeout, this, &Reloader::check);
}

void Reloader::watch()
{
    std::vector<Path> paths;
    for (const DocumentPtr& document : editor_.workspace.documents()) {
        for (const auto& [name, stamp] : filesOf(*document).byName())
            if (const Path file = pathFromText(name);
                stamp != Stamp::Missing || file.filename() != projectFileName)
                paths.insert(paths.end(), {file, file.parent_path()});
    }
    watch_.watch(paths);
}

// Not in the middle of a stroke, a dialog or one of our own saves.
bool Reloader::isQuiet(const Document& document) const
{
    return !document.pendingEdit && document.showsCurrent() && editor_.workspace.writes().idle() &&
           !QApplication::activeModalWidget() && QApplication::mouseButtons() == Qt::NoButton;
}

void Reloader::check()
{
    watch();
    for (const DocumentPtr& document : editor_.workspace.documents()) {
        if (const Stamps now = filesOf(*document).again();
            reloading_.contains(document) || now == filesOf(*document) || now == document->ignored)
            continue;
        if (isQuiet(*document))
            reload(document);
        else
            retry_.start();
    }
}

void Reloader::reload(const DocumentPtr& document)
{
    if (document->isMap()) {
        reloading_.insert(document);
        maps_.reload(document, [=, this] {
            reloading_.erase(document);
            retry_.start();
        });
        return;
    }
    if (document->shownDesign) {
        reloadDesign(document);
        return;
    }
    const OriginPtr old = document->origin;
    const SpritePtr ours = document->current();
    const auto read = [old, ours, base = document->saved] {
        return loadOrigin(old->source, translateCore, true).map([&](const OriginPtr& origin) {
            const SpritePtr& theirs = origin->loaded.sprite;
            const SpritePtr merged = mergeReload(base, ours, origin->loaded);
            return Reloaded{origin, merged,
                            merged && sameSprite(*merged, *theirs) ? merged
                            : sameSprite(*base, *theirs)           ? base
                                                                   : theirs,
                            merged ? nullptr : withOurTeamSettings(origin->loaded, ours)};
        });
    };
    Origin tried = *old;
    tried.loaded.inputs = old->loaded.inputs.again();
    reloading_.insert(document);
    editor_.workspace.jobs().run(this, read, [=, this](const Result<Reloaded>& reloaded) {
        reloading_.erase(document);
        Workspace& workspace = editor_.workspace;
        if (document->origin != old || document->current() != ours || !isQuiet(*document) ||
            std::ranges::count(workspace.documents(), document) == 0) {
            retry_.start();
        } else if (reloaded) {
            take(document, *reloaded);
        } else {
            workspace.markUnreadable(*document, std::make_shared<const Origin>(tried),
                                     reloaded.error().file == pathText(old->file()));
            emit workspace.announced(tr("Not reloaded. %1").arg(translated(reloaded.error())));
        }
    });
}

void Reloader::take(const DocumentPtr& document, const Reloaded& reloaded)
{
    const QString name = displayed(reloaded.origin->file().filename());
    const auto show = [=, this](const SpritePtr& sprite) {
        reloading_.erase(document);
        if (sprite != document->current())
            emit editor_.workspace.announced(tr("Reloaded %1").arg(name));
        editor_.workspace.markReloaded(*document, sprite, reloaded.saved, reloaded.origin);
    };
    if (reloaded.merged) {
        show(reloaded.merged);
        return;
    }
    reloading_.insert(document);
    askWhose(name, [=](bool theirs) { show(theirs ? reloaded.redrawn : document->current()); });
}

void Reloader::askWhose(const QString& name, const std::function<void(bool)>& theirs) const
{
    Prompts::askWhich(editor_.window,
                      tr("Another program has changed %1, and it has unsaved edits here. Undo brings them "
                         "back after a reload.")
                          .arg(name),
                      tr("&Reload"), tr("&Keep Mine"), theirs, [theirs] { theirs(false); });
}

void Reloader::reloadDesign(const DocumentPtr& document)
{
    const Path file = document->file;
    const Stamps now = document->designFile.again();
    reloading_.insert(document);
    editor_.workspace.jobs().run(
        this, [file] { return readDesign(file); },
        [=, this](const Result<DesignPtr>& read) {
            Workspace& workspace = editor_.workspace;
            reloading_.erase(document);
            if (document->file != file || document->designFile.again() != now || !isQuiet(*document)) {
                retry_.start();
            } else if (!read || (*read)->index() != document->shownDesign->index()) {
                document->ignored = now;
                document->orphaned = true;
                emit workspace.documentsChanged();
                emit workspace.announced(
                    tr("Not reloaded. %1")
                        .arg(read ? tr("It holds another kind of document now.") : translated(read.error())));
            } else {
                const auto answer = [=, this](bool theirs) {
                    reloading_.erase(document);
                    if (theirs && **read != *document->currentDesign())
                        editor_.workspace.commit(*document, {{}, {}, *read}, Message::tr("Reload"));
                    editor_.workspace.markDesignSaved(*document, *read, file, now);
                };
                reloading_.insert(document);
                const Design& base = *document->savedDesign;
                if (base == **read || base == *document->currentDesign())
                    answer(base != **read);
                else
                    askWhose(displayed(file.filename()), answer);
            }
        });
}

} // namespace tabard
