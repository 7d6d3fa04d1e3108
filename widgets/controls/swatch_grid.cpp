#include "widgets/controls/swatch_grid.h"

#include "core/model/spelling.h"
#include "widgets/controls/parts.h"
#include "widgets/workspace/bridge.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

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
    colours_ = std::move(colours);
    updateGeometry();
    update();
}

void SwatchGrid::setSelected(std::optional<int> index)
{
    selected_ = index < count() ? index : std::nullopt;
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
    for (int index = 0; index < count(); ++index)
        paintSwatch(painter, rectOf(index).adjusted(0, 0, -1, -1), toQt(colours_[index]), palette());
    if (!selected_)
        return;
    const QRectF marked = rectOf(*selected_).adjusted(0, 0, -1, -1);
    painter.setPen(QPen(hasFocus() ? palette().color(QPalette::Highlight) : Qt::white, 2, Qt::SolidLine,
                        Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(marked.adjusted(1, 1, -1, -1));
    painter.setPen(Qt::black);
    painter.drawRect(marked.adjusted(2, 2, -3, -3));
}

void SwatchGrid::mousePressEvent(QMouseEvent* event)
{
    if (const auto index = indexAt(event->pos()))
        emit chosen(*index, event->button() == Qt::RightButton);
}

void SwatchGrid::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const auto index = indexAt(event->pos()); index && event->button() == Qt::LeftButton)
        emit opened(*index);
}

void SwatchGrid::keyPressEvent(QKeyEvent* event)
{
    const auto held = [&](Qt::Key key) { return event->key() == key ? 1 : 0; };
    const int step = held(Qt::Key_Right) - held(Qt::Key_Left) +
                     columnsIn(width()) * (held(Qt::Key_Down) - held(Qt::Key_Up));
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
