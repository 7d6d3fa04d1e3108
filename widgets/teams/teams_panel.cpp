#include "widgets/teams/teams_panel.h"

#include "core/edit/team_operations.h"
#include "widgets/controls/parts.h"
#include "widgets/teams/team_editor.h"
#include "widgets/teams/team_grid.h"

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
    addRuleActions();
    addTeamActions();
    const Actions& actions = editor.actions;
    auto* grid = new TeamGrid(editor);
    advice_->setObjectName("teams.advice");
    setLayout(
        column({row({segmented({actions["rule.shade"], actions["rule.clan"], actions["rule.ramp"]}),
                     Stretch{}, actionButton(actions["team.add"]), actionButton(actions["team.remove"])}),
                advice_, grid, details_},
               panelMargin));
    connect(grid, &TeamGrid::activated, details_, &TeamEditor::editColour);
    connect(&editor.workspace, &Workspace::historyChanged, this, &TeamsPanel::advise);
}

void TeamsPanel::addRuleActions()
{
    Workspace& workspace = editor_.workspace;
    const auto add = [&](Rule rule, const ActionSpec& spec) {
        return editor_.actions.addChecked(
            spec,
            [&workspace, rule] {
                workspace.edit(Message::tr("Team Rule"), [rule](Draft& draft) { setRule(draft, rule); });
            },
            &workspace, &Workspace::historyChanged,
            [&workspace, rule] { return workspace.active() && workspace.sprite()->teamSetup->rule == rule; });
    };
    add(Rule::Shade, {"rule.shade", tr("&Shade Rule"), nullptr, "",
                      tr("Keeps the art's shading and highlights in any colour.")})
        ->setIconText(tr("Shade"));
    add(Rule::Clan, {"rule.clan", tr("C&lan Rule"), nullptr, "",
                     tr("The art's grey level AND the team's colour, as with a classic grey mask.")})
        ->setIconText(tr("Clan"));
    add(Rule::Ramp, {"rule.ramp", tr("Ram&p Rule"), nullptr, "",
                     tr("Each shade of the art becomes the same step of the team's ramp.")})
        ->setIconText(tr("Ramp"));
}

void TeamsPanel::addTeamActions()
{
    Workspace& workspace = editor_.workspace;
    Actions& actions = editor_.actions;
    actions.add({"team.add", tr("&Add Team"), "plus", "Ctrl+T"}, [this] { addTeam(); });
    actions.add({"team.remove", tr("&Delete Team"), "delete"}, [&workspace] {
        if (const TeamChoice team = workspace.team())
            workspace.edit(Message::tr("Delete Team"),
                           [team = *team](Draft& draft) { removeTeam(draft, team); });
    });
    actions.add({"team.rename", tr("&Rename Team"), nullptr, "Shift+F2"}, [this] {
        parentWidget()->show();
        details_->editName();
    });
    actions.add({"team.recolour", tr("Recol&our Team…"), nullptr, "Ctrl+F2"}, [this] {
        parentWidget()->show();
        details_->editColour();
    });
    actions.add({"team.next", tr("&Next Team"), nullptr, "Shift+T"}, [&workspace] {
        if (const TeamChoice team = workspace.team())
            workspace.selectTeam((*team + 1) % static_cast<int>(workspace.sprite()->teams().size()));
    });
    actions.add({"team.usual", tr("&Use the Rule's Usual Teams")},
                [&workspace] { workspace.edit(Message::tr("Usual Teams"), useUsualTeams); });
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
        [name, colour = suggestTeamColour(*setup)](Draft& draft) {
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
        advice = tr("Nothing is masked yet. Press K and click each colour that should take the team's.");
    else if (sprite->teamSetup->rule == Rule::Clan && !std::ranges::all_of(sprite->teams(), isClanColour))
        advice =
            tr("Clan keeps its shading only for colours made of 00 and FF. The Team menu has the usual six.");
    setNote(advice_, advice);
}

} // namespace tabard
