#pragma once

#include "widgets/controls/field_sheet.h"
#include "widgets/workspace/document.h"

#include <QCoreApplication>
#include <QStringList>

namespace tabard {

/// One value that the Properties panel shows.
struct MapField {
    using Kind = FieldSheet::Kind;

    QString id;
    QString label;
    Kind kind = Kind::Text;
    /// A flag's is "true" or "false", and a choice's is one of these.
    QString value;
    QStringList choices;
    /// These run on a worker. Only the artist's own properties can be removed.
    std::function<Result<>(TileMap&, const std::string&)> set;
    std::function<void(TileMap&)> remove;
};

/// The fields of one part of a map, and how to find its game data in a copy of the map.
struct MapFields {
    enum class Subject : std::uint8_t { Map, Layer, Object, Tile, Tileset };

    /// It has no fields if the document has no such thing chosen.
    MapFields(const Document& document, Subject subject);

    std::vector<MapField> fields;
    std::function<GameData&(TileMap&)> data;

    Q_DECLARE_TR_FUNCTIONS(tabard::MapFields)

private:
    /// `find` gives the value in a copy of the map.
    template <class Find>
    void add(const char* id, const QString& label, const Find& find, double least = -1e6, double most = 1e6);
    template <class Find>
    void addChoice(const char* id, const QString& label, const QStringList& choices, const Find& find);
    void addMap();
    void addLayer(int layer);
    void addObject(int layer, std::size_t object);
    void addTileset(int tileset);
    void addProperties(const Properties& properties, const std::function<Properties&(TileMap&)>& find,
                       const QString& prefix, bool inherited = false);

    /// A copy that `find` may touch.
    TileMap map_;
    Path folder_;
};

} // namespace tabard
