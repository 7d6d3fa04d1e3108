#include "widgets/controls/field_sheet.h"

#include "core/model/spelling.h"
#include "widgets/controls/colour_button.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/parts.h"
#include "widgets/workspace/bridge.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScrollBar>
#include <QToolButton>

namespace tabard {
namespace {

/// A line edit would swallow them.
constexpr QChar lineBreak = u'¶';

/// Shows no more decimals than it needs.
class NumberBox : public QDoubleSpinBox {
public:
    QString textFromValue(double value) const override
    {
        return QString::number(value, 'g', 8).replace('.', locale().decimalPoint());
    }
    QValidator::State validate(QString& text, int& position) const override
    {
        text.replace(QRegularExpression("[.,]"), locale().decimalPoint());
        return QDoubleSpinBox::validate(text, position);
    }
};

} // namespace

FieldSheet::FieldSheet()
{
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
}

void FieldSheet::setRows(const std::vector<Row>& rows, const QString& note)
{
    const bool same = widget() && std::ranges::equal(rows, rows_, [](const Row& a, const Row& b) {
                          return a.id == b.id && a.label == b.label && a.kind == b.kind &&
                                 a.choices == b.choices && a.removable == b.removable && a.least == b.least &&
                                 a.most == b.most;
                      });
    rows_ = rows;
    if (!same)
        rebuild(note);
    for (std::size_t n = 0; n < rows_.size(); ++n)
        showValue(n);
}

void FieldSheet::focusFirst()
{
    if (!editors_.empty())
        editors_.front()->setFocus(Qt::TabFocusReason);
}

void FieldSheet::showValue(std::size_t number)
{
    const Row& shown = rows_[number];
    QWidget* editor = editors_[number];
    const QSignalBlocker quiet(editor);
    if (auto* line = qobject_cast<QLineEdit*>(editor)) {
        // What is being typed stays.
        if (!line->isModified())
            line->setText(QString(shown.value).replace('\n', lineBreak));
        if (!line->hasFocus() && shown.kind != Kind::File)
            line->setCursorPosition(0);
    } else if (auto* box = qobject_cast<QComboBox*>(editor)) {
        box->setCurrentIndex(box->findText(shown.value));
        box->setEditText(shown.value);
    } else if (auto* spin = qobject_cast<QDoubleSpinBox*>(editor)) {
        if (spin->value() != shown.value.toDouble())
            spin->setValue(shown.value.toDouble());
    } else {
        static_cast<QCheckBox*>(editor)->setChecked(shown.value == "true");
    }
    if (auto* patch = qobject_cast<ColourButton*>(buttons_[number]))
        patch->setColour(parseColour(shown.value.toStdString()).value_or(Rgba{}));
}

QWidget* FieldSheet::editorFor(std::size_t number)
{
    const Row& field = rows_[number];
    const auto enter = [this, number](const QString& text) {
        if (text != rows_[number].value)
            emit entered(number, text);
    };
    if (field.kind == Kind::Flag) {
        auto* box = new QCheckBox;
        connect(box, &QCheckBox::clicked, this, [enter](bool on) { enter(on ? "true" : "false"); });
        return box;
    }
    if (field.kind == Kind::Choice || field.kind == Kind::Name) {
        auto* box = new QComboBox;
        box->addItems(field.choices);
        box->setEditable(field.kind == Kind::Name);
        box->setInsertPolicy(QComboBox::NoInsert);
        connect(box, &QComboBox::textActivated, this, enter);
        if (box->isEditable())
            connect(box->lineEdit(), &QLineEdit::editingFinished, this,
                    [enter, box] { enter(box->currentText()); });
        return box;
    }
    if (field.kind == Kind::Whole || field.kind == Kind::Number) {
        auto* box = new NumberBox;
        box->setDecimals(field.kind == Kind::Whole ? 0 : 3);
        box->setRange(field.least, field.most);
        box->setSingleStep(field.kind == Kind::Number && field.most <= 32 ? 0.1 : 1);
        box->setKeyboardTracking(false);
        connect(box, &QDoubleSpinBox::valueChanged, this,
                [enter](double value) { enter(QString::number(value, 'g', 8)); });
        return box;
    }
    auto* line = new QLineEdit;
    connect(line, &QLineEdit::editingFinished, this, [this, enter, line, number] {
        if (!line->isModified())
            return;
        line->setModified(false);
        const QString text = line->text().replace(lineBreak, '\n');
        showValue(number);
        enter(text);
    });
    return line;
}

QWidget* FieldSheet::buttonFor(std::size_t number)
{
    const Row& field = rows_[number];
    if (field.kind == Kind::Colour) {
        auto* patch = described(new ColourButton, qPrintable("pick." + field.id), tr("Choose a colour"));
        patch->setFixedSize(24, 24);
        connect(patch, &ColourButton::clicked, this, [this, patch, number] {
            chooseColour(this, {patch->mapTo(this, QPoint()), patch->size()}, patch->colour(),
                         {[this, number](Rgba colour) { emit tried(number, toQt(colourText(colour))); },
                          [this, number](Rgba colour) { emit entered(number, toQt(colourText(colour))); },
                          [this] { emit abandoned(); }});
        });
        return patch;
    }
    if (!field.removable && field.kind != Kind::File)
        return nullptr;
    auto* button =
        field.removable
            ? described(new QToolButton, qPrintable("remove." + field.id), tr("Remove this property"))
            : described(new QToolButton, qPrintable("browse." + field.id), tr("Choose a file"));
    button->setIcon(themedIcon(field.removable ? "delete" : "open"));
    connect(button, &QToolButton::clicked, this,
            [this, number] { rows_[number].removable ? emit removed(number) : emit browsed(number); });
    return button;
}

void FieldSheet::rebuild(const QString& note)
{
    const int scrolled = verticalScrollBar()->value();
    QString focused;
    // One of its own fields may be signalling.
    if (widget()) {
        for (const QWidget* field : widget()->findChildren<QWidget*>()) {
            field->disconnect(this);
            focused =
                field->hasFocus() && field->objectName().startsWith("field.") ? field->objectName() : focused;
        }
        takeWidget()->deleteLater();
    }
    editors_.clear();
    buttons_.clear();
    auto* sheet = new QWidget;
    auto* form = new QFormLayout(sheet);
    form->setContentsMargins(2, 0, 2, 0);
    form->setVerticalSpacing(3);
    for (std::size_t n = 0; n < rows_.size(); ++n) {
        const Row& field = rows_[n];
        QWidget* control = described(editorFor(n), qPrintable("field." + field.id), asRichText(field.label));
        control->setAccessibleName(field.label);
        control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        control->setFocusPolicy(Qt::StrongFocus);
        control->installEventFilter(this);
        releaseFocusWhenDone(control);
        editors_.push_back(control);
        buttons_.push_back(buttonFor(n));
        QBoxLayout* line = row({control});
        line->setStretch(0, 1);
        line->setSpacing(2);
        if (buttons_.back())
            line->addWidget(buttons_.back());
        form->addRow(quietLabel(fontMetrics().elidedText(field.label, Qt::ElideMiddle, 150)), line);
    }
    if (rows_.empty())
        form->addRow(noteLabel(note));
    setWidget(sheet);
    if (auto* field = focused.isEmpty() ? nullptr : sheet->findChild<QWidget*>(focused))
        field->setFocus(Qt::TabFocusReason);
    verticalScrollBar()->setValue(scrolled);
}

// The wheel scrolls the sheet, rather than changing whatever passes under the pointer.
bool FieldSheet::eventFilter(QObject* field, QEvent* event)
{
    if (event->type() != QEvent::Wheel || field == widget() || qobject_cast<QScrollBar*>(field) ||
        static_cast<QWidget*>(field)->hasFocus())
        return QScrollArea::eventFilter(field, event);
    event->ignore();
    return true;
}

} // namespace tabard
