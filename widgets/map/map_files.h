#pragma once

#include "core/io/map_file.h"
#include "widgets/workspace/editor.h"

namespace tabard {

/// Saves and reloads maps, on workers.
class MapFiles : public QObject {
    Q_OBJECT
public:
    using Next = std::function<void()>;

    explicit MapFiles(Editor& editor) : editor_(editor) {}

    /// Its tiles are renumbered, as a step that can be undone, if a tileset's picture has another width.
    void add(const LoadedMap& loaded, const Path& file);
    /// `saved` is not called if the artist cancels or the save fails.
    void save(const DocumentPtr& document, const Next& saved);
    void saveAs(const DocumentPtr& document, const Next& saved);
    /// For one of whose files has changed. It may have to be tried again after `done`.
    void reload(const DocumentPtr& document, const Next& done);

signals:
    void fileSaved(const tabard::Path& file);

private:
    void saveTo(const DocumentPtr& document, const Path& file, bool asks, const Next& saved);
    void take(Document& document, const LoadedMap& loaded, const Path& file);
    void takePictures(Document& document, const MapPtr& repainted, const Stamps& files);

    Editor& editor_;
};

} // namespace tabard
