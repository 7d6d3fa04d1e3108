#include "widgets/workspace/edit_dialog.h"

#include "widgets/controls/colour_button.h"
#include "widgets/controls/parts.h"
#include "widgets/files/prompts.h"
#include "widgets/workspace/bridge.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSlider>

namespace tabard {

EditDialog::EditDialog(Editor& editor, const Message& label)
    : QDialog(editor.window), workspace_(editor.workspace), document_(workspace_.active()), label_(label),
      form_(new QFormLayout), footer_(this, tr("OK")), job_(editor.workspace.jobs(), this)
{
    setWindowTitle(translated(label));

    footer_.watch(job_);
    footer_.problem->hide();
    setLayout(column({form_, footer_.problem, footer_.layout}, dialogMargin));
    // Room for the title.
    layout()->addItem(new QSpacerItem(300, 0));
    layout()->setSizeConstraint(QLayout::SetMinimumSize);
    connect(footer_.confirm, &QPushButton::clicked, this, &QDialog::accept);
    // A file that finishes loading takes the place of the sprite that the fields describe.
    connect(&workspace_, &Workspace::activeChanged, this, &QDialog::reject);
}

void EditDialog::addRow(const QString& label, QWidget* field)
{
    form_->addRow(label, field);
    if (!focusWidget())
        field->setFocus(Qt::TabFocusReason);
}

void EditDialog::addRow(QWidget* field)
{
    form_->addRow(field);
}

QSpinBox* EditDialog::number(const char* id, const QString& label, int least, int most, int value,
                             const QString& suffix)
{
    QSpinBox* field = numberField(id, label, least, most, suffix);
    field->setValue(value);
    addRow(label, field);
    connect(field, &QSpinBox::valueChanged, this, &EditDialog::refresh, Qt::QueuedConnection);
    return field;
}

QSpinBox* EditDialog::slider(const char* id, const QString& label, int most, int value, const QString& suffix)
{
    QSpinBox* field = numberField(id, label, 0, most, suffix);
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setAccessibleName(label);
    slider->setRange(0, most);
    slider->setMinimumWidth(140);
    connect(field, &QSpinBox::valueChanged, slider, &QSlider::setValue);
    connect(slider, &QSlider::valueChanged, field, &QSpinBox::setValue);
    field->setValue(value);
    field->setMinimumWidth(76);
    form_->addRow(label, row({slider, field}));
    if (!focusWidget())
        slider->setFocus(Qt::TabFocusReason);
    connect(field, &QSpinBox::valueChanged, this, &EditDialog::refresh, Qt::QueuedConnection);
    return field;
}

QCheckBox* EditDialog::check(const char* id, const QString& label, bool on)
{
    auto* box = described(new QCheckBox(label), id, label);
    box->setChecked(on);
    addRow({}, box);
    connect(box, &QCheckBox::toggled, this, &EditDialog::refresh);
    return box;
}

QComboBox* EditDialog::choice(const char* id, const QString& label, const QStringList& items, int current)
{
    auto* box = described(new QComboBox, id, label);
    box->addItems(items);
    box->setMaxVisibleItems(20);
    box->setCurrentIndex(current);
    addRow(label, box);
    connect(box, &QComboBox::currentIndexChanged, this, &EditDialog::refresh);
    return box;
}

QLineEdit* EditDialog::text(const char* id, const QString& label, const QString& value)
{
    auto* field = described(new QLineEdit(value), id, label);
    field->selectAll();
    addRow(label, field);
    connect(field, &QLineEdit::textChanged, this, &EditDialog::refresh);
    return field;
}

std::function<Swatch()> EditDialog::colour(const char* id, const QString& label, const Swatch& start)
{
    auto* button = described(new ColourButton, id, label);
    const Rgba first = workspace_.sprite()->colourOf(workspace_.sprite()->texelOf(start));
    button->setColour(first);
    button->pickOnClick([this](Rgba) { refresh(); }, ColourButton::Alpha::Kept);
    form_->addRow(label, button);
    return [button, first, start] { return button->colour() == first ? start : Swatch(button->colour()); };
}

std::function<CelRange()> EditDialog::scope()
{
    const CelRange chosen = workspace_.range();
    const CelRange all = CelRange::all(*workspace_.sprite());
    const std::array ranges{chosen, CelRange{all.layers, chosen.frames}, CelRange{chosen.layers, all.frames},
                            all};
    const QComboBox* box = choice("edit.scope", tr("Apply to"),
                                  {tr("The cels selected in the timeline"), tr("All layers of these frames"),
                                   tr("All frames of these layers"), tr("Everything")});
    return [box, ranges] { return ranges.at(box->currentIndex()); };
}

void EditDialog::begin()
{
    if (!workspace_.readyToEdit()) {
        deleteLater();
        return;
    }
    // At the side and below the swatches, since the result shows on them and on the canvas.
    adjustSize();
    move(parentWidget()->mapToGlobal(
        QPoint(2 * panelMargin, std::max(parentWidget()->height() * 3 / 4 - height(), 0))));
    Prompts::open(this);
    refresh();
}

void EditDialog::refresh()
{
    if (!isVisible())
        return;
    const Document& document = *workspace_.active();
    made_ = nullptr;
    madeFrom_ = document.current();
    const auto showing = [this](const auto& unchanged) {
        return [this, unchanged](const auto& result) {
            footer_.confirm->setEnabled(result.has_value());
            setNote(footer_.problem, result ? QString() : translated(result.error()));
            workspace_.preview(result.value_or(unchanged));
        };
    };
    if (buildForMap_)
        job_.replace([map = document.currentMap(), edit = buildForMap_()] { return perform(map, edit); },
                     showing(document.currentMap()));
    else
        job_.replace([sprite = document.current(), edit = build_()] { return perform(sprite, edit); },
                     [this, show = showing(document.current())](const Result<SpritePtr>& result) {
                         made_ = result.value_or(nullptr);
                         show(result);
                     });
}

void EditDialog::done(int result)
{
    // A number that was just typed may not have refreshed it yet.
    if (result == Accepted)
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    job_.cancel();
    QDialog::done(result);
    if (result == Accepted && buildForMap_)
        workspace_.editMap(label_, buildForMap_());
    else if (result == Accepted && made_ && madeFrom_ == workspace_.active()->current())
        workspace_.edit(label_, [made = made_](Draft& draft) { draft = Draft(made); });
    else if (result == Accepted)
        workspace_.edit(label_, build_());
    else if (workspace_.active() == document_.lock())
        workspace_.abandon();
}

} // namespace tabard
