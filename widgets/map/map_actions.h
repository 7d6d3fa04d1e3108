#pragma once

#include "core/edit/map_clip.h"
#include "widgets/workspace/editor.h"

namespace tabard {

class PropertiesPanel;

/// What the Edit, Select, Layer and Map menus do to a map.
class MapActions : public QObject {
    Q_OBJECT
public:
    /// The actions for sprites must have been added.
    MapActions(Editor& editor, PropertiesPanel& properties);

private:
    void addLayers(PropertiesPanel& properties);
    void addSelecting();
    void addObjects();
    /// The edit returns the layer to go to.
    void editLayers(const Message& label, const std::function<Result<int>(TileMap&, int layer)>& change);
    void addLayer(LayerKind kind, const QString& pattern, const std::optional<MapPicture>& picture = {});
    void clear(const Message& label);
    void paste(const MapClip& clip);
    void place(const Path& file);
    /// That of the clip's object, to each chosen one.
    void giveTexture(const MapClip& clip);
    void saveTemplate();
    void resize();

    Editor& editor_;
    MapClip copied_;
};

} // namespace tabard
