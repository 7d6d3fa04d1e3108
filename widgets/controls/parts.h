#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

#include <variant>

// The small pieces that panels and dialogs are put together from, so that they all look alike.

namespace tabard {

inline constexpr int panelMargin = 8;
inline constexpr int controlGap = 6;

/// Gives a control its id, which tests find it by, and the tip that also names it to screen readers.
template <class Widget>
Widget* described(Widget* widget, const char* id, const QString& tip)
{
    widget->setObjectName(id);
    widget->setToolTip(tip);
    widget->setAccessibleName(tip);
    return widget;
}

/// An icon if the action has one, otherwise its text.
QToolButton* actionButton(QAction* action);

/// Buttons joined into one control, for actions of which one is checked.
QWidget* segmented(const QList<QAction*>& actions);

/// Enter, Esc and a choice from a list hand the keyboard back, so that the field does not go on swallowing
/// tool keys.
void releaseFocusWhenDone(QWidget* field);

QSpinBox* numberField(const char* id, const QString& tip, int least, int most, const QString& suffix = {});

/// Plain text in a dimmer colour.
QLabel* quietLabel(const QString& text = {});
/// The same, wrapped, and never making its panel wider.
QLabel* noteLabel(const QString& text = {});
QLabel* headingLabel(const QString& text);
/// Wrapped, plain, and hidden while it is empty.
void setNote(QLabel* label, const QString& text);

/// For text that changes often. The label's width goes in steps, so that the window is seldom laid out again.
void setSteadyText(QLabel* label, const QString& text);

struct Stretch {};
using LayoutItem = std::variant<QWidget*, QLayout*, Stretch>;
QBoxLayout* row(std::initializer_list<LayoutItem> items, int margin = 0);
QBoxLayout* column(std::initializer_list<LayoutItem> items, int margin = 0);

/// The chequered ground that stands for transparency, with squares of this many pixels.
QBrush checkerboard(const QPalette& palette, int square);

/// A colour over the chequered ground.
void paintSwatch(QPainter& painter, const QRect& area, const QColor& colour, const QPalette& palette);

} // namespace tabard
