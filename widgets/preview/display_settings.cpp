#include "widgets/preview/display_settings.h"

#include "core/model/limits.h"
#include "widgets/controls/colour_button.h"
#include "widgets/controls/parts.h"

#include <QCheckBox>
#include <QFormLayout>

namespace tabard {

DisplaySettings::DisplaySettings(EditorState& state, QWidget* parent) : Popup(parent)
{
    QSpinBox* alignment = numberField("display.alignment", tr("Each row is rounded up to a multiple of this"),
                                      1, limits::rowSlack, tr(" bytes"));
    QSpinBox* padding = numberField("display.padding", tr("Added to each row after rounding"), 0,
                                    limits::rowSlack, tr(" bytes"));
    auto* colour = described(new ColourButton, "display.background", tr("The colour behind the sprite"));
    auto* none = described(new QCheckBox(tr("None")), "display.noBackground",
                           tr("Clear, or black in a format without alpha"));
    QSpinBox* rate = numberField("display.rate", tr("How often the display is drawn"), 1, 500, tr(" Hz"));
    QSpinBox* poll = numberField("display.poll", tr("How often the figures under the display are updated"),
                                 100, 10000, tr(" ms"));

    const DisplayMode& mode = state.display();
    alignment->setValue(mode.rows.alignment);
    padding->setValue(mode.rows.padding);
    colour->setColour(mode.background.value_or(Rgba::grey(0)));
    none->setChecked(!mode.background);
    rate->setValue(usualRefreshRate);
    poll->setValue(usualPollInterval);
    poll->setSingleStep(100);

    auto* form = new QFormLayout(this);
    form->addRow(tr("Row alignment"), alignment);
    form->addRow(tr("Extra padding"), padding);
    form->addRow(tr("Background"), row({colour, none, Stretch{}}));
    form->addRow(tr("Refresh rate"), rate);
    form->addRow(tr("Measure every"), poll);

    const auto applyRows = [=, &state] {
        state.setDisplay(&DisplayMode::rows, RowLayout{alignment->value(), padding->value()});
    };
    const auto applyBackground = [=, &state] {
        colour->setEnabled(!none->isChecked());
        state.setDisplay(&DisplayMode::background,
                         none->isChecked() ? std::nullopt : std::optional(colour->colour()));
    };
    connect(alignment, &QSpinBox::valueChanged, this, applyRows);
    connect(padding, &QSpinBox::valueChanged, this, applyRows);
    connect(none, &QCheckBox::toggled, this, applyBackground);
    colour->pickOnClick([applyBackground](Rgba) { applyBackground(); });
    connect(rate, &QSpinBox::valueChanged, this, &DisplaySettings::refreshRateChanged);
    connect(poll, &QSpinBox::valueChanged, this, &DisplaySettings::pollIntervalChanged);
}

} // namespace tabard
