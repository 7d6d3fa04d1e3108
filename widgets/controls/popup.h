#pragma once

#include <QFrame>

namespace tabard {

/// A small panel that opens by a control and closes on a click elsewhere, Enter or Esc.
class Popup : public QFrame {
    Q_OBJECT
public:
    explicit Popup(QWidget* parent);

    /// Below `anchor`, an area of the parent, or wherever else keeps it on the screen.
    void openAt(QRect anchor);

signals:
    /// Only Esc cancels.
    void closed(bool cancelled);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    bool cancelled_ = false;
};

} // namespace tabard
