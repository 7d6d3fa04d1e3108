#pragma once

#include "widgets/workspace/editor.h"

#include <QListWidget>

namespace tabard {

/// A card for each team, with the playing frame in its colours, as large as lets all of them fit.
/// The pictures are made on a worker.
class TeamGrid : public QListWidget {
    Q_OBJECT
public:
    explicit TeamGrid(Editor& editor);

    /// What a team's card shows, in device pixels; null until it is ready.
    QImage picture(int team) const { return pictures_.value(team); }

    /// Repeated under the art; null for none.
    void setGround(const QImage& ground);

    QSize minimumSizeHint() const override { return {120, 72}; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void showChanges(const SpriteDiff& changes);
    void listTeams();
    void findArt();
    void arrange();
    void redraw();

    Editor& editor_;
    LatestJob job_;
    LatestJob boundsJob_;
    /// Where the playing frames have art; the cards leave out the empty canvas around it.
    Rect art_;
    QList<QImage> pictures_;
    QImage ground_;
    /// The part of the canvas that a card has room for.
    Rect shown_;
    /// Device pixels to one of the sprite's.
    double zoom_ = 1;
};

} // namespace tabard
