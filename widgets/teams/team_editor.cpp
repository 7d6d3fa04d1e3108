#include "widgets/teams/team_editor.h"

#include "core/edit/team_operations.h"
#include "widgets/controls/colour_button.h"
#include "widgets/controls/parts.h"
#include "widgets/controls/swatch_grid.h"
#include "widgets/workspace/bridge.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSlider>

namespace tabard {
namespace {

constexpr int editedRegion = 0;

/// A lower midtone makes every team brighter.
std::uint8_t opposite(int level)
{
    return static_cast<std::uint8_t>(255 - level);
}

} // namespace

TeamEditor::TeamEditor(Editor& editor)
    : workspace_(editor.workspace),
      colour_(described(new ColourButton, "team.colour", tr("The team's colour"))),
      name_(described(new QLineEdit, "team.name", tr("The team's name (Shift+F2)"))),
      ramp_(described(new SwatchGrid(18), "team.ramp",
                      tr("The team's ramp. Double-click a step to change it"))),
      shading_(new QWidget), brightness_(described(new QSlider(Qt::Horizontal), "team.brightness",
                                                   tr("How bright the masked parts are, in every team"))),
      fitted_(described(new QCheckBox(tr("Auto")), "team.fitted",
                        tr("Fit the brightness and the ramp to the masked art as it changes")))
{
    brightness_->setRange(0, 255);
    brightness_->setTracking(false);
    brightness_->setFocusPolicy(Qt::TabFocus);
    fitted_->setFocusPolicy(Qt::TabFocus);
    releaseFocusWhenDone(name_);
    shading_->setLayout(row({quietLabel(tr("Brightness")), brightness_, fitted_}));
    setLayout(column({row({colour_, name_}), ramp_, shading_}));

    connect(colour_, &ColourButton::clicked, this, &TeamEditor::editColour);
    connect(name_, &QLineEdit::editingFinished, this, &TeamEditor::rename);
    connect(ramp_, &SwatchGrid::chosen, ramp_, [this](int step) { ramp_->setSelected(step); });
    connect(ramp_, &SwatchGrid::opened, this, &TeamEditor::editStep);
    connect(brightness_, &QSlider::sliderMoved, this, [this](int level) {
        workspace_.preview([level](Draft& draft) { setMidtone(draft, editedRegion, opposite(level)); });
    });
    connect(brightness_, &QSlider::valueChanged, this, [this](int level) { commitMidtone(opposite(level)); });
    connect(brightness_, &QSlider::sliderReleased, this, [this] {
        if (brightness_->sliderPosition() == brightness_->value())
            workspace_.abandon();
    });
    connect(fitted_, &QCheckBox::clicked, this, [this](bool on) {
        commitMidtone(on ? std::nullopt : std::optional(opposite(brightness_->value())));
    });
    connect(&workspace_, &Workspace::teamSelected, this, &TeamEditor::refresh);
    connect(&workspace_, &Workspace::spriteChanged, this, [this](const SpriteDiff& changes) {
        if (changes.teams || changes.palette)
            refresh();
    });
}

void TeamEditor::refresh()
{
    const SpritePtr sprite = workspace_.sprite();
    const TeamChoice selected = workspace_.team();
    setVisible(selected.has_value());
    if (!selected)
        return;
    const Team& team = sprite->teams()[*selected];
    const Region& region = sprite->teamSetup->regions[editedRegion];
    colour_->setColour(team.paint(editedRegion).colour);
    name_->setText(toQt(team.name));

    std::vector<Rgba> steps;
    for (const Swatch& step : completeRamp(*sprite, team, editedRegion))
        steps.push_back(sprite->colourOf(step));
    ramp_->setVisible(sprite->teamSetup->rule == Rule::Ramp && !steps.empty());
    ramp_->setColours(std::move(steps));
    ramp_->setSelected(std::nullopt);

    shading_->setVisible(sprite->teamSetup->rule != Rule::Clan);
    fitted_->setChecked(region.fitted);
    const QSignalBlocker quiet(brightness_);
    if (!brightness_->isSliderDown())
        brightness_->setValue(opposite(region.midtone));
}

void TeamEditor::editName()
{
    name_->setFocus();
    name_->selectAll();
}

void TeamEditor::rename()
{
    const TeamChoice team = workspace_.team();
    if (!team || !name_->isModified())
        return;
    const std::string name = name_->text().trimmed().toStdString();
    refresh();
    workspace_.edit(Message::tr("Rename Team"),
                    [team = *team, name](Draft& draft) { return renameTeam(draft, team, name); });
}

void TeamEditor::pickLive(QWidget* parent, QRect anchor, Rgba start, const Message& label,
                          const std::function<void(Draft&, Rgba)>& change)
{
    const auto with = [change](Rgba colour) {
        return [change, colour](Draft& draft) { change(draft, colour); };
    };
    chooseColour(parent, anchor, start,
                 {[this, with](Rgba colour) { workspace_.preview(with(colour)); },
                  [this, with, label](Rgba colour) { workspace_.edit(label, with(colour)); },
                  [this] { workspace_.abandon(); }});
}

void TeamEditor::editColour()
{
    if (const TeamChoice team = workspace_.team())
        pickLive(
            colour_, colour_->rect(), colour_->colour(), Message::tr("Recolour Team"),
            [team = *team](Draft& draft, Rgba colour) { recolourTeam(draft, team, editedRegion, colour); });
}

void TeamEditor::editStep(int step)
{
    const SpritePtr sprite = workspace_.sprite();
    const int team = workspace_.team().value_or(0);
    const Rgba start =
        sprite->colourOf(completeRamp(*sprite, sprite->teams().at(team), editedRegion).at(step));
    pickLive(ramp_, ramp_->rectOf(step), start, Message::tr("Edit Ramp"), [=](Draft& draft, Rgba colour) {
        setTeamRampStep(draft, team, editedRegion, step, colour.opaque());
    });
}

void TeamEditor::commitMidtone(std::optional<std::uint8_t> midtone)
{
    workspace_.edit(Message::tr("Team Brightness"),
                    [midtone](Draft& draft) { setMidtone(draft, editedRegion, midtone); });
}

} // namespace tabard
