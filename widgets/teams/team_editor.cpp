#include "widgets/teams/team_editor.h"

#include "core/edit/team_operations.h"
#include "widgets/controls/colour_button.h"
#include "widgets/controls/parts.h"
#include "widgets/controls/swatch_grid.h"
#include "widgets/teams/region_box.h"
#include "widgets/workspace/bridge.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSlider>

namespace tabard {
namespace {

/// The colours that the artist can choose beside the team's own.
std::vector<Rgba> stepsOf(const Sprite& sprite, const Team& team, int region)
{
    const Rule rule = sprite.teamSetup->rule;
    if (rule == Rule::Wesnoth)
        return {team.paint(0).darkest, team.paint(0).lightest};
    std::vector<Rgba> steps;
    if (rule == Rule::Ramp || rule == Rule::OpenTtd)
        for (const Swatch& step : completeRamp(sprite, team, region))
            steps.push_back(sprite.colourOf(step));
    return steps;
}

/// A lower midtone makes every team brighter.
std::uint8_t opposite(int level)
{
    return static_cast<std::uint8_t>(255 - level);
}

} // namespace

TeamEditor::TeamEditor(Editor& editor)
    : editor_(editor), workspace_(editor.workspace),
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
    setLayout(column({row({colour_, name_, new RegionBox(editor, "team.region")}), ramp_, shading_}));

    connect(colour_, &ColourButton::clicked, this, &TeamEditor::editColour);
    connect(name_, &QLineEdit::editingFinished, this, &TeamEditor::rename);
    connect(ramp_, &SwatchGrid::chosen, ramp_, [this](int step) { ramp_->setSelected(step); });
    connect(ramp_, &SwatchGrid::opened, this, &TeamEditor::editStep);
    connect(brightness_, &QSlider::sliderMoved, this, [this](int level) {
        workspace_.preview(
            [level, region = region_](Draft& draft) { setMidtone(draft, region, opposite(level)); });
    });
    connect(brightness_, &QSlider::valueChanged, this, [this](int level) { commitMidtone(opposite(level)); });
    connect(brightness_, &QSlider::sliderReleased, this, [this] {
        if (brightness_->sliderPosition() == brightness_->value())
            workspace_.abandon();
    });
    connect(fitted_, &QCheckBox::clicked, this, [this](bool on) {
        commitMidtone(on ? std::nullopt : std::optional(opposite(brightness_->value())));
    });
    connect(&editor.state, &EditorState::toolsChanged, this, [this] {
        if (workspace_.active() && currentRegion(editor_) != region_)
            refresh();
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
    const Rule rule = sprite->teamSetup->rule;
    region_ = currentRegion(editor_);
    const Region& region = sprite->teamSetup->regions[region_];
    colour_->setColour(team.paint(region_).colour);
    name_->setText(toQt(team.name));

    std::vector<Rgba> steps = stepsOf(*sprite, team, region_);
    ramp_->setVisible(!steps.empty());
    ramp_->setColours(std::move(steps));
    ramp_->setSelected(std::nullopt);

    shading_->setVisible(rule == Rule::Shade || rule == Rule::Ramp);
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
        pickLive(colour_, colour_->rect(), colour_->colour(), Message::tr("Recolour Team"),
                 [team = *team, region = region_](Draft& draft, Rgba colour) {
                     recolourTeam(draft, team, region, colour);
                 });
}

void TeamEditor::editStep(int step)
{
    const SpritePtr sprite = workspace_.sprite();
    const int team = workspace_.team().value_or(0);
    const std::vector<Rgba> steps = stepsOf(*sprite, sprite->teams().at(team), region_);
    pickLive(ramp_, ramp_->rectOf(step), steps.at(step), Message::tr("Edit Ramp"),
             [=, region = region_](Draft& draft, Rgba colour) {
                 if (sprite->teamSetup->rule == Rule::Wesnoth)
                     setTeamRange(draft, team, step == 0 ? colour : steps[0], step == 1 ? colour : steps[1]);
                 else
                     setTeamRampStep(draft, team, region, step, colour.opaque());
             });
}

void TeamEditor::commitMidtone(std::optional<std::uint8_t> midtone)
{
    workspace_.edit(Message::tr("Team Brightness"),
                    [midtone, region = region_](Draft& draft) { setMidtone(draft, region, midtone); });
}

} // namespace tabard
