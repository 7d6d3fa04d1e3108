#include "widgets/controls/parts.h"

#include <QAction>
#include <QComboBox>
#include <QKeyEvent>
#include <QPainter>
#include <QTimer>

namespace tabard {
namespace {

/// The window names the widget that should have the keyboard as its focus proxy.
void sendFocusHome(const QWidget* field)
{
    if (QWidget* home = field->window()->focusProxy())
        QTimer::singleShot(0, home, [home] { home->setFocus(); });
}

class FocusRelease : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* field, QEvent* event) override
    {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Escape)
            sendFocusHome(static_cast<QWidget*>(field));
        return false;
    }
};

QBoxLayout* filled(QBoxLayout* layout, std::initializer_list<LayoutItem> items, int margin)
{
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->setSpacing(controlGap);
    for (const LayoutItem& item : items) {
        if (const auto* widget = std::get_if<QWidget*>(&item))
            layout->addWidget(*widget);
        else if (const auto* inner = std::get_if<QLayout*>(&item))
            layout->addLayout(*inner);
        else
            layout->addStretch(1);
    }
    return layout;
}

} // namespace

QToolButton* actionButton(QAction* action)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setObjectName(action->objectName());
    button->setIconSize({18, 18});
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QWidget* segmented(const QList<QAction*>& actions)
{
    auto* frame = new QFrame;
    frame->setProperty("role", "segmented");
    frame->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QBoxLayout* layout = row({}, 2);
    layout->setSpacing(0);
    for (QAction* action : actions) {
        QToolButton* button = actionButton(action);
        button->setToolButtonStyle(Qt::ToolButtonTextOnly);
        layout->addWidget(button);
    }
    frame->setLayout(layout);
    return frame;
}

void releaseFocusWhenDone(QWidget* field)
{
    field->installEventFilter(new FocusRelease(field));
    if (const auto* box = qobject_cast<QComboBox*>(field))
        QObject::connect(box, &QComboBox::activated, box, [box] { sendFocusHome(box); });
}

QSpinBox* numberField(const char* id, const QString& tip, int least, int most, const QString& suffix)
{
    auto* field = described(new QSpinBox, id, tip);
    field->setRange(least, most);
    field->setSuffix(suffix);
    field->setAccelerated(true);
    releaseFocusWhenDone(field);
    return field;
}

QLabel* quietLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", "quiet");
    return label;
}

QLabel* noteLabel(const QString& text)
{
    QLabel* label = quietLabel(text);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

QLabel* headingLabel(const QString& text)
{
    QLabel* label = quietLabel(text);
    label->setProperty("role", "heading");
    label->setIndent(0);
    return label;
}

void setSteadyText(QLabel* label, const QString& text)
{
    constexpr int step = 32;
    constexpr int padding = 20;
    const QFontMetrics metrics = label->fontMetrics();
    const int needed = metrics.horizontalAdvance(text) + padding;
    if (label->minimumWidth() < needed || label->minimumWidth() > needed + 3 * step)
        label->setFixedSize((needed / step + 1) * step, metrics.height() + 2);
    label->setText(text);
}

void setNote(QLabel* label, const QString& text)
{
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

QBoxLayout* row(std::initializer_list<LayoutItem> items, int margin)
{
    return filled(new QHBoxLayout, items, margin);
}

QBoxLayout* column(std::initializer_list<LayoutItem> items, int margin)
{
    return filled(new QVBoxLayout, items, margin);
}

QBrush checkerboard(const QPalette& palette, int square)
{
    QImage tile(2 * square, 2 * square, QImage::Format_RGB32);
    tile.fill(palette.color(QPalette::Midlight));
    QPainter painter(&tile);
    painter.fillRect(0, 0, square, square, palette.color(QPalette::Light));
    painter.fillRect(square, square, square, square, palette.color(QPalette::Light));
    return tile;
}

void paintSwatch(QPainter& painter, const QRect& area, const QColor& colour, const QPalette& palette)
{
    if (colour.alpha() < 255) {
        painter.setBrushOrigin(area.topLeft());
        painter.fillRect(area, checkerboard(palette, 5));
    }
    painter.fillRect(area, colour);
}

} // namespace tabard
