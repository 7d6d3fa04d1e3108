#include "widgets/files/file_actions.h"

#include "core/commands/load.h"
#include "core/commands/map_commands.h"
#include "core/io/design_file.h"
#include "core/io/project_file.h"
#include "core/io/sprite_file.h"
#include "widgets/files/export_dialog.h"
#include "widgets/files/new_dialog.h"
#include "widgets/files/picture_export_dialog.h"
#include "widgets/files/prompts.h"
#include "widgets/files/raw_dialog.h"
#include "widgets/workspace/bridge.h"

#include <QDir>
#include <QFileInfo>
#include <QResource>
#include <QSettings>
#include <QStandardPaths>

namespace tabard {
namespace {

constexpr auto recentKey = "recentFiles";
constexpr int recentCount = 8;

Path absolutePath(const Path& file)
{
    return toPath(QFileInfo(displayed(file)).absoluteFilePath()).lexically_normal();
}

QString opening(const Path& file)
{
    return FileActions::tr("Opening %1…").arg(displayed(file.filename()));
}

} // namespace

FileActions::FileActions(Editor& editor) : editor_(editor), maps_(editor), saver_(editor, maps_)
{
    connect(&maps_, &MapFiles::fileSaved, this, &FileActions::remember);
    connect(&saver_, &DocumentSaver::fileSaved, this, &FileActions::remember);
    connect(&editor.project, &OpenProject::opened, this,
            [this] { remember(projectFileIn(editor_.project.current()->folder)); });
    Actions& actions = editor.actions;
    Workspace& workspace = editor.workspace;
    actions.add({"file.new", tr("&New…"), "new", "Ctrl+N", {}, ActionScope::Always}, [this] {
        auto* dialog = new NewDialog(editor_.window);
        connect(dialog, &NewDialog::created, this, [this](const SpritePtr& sprite) {
            const ProjectPtr& project = editor_.project.current();
            const auto document =
                std::make_shared<Document>(project ? startedIn(*project, *sprite) : sprite, tr("untitled"));
            document->folder = project ? project->folder : Path();
            editor_.workspace.add(document);
        });
        Prompts::open(dialog);
    });
    actions.add(
        {"file.open", tr("&Open…"), "open", "Ctrl+O; Ctrl+I",
         tr("A Tabard, Aseprite or GIF animation, a strip or sheet, an atlas's JSON, or numbered frames."),
         ActionScope::Always},
        [this] {
            Prompts::chooseFiles(editor_.window, tr("Open"), toPath(recentFiles().value(0)).parent_path(),
                                 Prompts::openableFiles(),
                                 [this](const std::vector<Path>& files) { open(files); });
        });
    actions.add({"file.raw", tr("Open Ra&w Pixels…"), nullptr, "", tr("A dump of a surface, with no header."),
                 ActionScope::Always},
                [this] {
                    Prompts::chooseFiles(editor_.window, tr("Open Raw Pixels"),
                                         toPath(recentFiles().value(0)).parent_path(), {},
                                         [this](const std::vector<Path>& files) { openRaw(files.front()); });
                });
    actions.add({"file.sample", tr("Open the Sa&mple Soldier"), nullptr, "", {}, ActionScope::Always},
                [this] { openSample(Sample::Soldier); });
    actions.add({"file.mage", tr("Open the Sample Mage"), nullptr, "", {}, ActionScope::Always},
                [this] { openSample(Sample::Mage); });
    actions.add({"file.save", tr("&Save"), nullptr, "Ctrl+S"},
                [this, &workspace] { saver_.save(workspace.active(), {}); });
    actions.add({"file.saveAs", tr("Save &As…"), nullptr, "Ctrl+Shift+S"},
                [this, &workspace] { saver_.saveAs(workspace.active(), {}); });
    actions.add({"file.export", tr("&Export…"), nullptr, "Ctrl+E"}, [this, &workspace] {
        if (workspace.readyToEdit())
            Prompts::open(new ExportDialog(editor_));
    });
    actions.add({"file.exportAgain", tr("Export A&gain"), nullptr, "Ctrl+Shift+X"}, [this, &workspace] {
        if (!workspace.readyToEdit())
            return;
        auto* dialog = new ExportDialog(editor_);
        if (!dialog->repeatLast())
            Prompts::open(dialog);
    });
    for (const Modes& modes : {Actions::mapModes(), Actions::designModes()}) {
        actions.extend("file.export", modes, [this] { Prompts::open(new PictureExportDialog(editor_)); });
        actions.extend("file.exportAgain", modes, [this] {
            if (!PictureExportDialog::repeatLast(editor_))
                Prompts::open(new PictureExportDialog(editor_));
        });
    }
    actions.add({"file.village", tr("Open the Sample Map"), nullptr, "", {}, ActionScope::Always},
                [this] { openSampleFile("village.tmx"); });
    actions.add({"file.close", tr("&Close"), nullptr, "Ctrl+W"},
                [this, &workspace] { close(workspace.active()); });
    actions.add({"file.quit", tr("&Quit"), nullptr, "Ctrl+Q", {}, ActionScope::Always},
                [this] { editor_.window->close(); });
}

SpritePtr FileActions::sample(Sample which)
{
    const QByteArray bytes =
        QResource(which == Sample::Mage ? ":/samples/mage.tabard" : ":/samples/soldier.tabard")
            .uncompressedData();
    return decodeSprite(
               {reinterpret_cast<const std::uint8_t*>(bytes.data()), static_cast<std::size_t>(bytes.size())})
        .value();
}

void FileActions::openSample(Sample which)
{
    editor_.workspace.add(
        std::make_shared<Document>(sample(which), which == Sample::Mage ? tr("mage") : tr("soldier")));
}

void FileActions::start(const Design& design)
{
    const auto document = std::make_shared<Document>(std::make_shared<const Design>(design), tr("untitled"));
    document->folder = editor_.project.current() ? editor_.project.current()->folder : Path();
    editor_.workspace.add(document);
}

void FileActions::openSampleFile(const QString& name)
{
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/samples");
    folder.mkpath(".");
    for (const QFileInfo& file : QDir(":/samples").entryInfoList())
        if (QFile::copy(file.filePath(), folder.filePath(file.fileName())))
            QFile::setPermissions(folder.filePath(file.fileName()), QFile::ReadOwner | QFile::WriteOwner);
    // As a project, so that its files can be dragged onto a scene.
    editor_.project.change(
        toPath(folder.path()), [](Project&) {},
        [this, file = toPath(folder.filePath(name))] { openEach({file}); });
}

void FileActions::open(const std::vector<Path>& files)
{
    const std::vector<Path> frames = asSequence(files);
    if (frames.empty() || !isStill(pictureTypeOf(frames[0]).value_or(PictureType::Aseprite))) {
        openEach(files);
        return;
    }
    Prompts::askWhich(editor_.window,
                      tr("Are %1 to %2 the frames of one animation?")
                          .arg(displayed(frames.front().filename()), displayed(frames.back().filename())),
                      tr("&One Animation"), tr("&Separate Sprites"), [=, this](bool joined) {
                          joined ? openSource({frames, {.recognise = true}}) : openEach(files);
                      });
}

void FileActions::show(const Path& file, const std::function<void()>& shown)
{
    whenOpened_.emplace_back([=, this] {
        const DocumentPtr& active = editor_.workspace.active();
        if (active && active->origin && sameFile(active->origin->file(), file))
            shown();
    });
    openEach({file});
}

void FileActions::cutAgain(const Path& file)
{
    const auto read = [file] {
        return readPicture(file).map([&](Picture picture) {
            return SheetToImport::guessed(file, std::make_shared<const Picture>(std::move(picture)));
        });
    };
    editor_.workspace.waits().run(
        editor_.workspace.jobs(), this, {opening(file)}, read, [this](const Result<SheetToImport>& sheet) {
            if (sheet)
                askAbout(*sheet, [] {});
            else
                Prompts::showError(editor_.window, tr("The file was not opened."), sheet.error());
        });
}

void FileActions::openSource(const Source& source)
{
    Source whole = source;
    whole.changePaths(absolutePath);
    editor_.workspace.waits().run(
        editor_.workspace.jobs(), this, {opening(whole.files.front())},
        [whole] { return loadOrigin(whole, translateCore, false); },
        [this](const Result<OriginPtr>& origin) {
            if (origin)
                addDocument(*origin);
            else
                Prompts::showError(editor_.window, tr("The file was not opened."), origin.error());
        });
}

void FileActions::openRaw(const Path& file)
{
    editor_.workspace.waits().run(
        editor_.workspace.jobs(), this, {opening(file)},
        [file] { return withinMemory([&] { return readFile(file); }); },
        [this, file](Result<Bytes> bytes) {
            if (!bytes) {
                Prompts::showError(editor_.window, tr("The file was not opened."), bytes.error());
                return;
            }
            auto* dialog = new RawDialog(editor_.workspace.jobs(), file, std::move(*bytes), editor_.window);
            connect(dialog, &RawDialog::decoded, this,
                    [this, file](const PicturePtr& picture, const RawLayout& layout) {
                        const auto guess = [=] {
                            SheetToImport sheet = SheetToImport::guessed(file, picture);
                            sheet.read = {.raw = picture->size(), .rawLayout = layout};
                            return sheet;
                        };
                        editor_.workspace.jobs().run(
                            this, guess, [this](const SheetToImport& sheet) { askAbout(sheet, [] {}); });
                    });
            Prompts::open(dialog);
        });
}

void FileActions::askAbout(const SheetToImport& sheet, const std::function<void()>& done)
{
    auto* dialog = new ImportDialog(editor_.workspace.jobs(), sheet, editor_.window);
    connect(dialog, &ImportDialog::imported, this,
            [this, file = sheet.file, stamps = sheet.stamps](Imported result,
                                                             const std::optional<Source>& source) {
                result.stamps = stamps;
                addImported(result, source, file);
            });
    const auto finishing = connect(dialog, &QDialog::finished, this, done);
    connect(dialog, &ImportDialog::rearranged, this, [=, this](const SheetToImport& regular) {
        disconnect(finishing);
        dialog->reject();
        askAbout(regular, done);
    });
    Prompts::open(dialog);
}

void FileActions::addImported(const Imported& imported, const std::optional<Source>& source, const Path& file)
{
    if (!source) {
        const auto document = std::make_shared<Document>(imported.sprite, displayed(file.stem()));
        document->folder = file.parent_path();
        editor_.workspace.add(document);
        return;
    }
    editor_.workspace.jobs().run(
        this, [imported, read = *source] { return originOf(read, imported, translateCore); },
        [this](const OriginPtr& origin) {
            if (!origin->project)
                addDocument(origin);
            else
                editor_.project.change(
                    origin->project->folder, [origin](Project& project) { origin->assetIn(project); },
                    [this, origin] { openEach(origin->source.files); });
        });
}

void FileActions::openEach(const std::vector<Path>& files)
{
    const bool idle = opening_.empty();
    for (const Path& file : files) {
        if (file.filename() == projectFileName)
            editor_.project.open(file.parent_path());
        else if (QFileInfo(displayed(file)).isDir())
            editor_.project.open(file);
        else
            opening_.push_back(absolutePath(file));
    }
    if (idle)
        openNext();
}

// A picture needs its dialog, unless its project says how to cut it.
Result<FileActions::Loaded> FileActions::load(const Path& file)
{
    if (isMapFile(file))
        return loadMap(file).map([](LoadedMap map) { return Loaded(std::move(map)); });
    Stamps stamps;
    stamps.add(file);
    if (isDesignFile(file))
        return readDesign(file).map(
            [&](const DesignPtr& design) { return Loaded(ReadDesign{design, stamps}); });
    const ProjectPtr project = readProjectOf(file).value_or(nullptr);
    const auto viaProject = [&] {
        return loadOrigin({{file}}, translateCore, false).map([](OriginPtr origin) {
            return Loaded(std::move(origin));
        });
    };
    if (project && project->assetFor(file))
        return viaProject();
    return openFile(file, translateCore).map([&](const Opened& opened) -> Loaded {
        if (const auto* picture = std::get_if<PicturePtr>(&opened)) {
            SheetToImport sheet = SheetToImport::guessed(file, *picture);
            sheet.stamps = stamps;
            return sheet;
        }
        const auto* imported = std::get_if<Imported>(&opened);
        Imported read =
            imported ? *imported : Imported{.sprite = std::get<SpritePtr>(opened), .native = true};
        read.stamps = stamps;
        return originOf({{file}}, read, translateCore);
    });
}

void FileActions::openNext()
{
    Workspace& workspace = editor_.workspace;
    for (; !opening_.empty(); opening_.pop_front()) {
        const Path file = opening_.front();
        // A picture may be opened again, to cut it another way.
        const auto already = std::ranges::find_if(workspace.documents(), [&](const DocumentPtr& d) {
            return !d->isSprite() ? sameFile(d->file, file)
                                  : d->origin && d->origin->source.files.size() == 1 &&
                                        !d->origin->source.read.any() && sameFile(d->origin->file(), file);
        });
        if (already != workspace.documents().end()) {
            workspace.activate(*already);
            continue;
        }
        const auto giveUp = [this] {
            opening_.clear();
            whenOpened_.clear();
        };
        workspace.waits().run(
            workspace.jobs(), this, {opening(file), giveUp}, [file] { return load(file); },
            [this](const Result<Loaded>& loaded) { showLoaded(loaded); });
        return;
    }
    for (const auto& next : std::exchange(whenOpened_, {}))
        next();
}

void FileActions::showLoaded(const Result<Loaded>& loaded)
{
    const auto next = [this] {
        opening_.pop_front();
        openNext();
    };
    if (const auto* sheet = loaded ? std::get_if<SheetToImport>(&*loaded) : nullptr) {
        askAbout(*sheet, next);
        return;
    }
    if (const auto* map = loaded ? std::get_if<LoadedMap>(&*loaded) : nullptr) {
        maps_.add(*map, opening_.front());
        remember(opening_.front());
    } else if (const auto* read = loaded ? std::get_if<ReadDesign>(&*loaded) : nullptr) {
        const auto document = std::make_shared<Document>(read->design, QString());
        editor_.workspace.markDesignSaved(*document, read->design, opening_.front(), read->stamp);
        editor_.workspace.add(document);
        remember(opening_.front());
    } else if (loaded) {
        addDocument(std::get<OriginPtr>(*loaded));
    } else {
        Prompts::showError(editor_.window, tr("The file was not opened."), loaded.error());
    }
    next();
}

void FileActions::addDocument(const OriginPtr& origin)
{
    const auto document = std::make_shared<Document>(origin->loaded.sprite, displayed(origin->file().stem()));
    document->setOrigin(origin);
    document->folder = origin->file().parent_path();
    // Another program's file cannot hold the mask, so Save never goes back to it.
    if (origin->loaded.native)
        document->file = origin->file();
    editor_.workspace.add(document);
    remember(origin->file());
    if (origin->project)
        remember(projectFileIn(origin->project->folder));
    emit editor_.workspace.announced(translated(origin->loaded.notes, ' '));
}

void FileActions::close(const DocumentPtr& document)
{
    emit editor_.workspace.aboutToAct();
    saver_.settle({document}, [this, document] { editor_.workspace.close(document); });
}

void FileActions::prepareToQuit(const std::function<void()>& ready)
{
    saver_.settle(editor_.workspace.documents(), ready);
}

QStringList FileActions::recentFiles()
{
    return QSettings().value(recentKey).toStringList();
}

void FileActions::remember(const Path& file)
{
    QStringList files = recentFiles();
    files.removeAll(displayed(file));
    files.prepend(displayed(file));
    QSettings().setValue(recentKey, files.mid(0, recentCount));
    emit recentFilesChanged();
}

} // namespace tabard
