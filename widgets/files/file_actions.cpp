#include "widgets/files/file_actions.h"

#include "core/io/sprite_file.h"
#include "widgets/files/export_dialog.h"
#include "widgets/files/new_dialog.h"
#include "widgets/files/prompts.h"
#include "widgets/workspace/bridge.h"

#include <QFileInfo>
#include <QResource>
#include <QSettings>

namespace tabard {
namespace {

constexpr auto recentKey = "recentFiles";
constexpr int recentCount = 8;

} // namespace

FileActions::FileActions(Editor& editor) : editor_(editor)
{
    Actions& actions = editor.actions;
    Workspace& workspace = editor.workspace;
    actions.add({"file.new", tr("&New…"), "new", "Ctrl+N", {}, ActionScope::Always}, [this] {
        auto* dialog = new NewDialog(editor_.window);
        connect(dialog, &NewDialog::created, this, [this](const SpritePtr& sprite) {
            editor_.workspace.add(std::make_shared<Document>(sprite, tr("untitled")));
        });
        Prompts::open(dialog);
    });
    actions.add(
        {"file.open", tr("&Open…"), "open", "Ctrl+O; Ctrl+I",
         tr("A Tabard, Aseprite or GIF animation, or a PNG or BMP strip or sheet."), ActionScope::Always},
        [this] {
            Prompts::chooseFiles(editor_.window, tr("Open"), toPath(recentFiles().value(0)).parent_path(),
                                 tr("Sprites and pictures (*.tabard *.png *.bmp *.gif *.ase *.aseprite)"),
                                 [this](const std::vector<Path>& files) { open(files); });
        });
    actions.add({"file.sample", tr("Open the Sa&mple Soldier"), nullptr, "", {}, ActionScope::Always},
                [this] { openSample(Sample::Soldier); });
    actions.add({"file.mage", tr("Open the Sample Mage"), nullptr, "", {}, ActionScope::Always},
                [this] { openSample(Sample::Mage); });
    actions.add({"file.save", tr("&Save"), nullptr, "Ctrl+S"},
                [this, &workspace] { save(workspace.active(), {}); });
    actions.add({"file.saveAs", tr("Save &As…"), nullptr, "Ctrl+Shift+S"},
                [this, &workspace] { saveAs(workspace.active(), {}); });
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

void FileActions::open(const std::vector<Path>& files)
{
    const bool idle = opening_.empty();
    for (const Path& file : files)
        opening_.push_back(toPath(QFileInfo(displayed(file)).absoluteFilePath()));
    if (idle)
        openNext();
}

void FileActions::openNext()
{
    Workspace& workspace = editor_.workspace;
    for (; !opening_.empty(); opening_.pop_front()) {
        const Path file = opening_.front();
        const auto already = std::ranges::find_if(
            workspace.documents(), [&](const DocumentPtr& d) { return sameFile(d->file, file); });
        if (already != workspace.documents().end()) {
            workspace.activate(*already);
            continue;
        }
        const auto load = [file] {
            return openFile(file, translateCore).map([&](const Opened& opened) -> Loaded {
                if (const auto* picture = std::get_if<PicturePtr>(&opened))
                    return SheetToImport::guessed(file, *picture);
                if (const auto* imported = std::get_if<Imported>(&opened))
                    return *imported;
                return std::get<SpritePtr>(opened);
            });
        };
        emit workspace.announced(tr("Opening %1…").arg(displayed(file.filename())));
        workspace.jobs().run(this, load,
                             [this, file](const Result<Loaded>& loaded) { showLoaded(file, loaded); });
        return;
    }
}

void FileActions::showLoaded(const Path& file, const Result<Loaded>& loaded)
{
    emit editor_.workspace.announced({});
    const auto next = [this] {
        opening_.pop_front();
        openNext();
    };
    if (const auto* sheet = loaded ? std::get_if<SheetToImport>(&*loaded) : nullptr) {
        auto* dialog = new ImportDialog(editor_.workspace.jobs(), *sheet, editor_.window);
        connect(dialog, &ImportDialog::imported, this, [this, file](const Imported& result) {
            addDocument(result.sprite, file, false);
            emit editor_.workspace.announced(translated(result.notes, ' '));
        });
        connect(dialog, &QDialog::finished, this, next);
        Prompts::open(dialog);
        return;
    }
    if (const auto* imported = loaded ? std::get_if<Imported>(&*loaded) : nullptr) {
        addDocument(imported->sprite, file, false);
        emit editor_.workspace.announced(translated(imported->notes, ' '));
    } else if (loaded)
        addDocument(std::get<SpritePtr>(*loaded), file, true);
    else
        Prompts::showError(editor_.window, tr("The file was not opened."), loaded.error());
    next();
}

void FileActions::addDocument(const SpritePtr& sprite, const Path& origin, bool isSpriteFile)
{
    const auto document = std::make_shared<Document>(sprite, displayed(origin.stem()));
    document->folder = origin.parent_path();
    // A picture cannot hold frames or a mask, so Save never goes back to it.
    if (isSpriteFile)
        document->file = origin;
    editor_.workspace.add(document);
    remember(origin);
}

void FileActions::save(const DocumentPtr& document, const std::function<void()>& saved)
{
    if (document->file.empty())
        saveAs(document, saved);
    else
        saveTo(document, document->file, saved);
}

void FileActions::saveAs(const DocumentPtr& document, const std::function<void()>& saved)
{
    const Path suggestion = Prompts::folderFor(*document) / toPath(document->name + toQt(spriteExtension));
    Prompts::chooseNewFile(
        editor_.window, tr("Save As"), suggestion, tr("Tabard sprites (*.tabard)"), [=, this](Path file) {
            if (extensionOf(file) != spriteExtension)
                file += spriteExtension;
            const auto holdsFile = [&](const DocumentPtr& other) {
                return other != document && sameFile(other->file, file);
            };
            if (std::ranges::any_of(editor_.workspace.documents(), holdsFile)) {
                Prompts::showError(
                    editor_.window, tr("The sprite was not saved."),
                    {Message::tr("it is open in another tab; close that first"), pathText(file)});
                return;
            }
            Prompts::confirmReplacing(
                editor_.window, sameFile(file, document->file) ? std::vector<Path>() : std::vector{file},
                [=, this] { saveTo(document, file, saved); });
        });
}

void FileActions::saveTo(const DocumentPtr& document, const Path& file, const std::function<void()>& saved)
{
    if (document->pendingEdit) {
        document->waiting.emplace_back([=, this] { saveTo(document, file, saved); });
        return;
    }
    emit editor_.workspace.announced(tr("Saving %1…").arg(displayed(file.filename())));
    const SpritePtr sprite = document->history.current();
    editor_.workspace.writes().run(
        this, [file, sprite] { return saveSprite(file, *sprite); },
        [=, this](const Result<>& result) {
            if (!result) {
                emit editor_.workspace.announced({});
                Prompts::showError(editor_.window, tr("The sprite was not saved."), result.error());
                return;
            }
            editor_.workspace.markSaved(*document, sprite, file);
            remember(file);
            emit editor_.workspace.announced(tr("Saved %1").arg(displayed(file)));
            if (saved)
                saved();
        });
}

void FileActions::settle(std::vector<DocumentPtr> documents, const std::function<void()>& settled)
{
    std::erase_if(documents, [](const DocumentPtr& document) { return !document->modified(); });
    if (documents.empty()) {
        settled();
        return;
    }
    const DocumentPtr document = documents.front();
    editor_.workspace.activate(document);
    Prompts::askToSave(editor_.window, document->name, [=, this](bool keep) {
        // A saved document is looked at again, in case it was edited while the file was written.
        if (keep)
            save(document, [=, this] { settle(documents, settled); });
        else
            settle({documents.begin() + 1, documents.end()}, settled);
    });
}

void FileActions::close(const DocumentPtr& document)
{
    emit editor_.workspace.aboutToAct();
    settle({document}, [this, document] { editor_.workspace.close(document); });
}

void FileActions::prepareToQuit(const std::function<void()>& ready)
{
    settle(editor_.workspace.documents(), ready);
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
