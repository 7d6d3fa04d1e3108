#include "widgets/controls/popup.h"

#include <QKeyEvent>
#include <QScreen>

namespace tabard {

Popup::Popup(QWidget* parent) : QFrame(parent, Qt::Popup)
{
    setProperty("role", "popup");
    // Otherwise a click on the control that opened it would open it again.
    setAttribute(Qt::WA_NoMouseReplay);
}

void Popup::openAt(QRect anchor)
{
    constexpr int gap = 4;
    cancelled_ = false;
    adjustSize();
    anchor.moveTopLeft(parentWidget()->mapToGlobal(anchor.topLeft()));
    const QRect room = parentWidget()->screen()->availableGeometry();
    const bool fitsBelow = anchor.bottom() + gap + height() <= room.bottom();
    move(std::max(std::min(anchor.left(), room.right() - width() - gap), room.left()),
         fitsBelow ? anchor.bottom() + gap : anchor.top() - gap - height());
    show();
}

void Popup::keyPressEvent(QKeyEvent* event)
{
    cancelled_ = event->key() == Qt::Key_Escape;
    if (cancelled_ || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        close();
}

void Popup::hideEvent(QHideEvent* /*event*/)
{
    // A field hands in what was typed when it loses the keyboard.
    if (QWidget* field = focusWidget())
        field->clearFocus();
    emit closed(cancelled_);
}

} // namespace tabard
