#pragma once

#include "widgets/workspace/editor.h"

#include <QCoreApplication>

namespace tabard {

/// The commands for tilesets and their terrains.
struct TilesetActions {
    /// `shown` gives the tileset that the artist is looking at; -1 if there is none.
    static void addTo(Editor& editor, const std::function<int()>& shown);

    /// Asks for pictures, and reads them on a worker.
    static void choosePictures(Editor& editor, const QString& title,
                               const std::function<void(const std::vector<MapPicture>&)>& chosen);

    Q_DECLARE_TR_FUNCTIONS(tabard::TilesetActions)

private:
    static void add(Editor& editor, const std::vector<Path>& files);
    static void askToCut(Editor& editor, const std::vector<MapPicture>& pictures);
    static void addTerrain(Editor& editor, int tileset);
};

} // namespace tabard
