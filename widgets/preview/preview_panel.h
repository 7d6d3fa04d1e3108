#pragma once

#include "widgets/preview/preview_runner.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace tabard {

class ScreenView;

/// The sprite, map or scene playing on an emulated display, with the display's controls and figures.
class PreviewPanel : public QWidget {
    Q_OBJECT
public:
    PreviewPanel(Editor& editor, FileActions& files);

    QSize sizeHint() const override { return {340, 320}; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeDepthSwitch();
    QComboBox* makeFormatBox();
    QComboBox* makeCastBox();
    QComboBox* makeResolutionBox();
    QComboBox* makeZoomBox();
    QWidget* makeSettingsButton();
    void addActions();
    ScreenView* screenInUse() const;
    void toggleFullScreen();
    void takeScreenshot();
    void showFrame(const PreviewRunner::Frame& frame);
    void poll();
    void showFigures();

    Editor& editor_;
    SceneControls scenes_;
    PreviewConsole console_;
    PreviewRunner runner_;
    ScreenView* screen_;
    QPointer<ScreenView> fullScreen_;
    QLabel* figures_;
    QTimer pollTimer_;
    PreviewRunner::Frame last_;
    std::optional<double> frameRate_;
    /// The mean over the last polling interval, and the sums for the next.
    std::chrono::nanoseconds drawTime_{};
    std::chrono::nanoseconds drawTimeSum_{};
    int drawCount_ = 0;
};

} // namespace tabard
