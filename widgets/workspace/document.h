#pragma once

#include "core/commands/map_storage.h"
#include "core/commands/origin.h"
#include "core/edit/layer_operations.h"
#include "core/edit/map_gesture.h"
#include "core/io/sheet_export.h"
#include "core/model/history.h"
#include "core/model/task.h"

#include <QString>

namespace tabard {

struct PendingEdit {
    Message label;
    std::function<void()> afterwards;
    TaskPtr task;
};

/// An open sprite, map, scene or texture, and where the artist is in it. Only the workspace changes what it
/// shows.
struct Document {
    Document(const SpritePtr& sprite, QString title)
        : name(std::move(title)), history({sprite, {}}), shown(sprite), saved(sprite),
          place{sprite->layerCount() - 1, 0}
    {
        for (int layer = 0; layer < sprite->layerCount(); ++layer)
            if (sprite->layers[layer]->kind == LayerKind::Art && checkPaintable(*sprite, layer))
                place.layer = layer;
        range = CelRange::between(place, place);
    }

    Document(const MapPtr& map, QString title)
        : name(std::move(title)), history({{}, map}), shownMap(map), savedMap(map),
          mapLayer(map->layerCount() - 1)
    {
        shown = spriteIn(history.current());
        for (int layer = map->layerCount() - 1; layer >= 0; --layer)
            mapLayer = checkEditable(*map, layer, LayerKind::Tiles) ? layer : mapLayer;
    }

    Document(const DesignPtr& design, QString title)
        : name(std::move(title)), history({{}, {}, design}), shownDesign(design), savedDesign(design)
    {
        shown = spriteIn(history.current());
    }

    /// Without an extension.
    QString name;
    /// The .tabard file, or the map's; empty until it has one.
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

    /// As `shown` and `saved` are for a sprite. A map's sprite is the picture that the palette shows.
    MapPtr shownMap;
    MapPtr savedMap;
    int picture = 0;
    int mapLayer = 0;
    MapHand hand;
    /// The map's pixel in the middle of the canvas.
    Point focus;
    MapFileState mapFiles;
    /// As they were when the artist kept this map, or they could not be read.
    Stamps ignored;
    /// Its output is empty before the first.
    Recipe lastPictureExport;

    /// The same for a scene or a texture, whose sprite is blank.
    DesignPtr shownDesign;
    DesignPtr savedDesign;
    /// The scene's item that is chosen.
    std::optional<int> item;
    /// Its own file, when that was last read or written.
    Stamps designFile;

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

    bool isSprite() const { return !shownMap && !shownDesign; }
    /// Null unless it shows one.
    const Scene* scene() const { return std::get_if<Scene>(shownDesign.get()); }
    const DesignPtr& currentDesign() const { return history.current().design; }
    /// The file that it was read from or saved in, of whatever kind; empty if there is none.
    Path source() const { return origin ? origin->file() : file; }
    bool isMap() const { return shownMap != nullptr; }
    SpritePtr spriteIn(const Content& content) const;
    /// The history's.
    SpritePtr current() const { return spriteIn(history.current()); }
    const MapPtr& currentMap() const { return history.current().map; }
    /// The current content, with this in its sprite's place.
    Content with(const SpritePtr& sprite) const;
    /// Whether no gesture or dialog is showing something else.
    bool showsCurrent() const
    {
        return isSprite() ? shown == current() : shownMap == currentMap() && shownDesign == currentDesign();
    }
    bool modified() const;
};

using DocumentPtr = std::shared_ptr<Document>;

} // namespace tabard
