#include "widgets/controls/swatch_grid.h"

#include "core/model/spelling.h"
#include "widgets/controls/arrow_keys.h"
#include "widgets/controls/parts.h"
#include "widgets/workspace/bridge.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <utility>

namespace tabard {

SwatchGrid::SwatchGrid(int side) : side_(side)
{
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setFocusPolicy(Qt::TabFocus);
}

void SwatchGrid::setColours(std::vector<Rgba> colours)
{
    if (std::exchange(colours_, std::move(colours)).size() != colours_.size())
        updateGeometry();
    update();
}

void SwatchGrid::setSelected(std::optional<int> first, std::optional<int> last)
{
    selected_ = first < count() ? first : std::nullopt;
    lastSelected_ = last.value_or(first.value_or(0));
    update();
}

void SwatchGrid::setStruck(std::vector<bool> struck)
{
    struck_ = std::move(struck);
    update();
}

void SwatchGrid::setUnderlined(std::vector<bool> underlined)
{
    underlined_ = std::move(underlined);
    update();
}

int SwatchGrid::heightForWidth(int width) const
{
    return partsCovering(count(), columnsIn(width)) * side_;
}

QRect SwatchGrid::rectOf(int index) const
{
    const int columns = columnsIn(width());
    const int left = index % columns * width() / columns;
    const int right = (index % columns + 1) * width() / columns;
    return {left, index / columns * side_, right - left, side_};
}

std::optional<int> SwatchGrid::indexAt(QPoint position) const
{
    for (int index = 0; index < count(); ++index)
        if (rectOf(index).contains(position))
            return index;
    return std::nullopt;
}

bool SwatchGrid::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const auto index = indexAt(help->pos())) {
        const QString entry = QString::number(*index) + "  " + toQt(colourText(colours_[*index]));
        QToolTip::showText(help->globalPos(), entry + "\n" + toolTip(), this, rectOf(*index));
    }
    return true;
}

void SwatchGrid::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    for (int index = 0; index < count(); ++index) {
        const QRect area = rectOf(index).adjusted(0, 0, -1, -1);
        const QColor contrast = colours_[index].luma() > 128 ? Qt::black : Qt::white;
        paintSwatch(painter, area, toQt(colours_[index]), palette());
        painter.setPen(contrast);
        if (index < std::ssize(struck_) && struck_[index])
            painter.drawLine(area.bottomLeft(), area.topRight());
        if (index < std::ssize(underlined_) && underlined_[index])
            painter.fillRect(area.adjusted(0, area.height() - 5, 1, -3), contrast);
        if ((selected_ && index >= selected_ && index <= lastSelected_) ||
            (index == dropAt_ && dropAt_ != pressed_)) {
            const bool accented = hasFocus() || (index == dropAt_ && dropAt_ != pressed_);
            painter.setPen(QPen(accented ? palette().color(QPalette::Highlight) : Qt::white, 2, Qt::SolidLine,
                                Qt::SquareCap, Qt::MiterJoin));
            painter.drawRect(QRectF(area).adjusted(1, 1, -1, -1));
            painter.setPen(Qt::black);
            painter.drawRect(QRectF(area).adjusted(2, 2, -3, -3));
        }
    }
}

void SwatchGrid::mousePressEvent(QMouseEvent* event)
{
    const auto index = indexAt(event->pos());
    const bool left = event->button() == Qt::LeftButton;
    pressed_ = left ? index : std::nullopt;
    if (!index)
        return;
    if (left && selected_ && event->modifiers().testFlag(Qt::ShiftModifier)) {
        pressed_ = selected_;
        mouseMoveEvent(event);
    } else if (left && selected_ && index >= selected_ && index <= lastSelected_) {
        dropAt_ = index;
    } else {
        emit chosen(*index, !left);
    }
}

void SwatchGrid::mouseMoveEvent(QMouseEvent* event)
{
    const auto index = indexAt(event->pos());
    if (!index || !pressed_)
        return;
    if (dropAt_)
        dropAt_ = index;
    else
        emit rangeChosen(std::min(*index, *pressed_), std::max(*index, *pressed_));
    update();
}

void SwatchGrid::mouseReleaseEvent(QMouseEvent* event)
{
    const auto from = std::exchange(pressed_, std::nullopt);
    const auto to = std::exchange(dropAt_, std::nullopt);
    if (from && to && from == to)
        emit chosen(*from, false);
    else if (from && to)
        emit moved(selected_.value_or(0) + *to - *from);
    if (from && from == indexAt(event->pos()))
        emit clicked(*from);
    update();
}

void SwatchGrid::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const auto index = indexAt(event->pos()); index && event->button() == Qt::LeftButton)
        emit opened(*index);
}

void SwatchGrid::keyPressEvent(QKeyEvent* event)
{
    const Point way = arrowOf(*event);
    const int step = way.x + columnsIn(width()) * way.y;
    if (step != 0 && count() > 0) {
        const int index = selected_ ? std::clamp(*selected_ + step, 0, count() - 1) : 0;
        setSelected(index);
        emit chosen(index, false);
    } else if (selected_ && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        emit opened(*selected_);
    } else {
        event->ignore();
    }
}

} // namespace tabard
