#pragma once

#include "core/edit/map_gesture.h"
#include "widgets/controls/viewport.h"

#include <QAbstractScrollArea>

namespace tabard {

/// One tileset's tiles in a grid. It tells what the pointer is over, and leaves the meaning to its owner.
class TileView : public QAbstractScrollArea {
    Q_OBJECT
public:
    TileView();

    /// The map may be null.
    void showTiles(const MapPtr& map, int tileset);
    /// These are outlined.
    void setChosen(const TileStamp& stamp);
    /// Its marks are drawn over the tiles.
    void setTerrainSet(std::optional<int> set);

    /// Empty where there is no tile.
    Cell cellAt(Point place) const;
    /// In the viewport.
    QRect rectOf(Point place) const;
    QSize sizeHint() const override { return {200, 200}; }
    QSize minimumSizeHint() const override { return {160, 64}; }

    struct Touch {
        Point first;
        Point place;
        /// From -0.5 to 0.5.
        Position inTile;
        bool secondary = false;
    };

signals:
    /// For the press, and for each move while the button is down.
    void touched(const tabard::TileView::Touch& touch);
    void released();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void layOut();
    void touch(const QMouseEvent& event, bool starts);
    void paintMarks(QPainter& painter, const QRect& area, int id) const;

    MapPtr map_;
    int tileset_ = 0;
    std::vector<int> ids_;
    std::map<int, QImage> pictures_;
    std::set<Cell> chosen_;
    std::optional<int> terrainSet_;
    /// Without one, as large as the width allows.
    std::optional<int> zoom_;
    int columns_ = 1;
    /// Of a tile and the gap after it.
    QSize step_{1, 1};
    Touch last_;
    WheelSteps wheel_;
};

} // namespace tabard
