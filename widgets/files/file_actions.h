#pragma once

#include "core/io/open_file.h"
#include "widgets/files/import_dialog.h"
#include "widgets/workspace/editor.h"

#include <deque>

namespace tabard {

/// Creating, opening, saving, exporting and closing documents. Files are read and written on workers.
class FileActions : public QObject {
    Q_OBJECT
public:
    explicit FileActions(Editor& editor);

    /// One after another, since a picture needs its dialog.
    void open(const std::vector<Path>& files);
    enum class Sample : std::uint8_t { Soldier, Mage };
    /// Opens a copy, with no file of its own.
    void openSample(Sample which = Sample::Soldier);
    static SpritePtr sample(Sample which = Sample::Soldier);

    /// Asks about unsaved changes first. It stays open if the artist cancels or a save fails.
    void close(const DocumentPtr& document);
    /// Settles the unsaved changes of every document, closing none, and then calls `ready`.
    void prepareToQuit(const std::function<void()>& ready);

    /// Newest first.
    static QStringList recentFiles();

signals:
    void recentFilesChanged();

private:
    using Loaded = std::variant<SpritePtr, SheetToImport, Imported>;

    void openNext();
    void showLoaded(const Path& file, const Result<Loaded>& loaded);
    void addDocument(const SpritePtr& sprite, const Path& origin, bool isSpriteFile);
    void settle(std::vector<DocumentPtr> documents, const std::function<void()>& settled);
    void save(const DocumentPtr& document, const std::function<void()>& saved);
    void saveAs(const DocumentPtr& document, const std::function<void()>& saved);
    void saveTo(const DocumentPtr& document, const Path& file, const std::function<void()>& saved);
    void remember(const Path& file);

    Editor& editor_;
    /// The first is being opened.
    std::deque<Path> opening_;
};

} // namespace tabard
