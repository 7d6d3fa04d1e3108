#pragma once

#include "core/io/open_file.h"
#include "widgets/files/document_saver.h"
#include "widgets/files/import_dialog.h"
#include "widgets/workspace/editor.h"

#include <deque>

namespace tabard {

/// The File menu, and opening documents, which is done on workers.
class FileActions : public QObject {
    Q_OBJECT
public:
    explicit FileActions(Editor& editor);

    /// One after another, since a picture needs its dialog. Numbered pictures may become one animation. A
    /// folder, or its tabard.json, opens as a project.
    void open(const std::vector<Path>& files);
    enum class Sample : std::uint8_t { Soldier, Mage };
    /// Opens a copy, with no file of its own.
    void openSample(Sample which = Sample::Soldier);
    /// For a sample that names others. They are copied to the user's own folder first, unless they are there.
    void openSampleFile(const QString& name);
    /// A new scene or texture, in the open project.
    void start(const Design& design);
    static SpritePtr sample(Sample which = Sample::Soldier);

    /// Asks about unsaved changes first. It stays open if the artist cancels or a save fails.
    void close(const DocumentPtr& document);
    /// Settles the unsaved changes of every document, closing none, and then calls `ready`.
    void prepareToQuit(const std::function<void()>& ready);

    MapFiles& maps() { return maps_; }
    DocumentSaver& saver() { return saver_; }
    /// Calls `shown` once it is the active document.
    void show(const Path& file, const std::function<void()>& shown);

    /// Asks how to cut a picture, even if its project knows a way.
    void cutAgain(const Path& file);

    /// Newest first.
    static QStringList recentFiles();

signals:
    void recentFilesChanged();

private:
    struct ReadDesign {
        DesignPtr design;
        Stamps stamp;
    };
    using Loaded = std::variant<OriginPtr, SheetToImport, LoadedMap, ReadDesign>;

    static Result<Loaded> load(const Path& file);
    void openEach(const std::vector<Path>& files);

    void openRaw(const Path& file);
    /// Calls `done` when the artist has opened it or given up.
    void askAbout(const SheetToImport& sheet, const std::function<void()>& done);
    void addImported(const Imported& imported, const std::optional<Source>& source, const Path& file);
    void openSource(const Source& source);
    void openNext();
    void showLoaded(const Result<Loaded>& loaded);
    void addDocument(const OriginPtr& origin);
    void remember(const Path& file);

    Editor& editor_;
    MapFiles maps_;
    DocumentSaver saver_;
    std::vector<std::function<void()>> whenOpened_;
    /// The first is being opened.
    std::deque<Path> opening_;
};

} // namespace tabard
