#include "tests/support/artist.h"

#include "widgets/canvas/canvas.h"
#include "widgets/workspace/bridge.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QLineEdit>
#include <QMessageBox>

namespace tabard::test {

Artist::Artist(const SpritePtr& sprite) : window_(std::make_unique<MainWindow>(workspace_))
{
    window_->resize(1280, 720);
    window_->show();
    if (sprite)
        workspace_.add(std::make_shared<Document>(sprite, "unit"));
    settle();
}

void Artist::settle()
{
    const auto quiet = [this] {
        // With no window manager, nothing else gives the keyboard back when a dialog closes.
        QWidget* top = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : window_.get();
        if (top->isVisible() && QApplication::activeWindow() != top && !QApplication::activePopupWidget()) {
            top->activateWindow();
            return false;
        }
        return workspace_.jobs().idle() && workspace_.liveJobs().idle() && workspace_.writes().idle();
    };
    constexpr int patience = 120'000;
    for (int round = 0; round < 2; ++round) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (!QTest::qWaitFor(quiet, patience))
            qFatal("The window never came to rest");
    }
}

QWidget* Artist::front() const
{
    if (QWidget* popup = QApplication::activePopupWidget())
        return popup;
    return QApplication::activeModalWidget() ? QApplication::activeModalWidget() : window_.get();
}

QString Artist::message() const
{
    const auto* box = qobject_cast<QMessageBox*>(front());
    return box ? box->text() : QString();
}

void Artist::keys(const QString& sequence)
{
    for (const QString& chord : sequence.split(' ')) {
        QTest::keySequence(front()->focusWidget() ? front()->focusWidget() : front(), QKeySequence(chord));
        settle();
    }
}

void Artist::type(const QString& text)
{
    // QTest::keyClicks() knows only ASCII.
    for (const QChar letter : text)
        QTest::sendKeyEvent(QTest::Click, front()->focusWidget(),
                            static_cast<Qt::Key>(letter.toUpper().unicode()), letter, {});
    settle();
}

void Artist::clickAt(QWidget* widget, QPoint position, Qt::MouseButton button)
{
    if (!widget->isVisible() || !widget->isEnabled())
        qFatal("“%s” cannot be clicked", qPrintable(widget->objectName()));
    QTest::mouseClick(widget, button, {}, position);
    settle();
}

void Artist::doubleClickAt(QWidget* widget, QPoint position)
{
    QTest::mouseClick(widget, Qt::LeftButton, {}, position);
    QTest::mouseDClick(widget, Qt::LeftButton, {}, position);
    settle();
}

void Artist::dragIn(QWidget* widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers)
{
    QTest::mousePress(widget, Qt::LeftButton, modifiers, from);
    QMouseEvent move(QEvent::MouseMove, to, widget->mapToGlobal(to), Qt::NoButton, Qt::LeftButton, modifiers);
    QApplication::sendEvent(widget, &move);
    QTest::mouseRelease(widget, Qt::LeftButton, modifiers, to);
    settle();
}

void Artist::run(const QString& name)
{
    find("canvas")->setFocus();
    keys("Ctrl+K");
    type(name);
    keys("Return");
}

void Artist::click(const QString& id)
{
    QWidget* widget = find(id);
    clickAt(widget, {std::min(widget->width() / 2, 10), widget->height() / 2});
}

void Artist::enter(const QString& id, const QString& text)
{
    find(id)->setFocus();
    keys("Ctrl+A");
    type(text);
    keys("Tab");
}

void Artist::choose(const QString& id, const QString& item)
{
    auto* box = find<QComboBox>(id);
    const QModelIndex index = box->model()->index(box->findText(item), 0);
    if (!index.isValid())
        qFatal("“%s” has no item “%s”", qPrintable(id), qPrintable(item));
    clickAt(box, {box->width() - 6, box->height() / 2});
    QTest::keyClick(box->view(), Qt::Key_Home);
    for (int row = 0; row < index.row(); ++row)
        QTest::keyClick(box->view(), Qt::Key_Down);
    QTest::keyClick(box->view(), Qt::Key_Return);
    settle();
}

void Artist::answer(const QString& buttonText)
{
    for (QAbstractButton* button : front()->findChildren<QAbstractButton*>()) {
        if (button->text().remove('&') == buttonText) {
            clickAt(button, button->rect().center());
            return;
        }
    }
    qFatal("There is no button “%s”", qPrintable(buttonText));
}

void Artist::chooseFile(const Path& file)
{
    auto* name = find<QLineEdit>("fileNameEdit");
    name->setText(displayed(file));
    QTest::keyClick(name, Qt::Key_Return);
    settle();
}

QPoint Artist::onCanvas(Point pixel) const
{
    const auto* canvas = find<Canvas>("canvas");
    const Point at = workspace_.map() ? pixel - canvas->mapScene().area().origin()
                                      : pixel + canvas->canvasLayout().origin();
    return (QRectF(canvas->viewport().rectOf(Rect::at(at, {1, 1}))).center() / canvas->devicePixelRatioF())
        .toPoint();
}

void Artist::press(Point pixel, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    pointer_ = onCanvas(pixel);
    find("canvas")->setFocus();
    QTest::mousePress(find("canvas"), button, modifiers, pointer_);
    settle();
}

void Artist::moveTo(Point pixel)
{
    pointer_ = onCanvas(pixel);
    QWidget* canvas = find("canvas");
    QMouseEvent move(QEvent::MouseMove, pointer_, canvas->mapToGlobal(pointer_), Qt::NoButton,
                     QApplication::mouseButtons(), {});
    QApplication::sendEvent(canvas, &move);
    settle();
}

void Artist::release(Qt::MouseButton button)
{
    QTest::mouseRelease(find("canvas"), button, {}, pointer_);
    settle();
}

void Artist::dab(Point pixel, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    press(pixel, button, modifiers);
    release(button);
}

void Artist::drag(Point from, Point to)
{
    press(from);
    moveTo(to);
    release();
}

} // namespace tabard::test
