#pragma once

#include "core/surface/colour.h"

#include <QWidget>

#include <array>

class QBoxLayout;
class QLineEdit;
class QSpinBox;

namespace tabard {

class ColourField;

/// A square of saturation and value, a bar of hue, and the colour as numbers and in hex, where names work
/// too.
class ColourPicker : public QWidget {
    Q_OBJECT
public:
    ColourPicker();

    Rgba colour() const { return colour_; }
    /// Does not signal.
    void setColour(Rgba colour);
    /// Puts a widget in the row of the hex field.
    void addBesideHex(QWidget* widget);
    void focusHex();

signals:
    void picked(tabard::Rgba colour);

private:
    void pickFromFields();
    void pickFromText();
    void pickFromNumbers();

    ColourField* square_;
    ColourField* hue_;
    QLineEdit* hex_;
    QBoxLayout* hexRow_;
    /// Hue, saturation, value and alpha.
    std::array<QSpinBox*, 4> numbers_;
    Rgba colour_;
};

} // namespace tabard
