#pragma once

#include "core/io/tiled_element.h"
#include "core/io/tiled_write.h"

namespace tabard {

/// Turns the trees of a map's files into a TileMap whose pictures are still to be read. It throws BadTiled.
class TiledReader {
public:
    explicit TiledReader(const Path& file);

    TileMap map;
    Notes notes;
    Stamps inputs;
    /// The files of the pictures that are in the XML itself, by picture.
    std::map<int, Bytes> embedded;

private:
    /// Where each tileset's numbers start in one file.
    using Numbering = std::map<std::uint32_t, int>;

    TiledElement open(pugi::xml_document& document, const Path& file);
    void readMap(TiledElement root);
    void readLayers(const TiledElement& parent, int depth);
    void readCells(MapLayer& layer, TiledElement& element);
    MapObjects readObjects(const TiledElement& group);
    MapObject readObject(TiledElement element, const Numbering& numbering);
    std::shared_ptr<const MapObject> readTemplate(const TiledElement& root, bool borrows);
    std::shared_ptr<const MapObject> templateIn(const Path& file);
    static Cell cellOf(std::uint32_t gid, const Numbering& numbering);

    // In tiled_tileset_read.cpp.
    void addTileset(TiledElement reference, Numbering& numbering, bool borrowed);
    void readTileset(Tileset& tileset, TiledElement element);
    TileInfo readTile(TiledElement element);
    PictureUse readImage(TiledElement element);

    Numbering numbering_;
    std::map<Path, int> pictureNumbers_;
    std::map<Path, std::shared_ptr<const MapObject>> templates_;
    std::int64_t cellBytes_ = 0;
    bool nested_ = false;
};

} // namespace tabard
