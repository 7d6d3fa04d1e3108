#include "widgets/preview/screen_view.h"

#include <QKeyEvent>
#include <QPainter>

namespace tabard {
namespace {

constexpr int framesInGraph = 120;

} // namespace

ScreenView::ScreenView(SceneControls& scenes, PreviewConsole& console) : scenes_(scenes), console_(console)
{
    setAccessibleName(tr("Emulated display"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setOverlay([this](QPainter& painter, const Viewport&) {
        if (scenes_.showsGraph() && !times_.empty())
            paintGraph(painter);
        if (!hasFocus() || window()->isFullScreen())
            return;
        painter.setPen(QPen(palette().highlight(), 2 * devicePixelRatioF()));
        painter.drawRect(QRect({}, size() * devicePixelRatioF()));
    });
}

void ScreenView::addFrameTime(std::chrono::nanoseconds time)
{
    times_.push_back(std::chrono::duration<double, std::milli>(time).count());
    if (times_.size() > framesInGraph)
        times_.pop_front();
}

void ScreenView::paintGraph(QPainter& painter) const
{
    constexpr double budget = 1000.0 / Scene::ticksPerSecond;
    const double longest = std::ranges::max(times_);
    const double top = std::exp2(std::ceil(std::log2(std::max(longest, 0.25))));
    const QRectF area(6, height() - 58, std::min(width() - 12, 2 * framesInGraph), 52);
    const double step = area.width() / framesInGraph;
    painter.save();
    painter.scale(devicePixelRatioF(), devicePixelRatioF());
    painter.fillRect(area, QColor(0, 0, 0, 190));
    for (double x = area.right() - step * static_cast<double>(times_.size()); const double time : times_) {
        const double length = std::max(32 * time / top, 1.0);
        painter.fillRect(QRectF(x, area.bottom() - length, step, length),
                         time > budget ? QColor(255, 90, 80) : QColor(110, 220, 130));
        x += step;
    }
    painter.setPen(Qt::white);
    painter.drawText(area.adjusted(4, 1, 0, 0),
                     tr("%L1 ms, at most %L2").arg(times_.back(), 0, 'f', 2).arg(longest, 0, 'f', 2));
    painter.restore();
}

bool ScreenView::takeKey(const QKeyEvent& key)
{
    const bool pressed = key.type() == QEvent::KeyPress;
    if (console_.isOpen() && PreviewConsole::takes(key) && key.key() != Qt::Key_Backtab) {
        if (pressed)
            console_.type(key);
        return true;
    }
    if (key.key() == Qt::Key_Tab && key.modifiers() == Qt::NoModifier) {
        if (pressed)
            console_.setOpen(true);
        return true;
    }
    if (key.key() == Qt::Key_Escape && !window()->isFullScreen()) {
        if (pressed)
            window()->setFocus();
        return true;
    }
    return scenes_.setKey(key);
}

bool ScreenView::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    if ((type == QEvent::KeyPress || type == QEvent::KeyRelease || type == QEvent::ShortcutOverride) &&
        takeKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (type == QEvent::FocusOut)
        scenes_.releaseKeys();
    if (type == QEvent::Leave)
        scenes_.setMouse(std::nullopt, 0);
    if (type >= QEvent::MouseButtonPress && type <= QEvent::MouseMove) {
        const auto& mouse = *static_cast<QMouseEvent*>(event);
        const Point pixel = viewport().pixelAt(mouse.position() * devicePixelRatioF());
        const auto down = [&](Qt::MouseButton button) { return mouse.buttons().testFlag(button) ? 1 : 0; };
        scenes_.setMouse(picture().valid(pixel.x, pixel.y) ? std::optional(pixel) : std::nullopt,
                         down(Qt::LeftButton) - down(Qt::RightButton));
        // Those two buttons are the player's.
        if (scenes_.showsScene() && type == QEvent::MouseMove && down(Qt::MiddleButton) == 0)
            return true;
    }
    return PictureView::event(event);
}

} // namespace tabard
