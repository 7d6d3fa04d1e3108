#pragma once

#include "core/surface/colour.h"

#include <QAbstractButton>

#include <functional>

namespace tabard {

/// What to do as a colour is tried in a popup picker, and when the popup closes.
struct ColourChoice {
    std::function<void(Rgba)> tried;
    std::function<void(Rgba)> kept;
    /// After Esc, or if the colour was not changed.
    std::function<void()> abandoned;
};

/// Opens a picker by `anchor`, an area of `parent`.
void chooseColour(QWidget* parent, QRect anchor, Rgba start, const ColourChoice& choice);

/// A button that is a patch of colour.
class ColourButton : public QAbstractButton {
    Q_OBJECT
public:
    ColourButton();

    Rgba colour() const { return colour_; }
    void setColour(Rgba colour);
    enum class Alpha : std::uint8_t { Dropped, Kept };
    /// Makes a click open a picker. `changed` hears each colour tried, and the first again after Esc.
    void pickOnClick(const std::function<void(Rgba)>& changed, Alpha alpha = Alpha::Dropped);

    QSize sizeHint() const override { return {40, 26}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Rgba colour_;
};

} // namespace tabard
