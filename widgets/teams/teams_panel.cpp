#include "widgets/teams/teams_panel.h"

#include "core/edit/team_operations.h"
#include "core/render/suggestion.h"
#include "widgets/controls/parts.h"
#include "widgets/teams/mask_actions.h"
#include "widgets/teams/team_actions.h"
#include "widgets/teams/team_editor.h"
#include "widgets/teams/team_grid.h"
#include "widgets/teams/team_scenery.h"

#include <QComboBox>

namespace tabard {
namespace {

bool isClanColour(const Team& team)
{
    const Rgba colour = team.paint(0).colour;
    return colour.r % 255 == 0 && colour.g % 255 == 0 && colour.b % 255 == 0;
}

} // namespace

TeamsPanel::TeamsPanel(Editor& editor)
    : editor_(editor), details_(new TeamEditor(editor)), advice_(noteLabel())
{
    TeamActions::addTo(editor);
    MaskActions::addTo(editor);
    addTeamActions();

    auto* grid = new TeamGrid(editor);
    auto* scenery = new TeamScenery(editor, this);
    QAction* look = editor.actions.add(
        {"teams.scenery", tr("Ground and Colour Blindness…"), "eye", "Shift+F9"}, [this] { reveal(); });
    QToolButton* lookButton = actionButton(look);
    connect(look, &QAction::triggered, scenery, [scenery] {
        // Beside the cards, not over them.
        scenery->openAt({-scenery->sizeHint().width() - panelMargin, 0, 0, 0});
        scenery->findChild<QComboBox*>()->setFocus(Qt::TabFocusReason);
    });
    connect(scenery, &TeamScenery::groundChanged, grid, &TeamGrid::setGround);

    const Actions& actions = editor.actions;
    advice_->setObjectName("teams.advice");
    QBoxLayout* top = row({makeRuleBox(), Stretch{}, lookButton, actionButton(actions["team.suggest"]),
                           actionButton(actions["team.add"]), actionButton(actions["team.remove"])});
    top->setSpacing(4);
    setLayout(column({top, advice_, grid, details_}, panelMargin));

    connect(grid, &TeamGrid::activated, details_, &TeamEditor::editColour);
    connect(&editor.workspace, &Workspace::historyChanged, this, &TeamsPanel::advise);
    connect(&editor.workspace, &Workspace::spriteChanged, this, [this](const SpriteDiff& changes) {
        if (changes.teams)
            advise();
    });
    connect(&editor.state, &EditorState::viewChanged, this, &TeamsPanel::advise);
}

QWidget* TeamsPanel::makeRuleBox()
{
    auto* box = described(new QComboBox, "teams.rule", tr("The rule: how masked art takes a team's colour"));
    releaseFocusWhenDone(box);
    for (const char* id : TeamActions::ruleIds) {
        box->addItem(editor_.actions[id]->iconText());
        box->setItemData(box->count() - 1, editor_.actions[id]->toolTip(), Qt::ToolTipRole);
    }
    connect(box, &QComboBox::activated, this,
            [this](int index) { editor_.actions[TeamActions::ruleIds.at(index)]->trigger(); });
    connect(&editor_.workspace, &Workspace::historyChanged, box, [this, box] {
        if (const SpritePtr sprite = editor_.workspace.sprite())
            box->setCurrentIndex(static_cast<int>(sprite->teamSetup->rule));
    });
    return box;
}

void TeamsPanel::reveal()
{
    parentWidget()->show();
    parentWidget()->raise();
}

void TeamsPanel::addTeamActions()
{
    Actions& actions = editor_.actions;
    actions.add({"team.add", tr("&Add Team"), "plus", "Ctrl+T"}, [this] { addTeam(); });
    actions.add({"team.rename", tr("&Rename Team"), nullptr, "Shift+F2"}, [this] {
        reveal();
        details_->editName();
    });
    actions.add({"team.recolour", tr("Recol&our Team…"), nullptr, "Ctrl+F2"}, [this] {
        reveal();
        details_->editColour();
    });
}

void TeamsPanel::addTeam()
{
    Workspace& workspace = editor_.workspace;
    const auto setup = workspace.sprite()->teamSetup;
    const auto count = static_cast<int>(setup->teams.size());
    std::string name;
    for (int number = count + 1; name.empty() || setup->findTeam(name); ++number)
        name = tr("team %1").arg(number).toStdString();
    workspace.edit(
        Message::tr("Add Team"),
        [name, colour = suggestTeam(*setup).paint(0).colour](Draft& draft) {
            return tabard::addTeam(draft, name, colour);
        },
        [this, count] {
            editor_.workspace.selectTeam(count);
            details_->editName();
        });
}

void TeamsPanel::advise()
{
    const SpritePtr sprite = editor_.workspace.sprite();
    if (!sprite)
        return;
    QString advice;
    if (sprite->teams().empty())
        advice = tr("There are no teams. Click + to add one.");
    else if (!sprite->hasMask())
        advice =
            tr("Nothing is masked yet. Press Shift+K and click the part that should take the team's colour.");
    else if (sprite->teamSetup->rule == Rule::Clan && !std::ranges::all_of(sprite->teams(), isClanColour))
        advice =
            tr("Clan keeps its shading only for colours made of 00 and FF. The Team menu has the usual six.");
    else if (editor_.state.aids().vision != Vision::Full)
        advice = tr("As a colour-blind player sees them.");
    setNote(advice_, advice);
}

} // namespace tabard
