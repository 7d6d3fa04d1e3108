#pragma once

#include "core/edit/map_gesture.h"
#include "core/edit/tool.h"
#include "core/render/display.h"
#include "core/render/mask_pictures.h"
#include "core/render/vision.h"

#include <QObject>

namespace tabard {

/// What the canvas shows beside the art.
struct ViewAids {
    bool pixelGrid = false;
    bool tileGrid = false;
    Size tile{16, 16};
    bool onionSkin = false;
    /// On each side.
    int onionFrames = 1;
    bool strip = false;
    bool markers = true;
    bool unusedEntries = false;
    /// Whose eyes the Teams panel and the checks have.
    Vision vision = Vision::Full;

    friend bool operator==(const ViewAids&, const ViewAids&) = default;
};

struct MapSettings {
    /// For tile layers, and for object layers.
    MapTool tileTool = MapTool::Stamp;
    MapTool objectTool = MapTool::Objects;
    /// In place of both.
    bool pixels = false;
    bool random = false;
    bool grid = true;
    bool dimsOthers = false;
    bool showsCollision = false;

    MapTool toolOn(const MapLayer& layer) const
    {
        return pixels ? MapTool::Pixels : layer.kind == LayerKind::Objects ? objectTool : tileTool;
    }
    friend bool operator==(const MapSettings&, const MapSettings&) = default;
};

/// The artist's choices that belong to no document: the tool, the colours, and how things are shown.
class EditorState : public QObject {
    Q_OBJECT
public:
    const ToolSettings& tools() const { return tools_; }
    MaskView view() const { return view_; }
    const ViewAids& aids() const { return aids_; }
    const DisplayMode& display() const { return display_; }

    const MapSettings& maps() const { return maps_; }
    template <class Member>
    void setForMaps(Member MapSettings::* member, Member value)
    {
        maps_.*member = value;
        emit mapsChanged();
    }

    /// The view and the tools follow each other, so that what is painted can always be seen.
    void setTools(const ToolSettings& tools);
    void setView(MaskView view);
    void setDisplay(const DisplayMode& display);

    template <class Member, class Value>
    void setAid(Member ViewAids::* member, const Value& value)
    {
        aids_.*member = value;
        emit viewChanged();
    }

    /// Changes one of the tool settings.
    template <class Member, class Value>
    void setTool(Member ToolSettings::* member, const Value& value)
    {
        ToolSettings changed = tools_;
        changed.*member = value;
        setTools(changed);
    }

    /// Changes one of the display's settings.
    template <class Member, class Value>
    void setDisplay(Member DisplayMode::* member, const Value& value)
    {
        DisplayMode changed = display_;
        changed.*member = value;
        setDisplay(changed);
    }

signals:
    void toolsChanged();
    void viewChanged();
    void displayChanged();
    void mapsChanged();

private:
    void assign(const ToolSettings& tools, MaskView view);

    ToolSettings tools_;
    MapSettings maps_;
    ViewAids aids_;
    MaskView view_ = MaskView::Art;
    DisplayMode display_{
        .format = formats::rgb565, .rows = {.alignment = 4}, .background = Rgba::hex(0x4A6B52)};
};

} // namespace tabard
