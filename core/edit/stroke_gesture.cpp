#include "core/edit/gesture.h"

#include <cmath>
#include <random>
#include <utility>

namespace tabard {
namespace {

/// The pencil, the eraser and the spray.
class Stroke : public Gesture {
public:
    explicit Stroke(const GestureStart& start)
        : settings_(start.settings), draft_(start.sprite),
          ink_(inkFor(start.sprite, start.place, settings_, start.press.secondary)),
          last_(start.lineFrom.value_or(start.press.pixel())), random_(last_.x * 7919 + last_.y)
    {
        if (settings_.pictureBrush && settings_.tool == Tool::Pencil)
            picture_ = settings_.pictureBrush->texelsFor(*start.sprite);
        shape_ = pixelsWhere(picture_.bounds(), [&](Point p) { return !picture_.at(p).clear(); });
        drawTo(start.press);
    }

    void moveTo(const Pointer& pointer) override { drawTo(pointer); }
    SpritePtr result() override { return draft_.snapshot(); }

private:
    void drawTo(const Pointer& pointer)
    {
        const Point to = pointer.pixel();
        const Point from = std::exchange(last_, to);
        const double share = settings_.pressure ? pointer.pressure : 1;
        const Brush brush{std::max(static_cast<int>(std::lround(settings_.brushSize * share)), 1),
                          settings_.brushShape};
        if (settings_.tool == Tool::Spray) {
            spray(to, brush.size);
        } else if (picture_.count() > 0) {
            for (const Point at : linePoints(from, to))
                ink_.stamp(draft_, at - Point{picture_.size().width / 2, picture_.size().height / 2},
                           picture_, shape_);
        } else if (settings_.pixelPerfect && settings_.brushSize == 1) {
            for (const Point at : linePoints(from, to))
                addThinly(at);
        } else {
            ink_.apply(draft_, strokeSpans(from, to, brush));
        }
    }

    void spray(Point centre, int size)
    {
        const int radius = size + 2;
        Spans drops;
        while (std::ssize(drops) < radius) {
            const auto offset = [&] { return static_cast<int>(random_() % (2 * radius + 1)) - radius; };
            if (const Point by{offset(), offset()}; by.x * by.x + by.y * by.y <= radius * radius)
                drops.push_back({centre.y + by.y, centre.x + by.x, centre.x + by.x + 1});
        }
        ink_.apply(draft_, drops);
    }

    /// When the last three pixels make an L, its corner goes, unless the line was there before.
    void addThinly(Point at)
    {
        if (!path_.empty() && path_.back() == at)
            return;
        if (const Point gap = path_.size() >= 2 ? at - path_[path_.size() - 2] : Point{};
            std::abs(gap.x) == 1 && std::abs(gap.y) == 1) {
            const Point corner = path_.back();
            path_.pop_back();
            if (std::ranges::count(path_, corner) == 0)
                ink_.restore(draft_, corner);
        }
        path_.push_back(at);
        ink_.apply(draft_, brushSpans(at, {}));
    }

    ToolSettings settings_;
    Draft draft_;
    Ink ink_;
    Point last_;
    TexelImage picture_;
    PixelSet shape_;
    std::vector<Point> path_;
    std::minstd_rand random_;
};

} // namespace

std::unique_ptr<Gesture> beginStroke(const GestureStart& start)
{
    return std::make_unique<Stroke>(start);
}

} // namespace tabard
