#pragma once

#include "core/io/map_file.h"

namespace tabard {

// Keeps a map that is being edited in step with its files, which other programs may change.

/// What is known of one open map's files.
struct MapFileState {
    /// As they were last read or written.
    Stamps files;
    /// What saving has made of a picture's file, by that file and its stamp when the picture was read.
    std::map<std::pair<Path, Stamp>, Stamp> rewritten;

    /// Whether the picture descends from what its file now holds.
    bool isCurrent(const MapPicture& picture) const;
};

struct SavedMap {
    /// Its new pictures have files, and those that were older than their files have been read again.
    MapPtr map;
    MapFileState state;
    /// If there are any, nothing was written.
    std::vector<Path> changedElsewhere;
};

/// `earlier` is what was last saved, or null. Unless it `replaces`, it leaves files that others have changed.
Result<SavedMap> saveMap(const MapPtr& map, const MapPtr& earlier, const Path& file, MapFileState state,
                         bool replaces);

struct RepaintedMap {
    /// Null if a file has changed that is neither a picture nor an object's sprite.
    MapPtr map;
    /// One of the pictures had been painted here since `saved`.
    bool losesPaint = false;
};

/// `map` with what the changed files now hold, and its tiles renumbered if a picture has another width.
RepaintedMap withChangedPictures(const TileMap& map, const TileMap& saved, const Stamps& before);

} // namespace tabard
