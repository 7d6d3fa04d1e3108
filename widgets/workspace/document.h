#pragma once

#include "core/commands/origin.h"
#include "core/edit/layer_operations.h"
#include "core/io/sheet_export.h"
#include "core/model/history.h"

#include <QString>

#include <stop_token>

namespace tabard {

struct PendingEdit {
    Message label;
    std::function<void()> afterwards;
    std::stop_source stop;
};

/// An open sprite and where the artist is in it. Only the workspace changes what it shows.
struct Document {
    Document(const SpritePtr& sprite, QString title)
        : name(std::move(title)), history(sprite), shown(sprite), saved(sprite),
          place{sprite->layerCount() - 1, 0}
    {
        for (int layer = 0; layer < sprite->layerCount(); ++layer)
            if (sprite->layers[layer]->kind == LayerKind::Art && checkPaintable(*sprite, layer))
                place.layer = layer;
        range = CelRange::between(place, place);
    }

    /// Without an extension.
    QString name;
    /// The .tabard file; empty until it has one.
    Path file;
    /// Where saving, exporting and screenshots start; empty if it came from no folder.
    Path folder;

    /// Null if no file is behind it.
    OriginPtr origin;
    /// Its .tabard file has been deleted, or can no longer be read.
    bool orphaned = false;
    /// Of its file, when that was last read or written.
    Stamp seen = Stamp::Missing;

    History history;
    /// The history's current sprite, or one that a gesture is still changing.
    SpritePtr shown;
    /// What was last opened or saved; null if it was recovered.
    SpritePtr saved;
    /// The edit that a worker is making, if any; it is dropped if this no longer points to it.
    std::shared_ptr<const PendingEdit> pendingEdit;

    /// What waits for that edit to end.
    std::vector<std::function<void()>> waiting;

    CelPlace place;
    /// What is selected in the timeline; it holds the place.
    CelRange range;
    /// The name of the tag that was last clicked.
    std::string tag;
    int team = 0;

    struct LastExport {
        ExportSettings settings;
        /// Empty before the first.
        Path path;
        /// These may be replaced again without asking.
        std::vector<Path> written;
    };
    LastExport lastExport;

    /// For one that has been read or written.
    void setOrigin(const OriginPtr& read)
    {
        origin = read;
        seen = read->loaded.inputs.byName().at(pathText(read->file()));
    }

    bool modified() const
    {
        return !saved || orphaned || !history.current()->sharesAllWith(*saved) || pendingEdit;
    }
};

using DocumentPtr = std::shared_ptr<Document>;

} // namespace tabard
