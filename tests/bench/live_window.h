#pragma once

#include "widgets/canvas/canvas.h"
#include "widgets/shell/main_window.h"

#include <QApplication>
#include <QMouseEvent>

namespace tabard::bench {

/// The real window, with its live panels running.
struct LiveWindow {
    template <class Pointer>
    explicit LiveWindow(const Pointer& content)
    {
        window.resize(1920, 1080);
        window.show();
        workspace.add(std::make_shared<Document>(content, "bench"));
        QApplication::processEvents();
    }

    /// Returns when the canvas has been repainted.
    void send(QEvent::Type type, QPoint fromCentre) const
    {
        auto* canvas = window.findChild<Canvas*>();
        const QPoint at = canvas->rect().center() + fromCentre;
        QMouseEvent event(type, at, canvas->mapToGlobal(at),
                          type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
        QApplication::sendEvent(canvas, &event);
        QApplication::processEvents();
    }

    Workspace workspace;
    MainWindow window{workspace};
};

} // namespace tabard::bench
