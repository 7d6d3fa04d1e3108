#include "widgets/preview/display_settings.h"

#include "core/model/limits.h"
#include "widgets/controls/colour_button.h"
#include "widgets/controls/parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>

namespace tabard {

namespace {

QSpinBox* bound(QSpinBox* field, EditorState& state, int RowLayout::* member)
{
    const auto show = [field, &state, member] {
        if (field->value() != state.display().rows.*member)
            field->setValue(state.display().rows.*member);
    };
    show();
    QObject::connect(&state, &EditorState::displayChanged, field, show);
    QObject::connect(field, &QSpinBox::valueChanged, &state, [&state, member](int value) {
        RowLayout rows = state.display().rows;
        rows.*member = value;
        state.setDisplay(&DisplayMode::rows, rows);
    });
    return field;
}

} // namespace

QSpinBox* DisplaySettings::alignmentField(EditorState& state, const char* id)
{
    return bound(numberField(id, tr("Each row is rounded up to a multiple of this"), 1, limits::rowSlack,
                             tr(" bytes")),
                 state, &RowLayout::alignment);
}

QSpinBox* DisplaySettings::paddingField(EditorState& state, const char* id)
{
    return bound(numberField(id, tr("Added to each row after rounding"), 0, limits::rowSlack, tr(" bytes")),
                 state, &RowLayout::padding);
}

QStringList DisplaySettings::ditheringNames()
{
    return {tr("No dithering"), tr("Ordered"), tr("Error diffusion")};
}

QComboBox* DisplaySettings::ditheringBox(EditorState& state, const char* id)
{
    auto* box = described(new QComboBox, id, tr("Dithering at 8 and 16 bits"));
    box->addItems(ditheringNames());
    const auto show = [box, &state] { box->setCurrentIndex(static_cast<int>(state.display().dithering)); };
    show();
    connect(&state, &EditorState::displayChanged, box, show);
    connect(box, &QComboBox::activated, &state, [&state](int index) {
        state.setDisplay(&DisplayMode::dithering, static_cast<Dithering>(index));
    });
    return box;
}

DisplaySettings::DisplaySettings(EditorState& state, QWidget* parent) : Popup(parent)
{
    auto* colour = described(new ColourButton, "display.background", tr("The colour behind the sprite"));
    auto* none = described(new QCheckBox(tr("None")), "display.noBackground",
                           tr("Clear, or black in a format without alpha"));
    QSpinBox* rate = numberField("display.rate", tr("How often the display is drawn"), 1, 500, tr(" Hz"));
    QSpinBox* poll = numberField("display.poll", tr("How often the figures under the display are updated"),
                                 100, 10000, tr(" ms"));

    const DisplayMode& mode = state.display();

    colour->setColour(mode.background.value_or(Rgba::grey(0)));
    none->setChecked(!mode.background);
    rate->setValue(usualRefreshRate);
    poll->setValue(usualPollInterval);
    poll->setSingleStep(100);

    auto* form = new QFormLayout(this);
    form->addRow(tr("Row alignment"), alignmentField(state, "display.alignment"));
    form->addRow(tr("Extra padding"), paddingField(state, "display.padding"));
    form->addRow(tr("Dithering"), ditheringBox(state, "display.dithering"));
    form->addRow(tr("Background"), row({colour, none, Stretch{}}));
    form->addRow(tr("Refresh rate"), rate);
    form->addRow(tr("Measure every"), poll);

    const auto applyBackground = [=, &state] {
        colour->setEnabled(!none->isChecked());
        state.setDisplay(&DisplayMode::background,
                         none->isChecked() ? std::nullopt : std::optional(colour->colour()));
    };

    connect(none, &QCheckBox::toggled, this, applyBackground);
    colour->pickOnClick([applyBackground](Rgba) { applyBackground(); });
    connect(rate, &QSpinBox::valueChanged, this, &DisplaySettings::refreshRateChanged);
    connect(poll, &QSpinBox::valueChanged, this, &DisplaySettings::pollIntervalChanged);
}

} // namespace tabard
