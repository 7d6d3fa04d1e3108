#pragma once

#include "widgets/map/map_files.h"
#include "widgets/workspace/editor.h"
#include <set>

namespace tabard {

/// Saves documents, on a worker. `saved` is not called if the artist cancels or the save fails.
class DocumentSaver : public QObject {
    Q_OBJECT
public:
    using Next = std::function<void()>;

    DocumentSaver(Editor& editor, MapFiles& maps) : editor_(editor), maps_(maps) {}

    /// In its .tabard file; or in its project, if it is another program's file and its art is unchanged; or
    /// else under a name that it asks for.
    void save(const DocumentPtr& document, const Next& saved);
    void saveAs(const DocumentPtr& document, const Next& saved);
    /// Under that name, once the artist has agreed to replace what has it. It is no map.
    void saveIn(const DocumentPtr& document, Path file, const Next& saved);
    /// Whether save() needs no name.
    static bool hasPlace(const Document& document);
    /// Asks about each one's unsaved changes.
    void settle(std::vector<DocumentPtr> documents, const Next& settled);

signals:
    void fileSaved(const tabard::Path& file);

private:
    /// Whose teams the sprite shows.
    enum class Teams : std::uint8_t { Own, Shared };

    void settleTeams(const DocumentPtr& document, const std::function<void(Teams)>& settled);
    Waits::Wait saving(const DocumentPtr& document, const Path& file);
    void saveTo(const DocumentPtr& document, const Path& file, Teams teams, const Next& saved);
    void saveDesignTo(const DocumentPtr& document, const Path& file, const Next& saved);
    void saveInProject(const DocumentPtr& document, Teams teams, const Next& saved);

    Editor& editor_;
    MapFiles& maps_;
    std::multiset<DocumentPtr> saving_;
};

} // namespace tabard
