#pragma once

#include "widgets/controls/popup.h"
#include "widgets/workspace/editor.h"

namespace tabard {

/// The emulated display's less used settings.
class DisplaySettings : public Popup {
    Q_OBJECT
public:
    static constexpr int usualRefreshRate = 60;
    static constexpr int usualPollInterval = 500;

    DisplaySettings(EditorState& state, QWidget* parent);

signals:
    void refreshRateChanged(int hertz);
    void pollIntervalChanged(int milliseconds);
};

} // namespace tabard
