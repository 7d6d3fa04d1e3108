#pragma once

#include "core/render/scene_layout.h"
#include "core/render/scene_player.h"
#include "widgets/controls/picture_view.h"
#include "widgets/workspace/editor.h"

namespace tabard {

/// The scene as it starts, where its items are chosen, moved and resized; or a texture at its sizes. The
/// picture is drawn on a worker.
class Stage : public PictureView {
    Q_OBJECT
public:
    explicit Stage(Editor& editor);

    QSize minimumSizeHint() const override { return {200, 140}; }

signals:
    /// At that place of the world.
    void filesDropped(const std::vector<tabard::Path>& files, tabard::Point at);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Drawn {
        QImage picture;
        std::vector<ItemPlace> places;
        /// What the camera starts on.
        Rect camera;
        std::vector<Window> windows;
    };
    struct Drag {
        int item = 0;
        Point from;
        bool resizes = false;
    };

    void redraw();
    const Scene* scene() const;
    Point pixelAt(QPointF position) const { return viewport().pixelAt(position * devicePixelRatioF()); }
    /// Empty if the item has no place, or has not been drawn yet.
    Rect boundsOf(std::optional<int> item) const;
    /// The smallest there, unless the chosen one is.
    std::optional<int> itemAt(Point pixel) const;
    /// In device pixels; empty if the chosen item cannot be resized.
    QRect handle() const;
    void paintMarks(QPainter& painter) const;

    Editor& editor_;
    LatestJob job_;
    /// Touched only by the job.
    std::shared_ptr<ScenePlayer> player_ = std::make_shared<ScenePlayer>();
    Drawn drawn_;
    std::optional<Drag> drag_;
};

} // namespace tabard
