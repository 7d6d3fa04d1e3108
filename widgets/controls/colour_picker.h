#pragma once

#include "core/surface/colour.h"

#include <QWidget>

class QBoxLayout;
class QLineEdit;

namespace tabard {

class ColourField;

/// A square of saturation and value, a bar of hue, and the colour in hex, where names work too.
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

    ColourField* square_;
    ColourField* hue_;
    QLineEdit* hex_;
    QBoxLayout* hexRow_;
    Rgba colour_;
};

} // namespace tabard
