#pragma once

#include "tests/bench/contest.h"
#include "widgets/canvas/canvas.h"
#include "widgets/shell/main_window.h"

#include <QApplication>
#include <QMouseEvent>
#include <QThread>

namespace tabard::bench {

/// The real window, with its live panels running.
struct LiveWindow {
    template <class Pointer>
    explicit LiveWindow(const Pointer& content)
    {
        window.resize(1920, 1080);
        window.show();
        workspace.add(std::make_shared<Document>(content, "bench"));
        runFor(Milliseconds(100));
    }

    /// Returns when the canvas has been repainted.
    void send(QEvent::Type type, QPoint fromCentre) const
    {
        deliver(type, fromCentre);
        present();
    }

    void deliver(QEvent::Type type, QPoint fromCentre) const
    {
        auto* canvas = window.findChild<Canvas*>();
        const QPoint at = canvas->rect().center() + fromCentre;
        QMouseEvent event(type, at, canvas->mapToGlobal(at),
                          type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
        QApplication::sendEvent(canvas, &event);
    }

    /// Returns when the display has what was to be painted.
    static void present()
    {
        QApplication::processEvents();
        QGuiApplication::sync();
    }

    static void runFor(Milliseconds time)
    {
        QEventLoop loop;
        QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
        loop.exec();
    }

    /// Waits for all but the live panels. Returns the longest time that the window's thread was held
    /// meanwhile.
    double settle()
    {
        double longest = 0;
        for (int quiet = 0; quiet < 3;
             quiet = workspace.jobs().idle() && workspace.writes().idle() ? quiet + 1 : 0) {
            longest = std::max(longest, nanosecondsOf([] {
                                   QApplication::processEvents();
                                   QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
                               }));
            QThread::msleep(1);
        }
        return longest;
    }

    Workspace workspace;
    MainWindow window{workspace};
};

} // namespace tabard::bench
