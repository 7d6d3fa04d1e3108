#include "widgets/map/map_files.h"

#include "core/commands/map_commands.h"
#include "widgets/files/prompts.h"

#include "widgets/files/long_writes.h"
#include "widgets/workspace/bridge.h"

namespace tabard {
namespace {

Path firstChanged(const Stamps& before, const Stamps& now)
{
    const auto changed = std::ranges::mismatch(before.byName(), now.byName()).in1;
    return changed == before.byName().end() ? Path() : pathFromText(changed->first);
}

} // namespace

void MapFiles::take(Document& document, const LoadedMap& loaded, const Path& file)
{
    const bool widened = loaded.asRead || !widenedTilesets(*loaded.map).empty();
    const MapPtr saved = loaded.asRead ? loaded.asRead : loaded.map;
    TileMap followed = *loaded.map;
    if (widened)
        followColumns(followed, false);
    document.mapFiles.files = loaded.inputs;
    editor_.workspace.markMapSaved(document, saved, saved, file, Message::tr("Reload"));
    if (widened)
        editor_.workspace.markMapSaved(document, std::make_shared<const TileMap>(std::move(followed)), saved,
                                       file, Message::tr("Renumber Tiles"));

    emit editor_.workspace.announced(
        widened
            ? tr("A tileset's picture has another width, so its tiles were renumbered. Undo takes that back.")
            : translated(loaded.notes, ' '));
}

void MapFiles::add(const LoadedMap& loaded, const Path& file)
{
    const auto document = std::make_shared<Document>(loaded.map, displayed(file.stem()));
    take(*document, loaded, file);
    editor_.workspace.add(document);
    if (loaded.map->subject == TileMap::Subject::Tileset)
        editor_.state.setForMaps(&MapSettings::pixels, true);
}

void MapFiles::save(const DocumentPtr& document, const Next& saved)
{
    document->file.empty() ? saveAs(document, saved) : saveTo(document, document->file, true, saved);
}

void MapFiles::saveAs(const DocumentPtr& document, const Next& saved)
{
    const TileMap::Subject subject = document->shownMap->subject;
    const auto [xml, json] =
        std::array{std::pair(".tmx", ".tmj"), std::pair(".tsx", ".tsj"), std::pair(".tx", ".tj")}.at(
            static_cast<std::size_t>(subject));
    const Path usual = document->file.empty() ? Prompts::folderFor(*document) / toPath(document->name + xml)
                                              : document->file;
    Prompts::chooseNewFile(
        editor_.window, tr("Save As"), usual,
        tr("Tiled's files") + QString(" (*%1 *%2 *.json)").arg(xml, json),
        [=, this, extension = xml](Path file) {
            file += mapSubjectOf(file) ? "" : extension;
            if (std::ranges::any_of(editor_.workspace.documents(), [&](const DocumentPtr& other) {
                    return other != document && sameFile(other->file, file);
                })) {
                Prompts::showError(
                    editor_.window, tr("The map was not saved."),
                    {Message::tr("it is open in another tab; close that first"), pathText(file)});
                return;
            }
            Prompts::confirmReplacing(
                editor_.window, sameFile(file, document->file) ? std::vector<Path>() : std::vector{file},
                [=, this] { saveTo(document, file, true, saved); });
        });
}

void MapFiles::saveTo(const DocumentPtr& document, const Path& file, bool asks, const Next& saved)
{
    Workspace& workspace = editor_.workspace;
    // Each save must know what the one before it wrote.
    if (document->pendingEdit || !workspace.writes().idle()) {
        workspace.jobs().after(Milliseconds(20), this, [=, this] { saveTo(document, file, asks, saved); });
        return;
    }
    const MapPtr map = document->currentMap();
    const auto write = [=, earlier = document->savedMap, state = document->mapFiles] {
        return withinMemory([&] { return saveMap(map, earlier, file, state, !asks); });
    };
    workspace.waits().run(
        workspace.writes(), this, LongWrites::saving(workspace, file), write,
        [=, this](const Result<SavedMap>& result) {
            if (!result) {
                Prompts::showError(editor_.window, tr("The map was not saved."), result.error());
            } else if (!result->changedElsewhere.empty()) {
                QStringList names;
                for (const Path& each : result->changedElsewhere)
                    names << displayed(each.filename());
                Prompts::confirm(editor_.window,
                                 tr("Another program has changed %1 since it was read. Save over that?")
                                     .arg(names.join(", ")),
                                 tr("&Replace"), [=, this] { saveTo(document, file, false, saved); });
            } else {
                // It may have come to refer to more in the meantime.
                const Stamps others = std::exchange(document->mapFiles, result->state).files;
                document->mapFiles.files.add(others);
                if (document->file != file)
                    document->mapFiles.files.remove(document->file);
                document->orphaned = false;
                editor_.workspace.markMapSaved(*document,
                                               document->currentMap() == map ? result->map : nullptr,
                                               result->map, file, Message::tr("Save"));
                emit fileSaved(file);
                emit editor_.workspace.announced(tr("Saved %1").arg(displayed(file)));
                if (saved)
                    saved();
            }
        });
}

void MapFiles::takePictures(Document& document, const MapPtr& repainted, const Stamps& files)
{
    const bool renumbered = repainted->tilesets != document.currentMap()->tilesets;
    document.mapFiles.files = files;
    editor_.workspace.markMapSaved(document, repainted,
                                   document.modified() || renumbered ? document.savedMap : repainted,
                                   document.file, Message::tr("Reload"));
    // The stamp's numbers stand for other tiles now.
    if (renumbered) {
        document.hand.stamp = {};
        emit editor_.workspace.handChanged();
    }
}

void MapFiles::reload(const DocumentPtr& document, const Next& done)
{
    const MapPtr ours = document->currentMap();
    const MapPtr saved = document->savedMap ? document->savedMap : std::make_shared<const TileMap>();
    const Stamps before = document->mapFiles.files;
    const Stamps now = before.again();
    const auto read = [ours, saved, before, file = document->file] {
        const RepaintedMap repainted = withChangedPictures(*ours, *saved, before);
        return std::pair(repainted, repainted.map ? Result<LoadedMap>() : loadMap(file));
    };
    editor_.workspace.jobs().run(
        this, read, [=, this](const std::pair<RepaintedMap, Result<LoadedMap>>& result) {
            if (document->currentMap() != ours || !document->showsCurrent() || document->pendingEdit) {
                done();
                return;
            }
            if (!result.second) {
                document->ignored = now;
                document->orphaned = !document->file.empty();
                emit editor_.workspace.documentsChanged();
                emit editor_.workspace.announced(
                    tr("Not reloaded. %1").arg(translated(result.second.error())));
                done();
                return;
            }
            const auto answer = [=, this](bool reloads) {
                document->orphaned = false;
                document->ignored = now;
                if (reloads && result.first.map)
                    takePictures(*document, result.first.map, now);
                else if (reloads)
                    take(*document, *result.second, document->file);
                done();
            };
            if (result.first.map ? !result.first.losesPaint : ours->sharesAllWith(*saved))
                answer(true);
            else
                Prompts::askWhich(editor_.window,
                                  tr("Another program has changed %1, and it has unsaved edits here. Undo "
                                     "brings them back after a reload.")
                                      .arg(displayed(firstChanged(before, now).filename())),
                                  tr("&Reload"), tr("&Keep Mine"), answer, [answer] { answer(false); });
        });
}

} // namespace tabard
