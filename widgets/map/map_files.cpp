#include "widgets/map/map_files.h"

#include "core/commands/map_commands.h"
#include "widgets/controls/parts.h"
#include "widgets/files/dialog_parts.h"
#include "widgets/files/prompts.h"

#include "widgets/workspace/bridge.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>

namespace tabard {
namespace {

struct Saved {
    MapPtr map;
    Stamps written;
    /// If there are any, nothing was written.
    std::vector<Path> changedElsewhere;
};

/// Those that exist, and are unknown or no longer as they were. The artist has agreed to replace `chosen`.
std::vector<Path> changedSince(const Stamps& known, const std::vector<OutputFile>& files, const Path& chosen)
{
    std::vector<Path> changed;
    for (const OutputFile& each : files) {
        const auto was = known.byName().find(pathText(each.path));
        if (const Stamp now = stampOf(each.path);
            now != Stamp::Missing && (was != known.byName().end() ? was->second != now : each.path != chosen))
            changed.push_back(each.path);
    }
    return changed;
}

/// With `known`, it leaves files alone that are no longer as that says.
Result<Saved> writeMap(const MapPtr& map, const MapPtr& earlier, const Path& file,
                       const std::optional<Stamps>& known)
{
    Saved saved{withPictureFiles(map, file)};
    const auto files = encodeMap(*saved.map, file, earlier.get());
    if (!files)
        return fail(files, pathText(file));
    if (known)
        saved.changedElsewhere = changedSince(*known, *files, file);
    if (const auto written = saved.changedElsewhere.empty() ? writeFiles(*files) : Result<>(); !written)
        return fail(written);
    for (const OutputFile& each : *files)
        saved.written.add(each.path);
    return saved;
}

QSpinBox* addNumber(QFormLayout* form, const char* id, const QString& label, int value)
{
    QSpinBox* field = numberField(id, label, 1, limits::side);
    field->setValue(value);
    form->addRow(label, field);
    return field;
}

int reloadsIn(const History& history)
{
    int count = 0;
    for (int state = 0; state <= history.position(); ++state)
        count += history.label(state).text() == Message::tr("Reload").text() ? 1 : 0;
    return count;
}

/// Once a reload is undone, the pictures here are older than their files, which must not be replaced unasked.
Stamps filesKnownTo(const Document& document)
{
    Stamps known = document.mapFiles;
    if (reloadsIn(document.history) < document.reloads)
        for (const MapPicture& picture : document.currentMap()->pictures)
            known.remove(picture.file);
    return known;
}

Path firstChanged(const Stamps& before, const Stamps& now)
{
    const auto changed = std::ranges::mismatch(before.byName(), now.byName()).in1;
    return changed == before.byName().end() ? Path() : pathFromText(changed->first);
}

} // namespace

MapFiles::MapFiles(Editor& editor) : editor_(editor)
{
    editor.actions.add({"file.newMap", tr("New Ma&p…"), "grid", "Ctrl+Shift+N", {}, ActionScope::Always},
                       [this] { askForNew(); });
    editor.actions.add({"sprite.mockUp", tr("Make a Map of This &Picture…"), nullptr, "",
                        tr("Cuts a mock-up into a tileset and a map, merging equal and mirrored tiles.")},
                       [this] { askForMockUp(); });
}

void MapFiles::askForNew()
{
    auto* dialog = new QDialog(editor_.window);
    dialog->setWindowTitle(tr("New Map"));
    auto* form = new QFormLayout;
    auto* grid = described(new QComboBox, "new.grid", tr("How the cells lie"));
    grid->addItems({tr("Orthogonal"), tr("Isometric"), tr("Staggered"), tr("Hexagonal")});
    form->addRow(tr("Grid"), grid);
    const QSpinBox* columns = addNumber(form, "new.columns", tr("Columns"), 30);
    const QSpinBox* rows = addNumber(form, "new.rows", tr("Rows"), 20);
    const QSpinBox* width = addNumber(form, "new.width", tr("Cell width"), 16);
    const QSpinBox* height = addNumber(form, "new.height", tr("Cell height"), 16);
    auto* infinite =
        described(new QCheckBox(tr("Infinite")), "new.infinite", tr("It grows wherever you paint"));
    form->addRow({}, infinite);
    const DialogFooter footer(dialog, tr("Create"));
    dialog->setLayout(column({form, footer.layout}, dialogMargin));
    connect(footer.confirm, &QPushButton::clicked, dialog, [=, this] {
        const auto map = newMap({.orientation = static_cast<Orientation>(grid->currentIndex()),
                                 .size = {columns->value(), rows->value()},
                                 .tile = {width->value(), height->value()},
                                 .hexSide = height->value() / 2},
                                infinite->isChecked(), tr("Ground").toStdString());
        if (!map) {
            footer.problem->setText(translated(map.error()));
            return;
        }
        dialog->accept();
        const auto document = std::make_shared<Document>(*map, tr("untitled"));
        document->folder = editor_.project.current() ? editor_.project.current()->folder : Path();
        editor_.workspace.add(document);
    });
    Prompts::open(dialog);
}

void MapFiles::askForMockUp()
{
    const DocumentPtr source = editor_.workspace.active();
    auto* dialog = new QDialog(editor_.window);
    dialog->setWindowTitle(tr("Make a Map"));
    auto* form = new QFormLayout;
    const QSpinBox* width = addNumber(form, "new.width", tr("Cell width"), 16);
    const QSpinBox* height = addNumber(form, "new.height", tr("Cell height"), 16);
    auto* mirrors = described(new QCheckBox(tr("Merge mirrored tiles")), "new.mirrors",
                              tr("A tile that is another's mirror image is stored once"));
    mirrors->setChecked(true);
    form->addRow(mirrors);
    const DialogFooter footer(dialog, tr("Create"));
    dialog->setLayout(column({form, footer.layout}, dialogMargin));
    connect(footer.confirm, &QPushButton::clicked, dialog, [=, this] {
        footer.confirm->setEnabled(false);
        const auto cut = [sprite = source->current(), cell = Size{width->value(), height->value()},
                          merges = mirrors->isChecked(), name = source->name.toStdString()] {
            return withinMemory([&] { return mapFromMockUp(*sprite, cell, merges, name); });
        };
        editor_.workspace.jobs().run(dialog, cut, [=, this](const Result<MapPtr>& map) {
            footer.confirm->setEnabled(true);
            if (!map) {
                footer.problem->setText(translated(map.error()));
                return;
            }
            dialog->accept();
            const auto document = std::make_shared<Document>(*map, source->name);
            document->folder = source->folder;
            document->savedMap = nullptr;
            editor_.workspace.add(document);
        });
    });
    Prompts::open(dialog);
}

void MapFiles::take(Document& document, const LoadedMap& loaded, const Path& file)
{
    const bool widened = loaded.asRead || !widenedTilesets(*loaded.map).empty();
    const MapPtr saved = loaded.asRead ? loaded.asRead : loaded.map;
    TileMap followed = *loaded.map;
    if (widened)
        followColumns(followed, false);
    document.mapFiles = loaded.inputs;
    editor_.workspace.markMapSaved(document, saved, saved, file, Message::tr("Reload"));
    if (widened)
        editor_.workspace.markMapSaved(document, std::make_shared<const TileMap>(std::move(followed)), saved,
                                       file, Message::tr("Renumber Tiles"));
    document.reloads = reloadsIn(document.history);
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
    const auto write = [map, file, earlier = document->savedMap,
                        known = asks ? std::optional(filesKnownTo(*document)) : std::nullopt] {
        return withinMemory([&] { return writeMap(map, earlier, file, known); });
    };
    workspace.writes().run(this, write, [=, this](const Result<Saved>& result) {
        if (!result) {
            Prompts::showError(editor_.window, tr("The map was not saved."), result.error());
        } else if (!result->changedElsewhere.empty()) {
            Prompts::confirm(editor_.window,
                             tr("Another program has changed %1 since it was read. Save over that?")
                                 .arg(displayed(result->changedElsewhere.front().filename())),
                             tr("&Replace"), [=, this] { saveTo(document, file, false, saved); });
        } else {
            Stamps now = result->written;
            now.add(document->mapFiles);
            if (document->file != file)
                now.remove(document->file);
            document->mapFiles = now;
            document->reloads = asks ? document->reloads : reloadsIn(document->history);
            document->orphaned = false;
            editor_.workspace.markMapSaved(*document, document->currentMap() == map ? result->map : nullptr,
                                           result->map, file, Message::tr("Name the Tiles' Picture"));
            emit fileSaved(file);
            emit editor_.workspace.announced(tr("Saved %1").arg(displayed(file)));
            if (saved)
                saved();
        }
    });
}

void MapFiles::reload(const DocumentPtr& document, const Next& done)
{
    const MapPtr ours = document->currentMap();
    const MapPtr saved = document->savedMap ? document->savedMap : std::make_shared<const TileMap>();
    const Stamps now = document->mapFiles.again();
    const auto read = [ours, saved, before = document->mapFiles, file = document->file] {
        const MapPtr repainted = withChangedPictures(*ours, *saved, before);
        return std::pair(repainted, repainted ? Result<LoadedMap>() : loadMap(file));
    };
    editor_.workspace.jobs().run(this, read, [=, this](const std::pair<MapPtr, Result<LoadedMap>>& result) {
        const auto& [repainted, loaded] = result;
        if (document->currentMap() != ours || !document->showsCurrent() || document->pendingEdit) {
            done();
        } else if (repainted) {
            document->mapFiles = now;
            const bool clean = !document->modified() && repainted->tilesets == ours->tilesets;
            editor_.workspace.markMapSaved(*document, repainted, clean ? repainted : document->savedMap,
                                           document->file, Message::tr("Reload"));
            document->reloads = reloadsIn(document->history);
            // The stamp's numbers stand for other tiles now.
            if (repainted->tilesets != ours->tilesets) {
                document->hand.stamp = {};
                emit editor_.workspace.handChanged();
            }
            done();
        } else if (!loaded) {
            document->ignored = now;
            document->orphaned = !document->file.empty();
            emit editor_.workspace.documentsChanged();
            emit editor_.workspace.announced(tr("Not reloaded. %1").arg(translated(loaded.error())));
            done();
        } else {
            const auto answer = [=, this, theirs = *loaded](bool reloads) {
                document->orphaned = false;
                document->ignored = now;
                if (reloads)
                    take(*document, theirs, document->file);
                done();
            };
            if (document->savedMap && ours->sharesAllWith(*saved))
                answer(true);
            else
                Prompts::askWhich(editor_.window,
                                  tr("Another program has changed %1, and it has unsaved edits here. Undo "
                                     "brings them back after a reload.")
                                      .arg(displayed(firstChanged(document->mapFiles, now).filename())),
                                  tr("&Reload"), tr("&Keep Mine"), answer, [answer] { answer(false); });
        }
    });
}

} // namespace tabard
