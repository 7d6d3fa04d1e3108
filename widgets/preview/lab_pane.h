#pragma once

#include "core/render/display.h"
#include "core/render/format_lab.h"
#include "widgets/workspace/jobs.h"

#include <QImage>
#include <QWidget>

class QComboBox;
class QLabel;

namespace tabard {

class PictureView;

/// What every pane of the format lab is to show.
struct LabScene {
    SpritePtr sprite;
    /// Each pane has a format of its own.
    DisplayMode mode;
    int frame = 0;
    TeamChoice team;
    Misreading mistakes;
    bool difference = false;
    bool padding = true;
};

/// One emulated display of the format lab, or the 8-bit palette, with what lies under the pointer.
class LabPane : public QWidget {
    Q_OBJECT

public:
    /// Without a format it starts with the palette.
    LabPane(Jobs& jobs, int number, std::optional<PixelFormat> format);

    void draw(const LabScene& scene);
    /// Describes that pixel of the back buffer, or with nothing the whole of it.
    void probe(std::optional<Point> pixel);
    bool showsPalette() const;
    PictureView* view() const { return view_; }

signals:
    void choiceChanged();

private:
    struct Drawn {
        std::shared_ptr<const Surface> buffer;
        Misreading mistakes;
        QImage picture;
        QString summary;
    };
    struct Displays {
        EmulatedDisplay own;
        EmulatedDisplay exact;
    };

    static Result<Drawn> work(Displays& displays, const LabScene& scene, bool palette);
    QString describe(Point pixel) const;
    void paintMarks(QPainter& painter) const;

    LatestJob job_;
    /// Touched only by the job.
    std::shared_ptr<Displays> displays_ = std::make_shared<Displays>();
    QComboBox* choice_;
    PictureView* view_;
    QLabel* caption_;
    Drawn drawn_;
    std::optional<Point> probed_;
};

} // namespace tabard
