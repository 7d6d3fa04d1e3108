#pragma once

#include "widgets/map/tile_view.h"
#include "widgets/workspace/editor.h"

class QComboBox;
class QLabel;
class QToolButton;

namespace tabard {

/// The map's tilesets, to choose a stamp from, and their terrains, to paint with and to mark.
class TilesPanel : public QWidget {
    Q_OBJECT
public:
    explicit TilesPanel(Editor& editor);

private:
    void refresh();
    void followHand();
    void touch(const TileView::Touch& touch);
    void mark(const TileView::Touch& touch);
    void finishMarking();

    Editor& editor_;
    QComboBox* tilesets_;
    TileView* view_;
    QLabel* empty_;
    QComboBox* terrains_;
    QToolButton* marks_;
    /// Of the list's rows.
    std::vector<TerrainChoice> choices_;
    /// The map as marked so far, while the button is down.
    MapPtr marked_;
    MapHand shown_;
};

} // namespace tabard
