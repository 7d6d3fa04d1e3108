#pragma once

#include "widgets/controls/popup.h"
#include "widgets/workspace/editor.h"

class QComboBox;
class QSpinBox;

namespace tabard {

/// The emulated display's less used settings.
class DisplaySettings : public Popup {
    Q_OBJECT
public:
    static constexpr int usualRefreshRate = 60;
    static constexpr int usualPollInterval = 500;

    DisplaySettings(EditorState& state, QWidget* parent);

    /// Fields that show and change the display's settings, for any panel.
    static QSpinBox* alignmentField(EditorState& state, const char* id);
    static QSpinBox* paddingField(EditorState& state, const char* id);
    static QComboBox* ditheringBox(EditorState& state, const char* id);
    /// In the order of Dithering.
    static QStringList ditheringNames();

signals:
    void refreshRateChanged(int hertz);
    void pollIntervalChanged(int milliseconds);
};

} // namespace tabard
