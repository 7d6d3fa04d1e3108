#include "widgets/teams/team_actions.h"

#include "core/edit/team_operations.h"
#include "core/io/open_file.h"
#include "core/render/suggestion.h"
#include "widgets/files/prompts.h"
#include "widgets/teams/region_box.h"
#include "widgets/workspace/bridge.h"
#include "widgets/workspace/edit_dialog.h"

#include <QCheckBox>
#include <QSpinBox>

#include <numeric>

namespace tabard {

void TeamActions::addTo(Editor& editor)
{
    addRules(editor);
    Workspace& workspace = editor.workspace;
    Actions& actions = editor.actions;
    actions.add({"team.remove", tr("&Delete Team"), "delete"}, [&workspace] {
        if (const TeamChoice team = workspace.team())
            workspace.edit(Message::tr("Delete Team"),
                           [team = *team](Draft& draft) { removeTeam(draft, team); });
    });
    actions.add({"team.next", tr("&Next Team"), nullptr, "Shift+T"}, [&workspace] {
        if (const TeamChoice team = workspace.team())
            workspace.selectTeam((*team + 1) % static_cast<int>(workspace.sprite()->teams().size()));
    });
    actions.add({"team.usual", tr("&Use the Rule's Usual Teams")},
                [&workspace] { workspace.edit(Message::tr("Usual Teams"), useUsualTeams); });
    actions.add({"team.suggest", tr("&Suggest Teams…"), "suggest", "Ctrl+Shift+T",
                 tr("Colours that stay apart, also for colour-blind players.")},
                [&editor] { suggest(editor); });
    actions.add({"team.ramps", tr("&Generate Hue-Shifted Ramps…"), nullptr, "",
                 tr("Cooler shadows and warmer highlights, as steps that you can edit.")},
                [&editor] { editRamps(editor); });
    actions.add({"team.load", tr("&Take the Teams of Another Sprite…")}, [&editor] { load(editor); });
}

void TeamActions::addRules(Editor& editor)
{
    struct Words {
        QString name;
        QString hint;
    };
    const std::array<Words, ruleIds.size()> words{{
        {tr("Shade"), tr("Keeps the art's shading and highlights in any colour.")},
        {tr("Clan"), tr("The art's grey level AND the team's colour, as with a classic grey mask.")},
        {tr("Ramp"), tr("Each shade of the art becomes the same step of the team's ramp.")},
        {tr("Multiply"), tr("The art times the team's colour, as in the usual engine shader.")},
        {"Wesnoth", tr("Nineteen magenta keys become shades of the team's range.")},
        {"Widelands", tr("The art's grey level times the player's colour.")},
        {"OpenRA", tr("The art's brightest channel times the player's colour.")},
        {"OpenTTD", tr("Eight steps of the company's ramp, made lighter or darker.")},
    }};
    Workspace& workspace = editor.workspace;
    for (std::size_t number = 0; number < ruleIds.size(); ++number) {
        const auto rule = static_cast<Rule>(number);
        editor.actions
            .addChecked(
                {ruleIds[number], tr("%1 Rule").arg(words[number].name), nullptr, "", words[number].hint},
                [&workspace, rule] {
                    workspace.edit(Message::tr("Team Rule"), [rule](Draft& draft) { setRule(draft, rule); });
                },
                &workspace, &Workspace::historyChanged,
                [&workspace, rule] {
                    return workspace.active() && workspace.sprite()->teamSetup->rule == rule;
                })
            ->setIconText(words[number].name);
    }
}

void TeamActions::suggest(Editor& editor)
{
    auto* dialog = new EditDialog(editor, Message::tr("Suggest Teams"));
    const QSpinBox* count = dialog->number("edit.count", tr("Teams"), 2, mostSuggestedTeams, 8);
    dialog->run(
        [count] { return [teams = count->value()](Draft& draft) { useSuggestedTeams(draft, teams); }; });
}

void TeamActions::editRamps(Editor& editor)
{
    const TeamChoice selected = editor.workspace.team();
    if (!selected)
        return;
    std::vector<int> all(editor.workspace.sprite()->teams().size());
    std::iota(all.begin(), all.end(), 0);
    auto* dialog = new EditDialog(editor, Message::tr("Generate Ramps"));
    const QSpinBox* shift = dialog->slider("edit.shift", tr("Hue shift"), 60, 20, "°");
    const QCheckBox* every = dialog->check("edit.everyTeam", tr("For every team"), true);
    const auto regions = static_cast<int>(editor.workspace.sprite()->teamSetup->regions.size());
    const QCheckBox* everyRegion =
        regions > 1 ? dialog->check("edit.everyRegion", tr("In every region"), true) : nullptr;
    dialog->run([=, team = *selected, region = currentRegion(editor)] {
        const FrameRange chosen =
            everyRegion && everyRegion->isChecked() ? FrameRange{0, regions - 1} : FrameRange{region, region};
        return [chosen, degrees = shift->value(),
                teams = every->isChecked() ? all : std::vector{team}](Draft& draft) {
            for (int each = chosen.first; each <= chosen.last; ++each)
                generateRamps(draft, teams, each, degrees);
        };
    });
}

void TeamActions::load(Editor& editor)
{
    const DocumentPtr document = editor.workspace.active();
    const auto take = [&editor, document](const Result<SpritePtr>& other) {
        if (!other)
            Prompts::showError(editor.window, tr("The file was not opened."), other.error());
        else if (editor.workspace.active() == document)
            editor.workspace.edit(Message::tr("Take Teams"), [source = *other](Draft& draft) {
                takeTeams(draft, portableTeams(*source));
            });
    };
    Prompts::chooseFiles(
        editor.window, tr("Take the Teams Of"), Prompts::folderFor(*document),
        tr("Tabard sprites (*.tabard)"), [&editor, take](const std::vector<Path>& files) {
            editor.workspace.jobs().run(
                editor.window,
                [file = files.front()] {
                    return openFile(file).and_then([&](const Opened& opened) -> Result<SpritePtr> {
                        if (const auto* sprite = std::get_if<SpritePtr>(&opened))
                            return *sprite;
                        return fail(Message::tr("it is not a Tabard file"), pathText(file));
                    });
                },
                take);
        });
}

} // namespace tabard
