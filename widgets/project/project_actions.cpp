#include "widgets/project/project_actions.h"

#include "core/edit/team_operations.h"
#include "core/io/project_file.h"
#include "widgets/files/prompts.h"
#include "widgets/workspace/bridge.h"

#include <QDir>

namespace tabard {
namespace {

/// Null unless the active sprite is a file of the open project.
OriginPtr activeAsset(const Editor& editor)
{
    const OriginPtr origin = editor.workspace.active() ? editor.workspace.active()->origin : nullptr;
    const ProjectPtr& project = editor.project.current();
    return origin && origin->isAsset() && project && origin->project->folder == project->folder ? origin
                                                                                                : nullptr;
}

void change(Editor& editor, const QString& done, const OpenProject::Change& how)
{
    if (const ProjectPtr& project = editor.project.current())
        editor.project.change(project->folder, how,
                              [&editor, done] { emit editor.workspace.announced(done); });
}

} // namespace

void ProjectActions::addTo(Editor& editor, Builder& builder)
{
    using enum ActionScope;
    Actions& actions = editor.actions;
    actions.add(
        {"project.open", tr("Open a &Folder as a Project…"), "project", "Ctrl+Shift+O",
         tr("A folder of sprites with shared teams and exports. One that is not a project yet becomes one."),
         Always},
        [&editor] {
            const DocumentPtr& document = editor.workspace.active();
            Prompts::chooseFolder(editor.window, tr("The Project's Folder"),
                                  document ? Prompts::folderFor(*document) : toPath(QDir::homePath()),
                                  [&editor](const Path& folder) {
                                      if (stampOf(projectFileIn(folder)) != Stamp::Missing)
                                          editor.project.open(folder);
                                      else
                                          editor.project.change(
                                              folder, [](Project&) {},
                                              [&editor, folder] { editor.project.open(folder); });
                                  });
        });
    actions.add({"project.close", tr("&Close the Project"), nullptr, "", {}, Always},
                [&editor] { editor.project.close(); });
    actions.add({"project.build", tr("Save and &Build"), "build", "F5",
                 tr("Makes the exports that are out of date."), Always},
                [&builder] { builder.saveAndBuild(); });
    actions.add({"project.cancel", tr("Cancel the Build"), nullptr, "Shift+F5", {}, Always},
                [&builder] { builder.cancel(); });
    actions.addChecked(
        {"project.follow", tr("Build After Every Change"), "follow", "Ctrl+F5",
         tr("Whenever any program saves one of the project's files."), Always},
        [&builder] { builder.setFollows(!builder.follows()); }, &builder, &Builder::changed,
        [&builder] { return builder.follows(); });
    actions.add({"project.undo", tr("&Undo the Change to the Project"), nullptr, "", {}, Always},
                [&editor] { editor.project.undo(); });
    addSharing(editor);

    const auto refresh = [&editor, &builder] { enable(editor, builder); };
    QObject::connect(&editor.project, &OpenProject::changed, &builder, refresh);
    QObject::connect(&editor.workspace, &Workspace::activeChanged, &builder, refresh);
    QObject::connect(&editor.workspace, &Workspace::originsChanged, &builder, refresh);
    QObject::connect(&builder, &Builder::changed, &builder, refresh);
    refresh();

    QObject::connect(&editor.project, &OpenProject::failed, &builder,
                     [&editor](const QString& what, const Error& error) {
                         Prompts::showError(editor.window, what, error);
                     });
    QObject::connect(&editor.project, &OpenProject::changed, &builder,
                     [&editor, shown = std::optional<DisplayMode>()]() mutable {
                         auto target =
                             editor.project.current() ? editor.project.current()->display : std::nullopt;
                         if (std::exchange(shown, target) == target || !target)
                             return;
                         target->background =
                             target->background ? target->background : editor.state.display().background;
                         editor.state.setDisplay(*target);
                     });
}

void ProjectActions::addSharing(Editor& editor)
{
    using enum ActionScope;
    Actions& actions = editor.actions;
    actions.add({"project.teams", tr("Share These &Teams"), nullptr, "",
                 tr("Every sprite of the project shows and exports them."), Always},
                [&editor] {
                    change(editor, tr("The project's sprites have these teams now"),
                           [teams = portableTeams(*editor.workspace.sprite()),
                            origin = activeAsset(editor)](Project& project) {
                               project.teams = teams;
                               if (origin && project.assetFor(origin->file()))
                                   origin->assetIn(project).ownTeams = false;
                           });
                });
    actions.add({"project.palette", tr("Share This &Palette"), nullptr, "",
                 tr("New sprites start with it, and 8-bit previews and exports are fitted to it."), Always},
                [&editor] {
                    const auto& sprite = *editor.workspace.sprite();
                    Palette palette = *sprite.palette;
                    // The clear entry must be one that the art does not need.
                    if (const auto clear = sprite.transparentIndex; clear && sprite.indexed())
                        palette.set(*clear, palette[*clear].withAlpha(0));
                    else if (!palette.full() && !palette.find(sprite.colourKey))
                        palette.append(sprite.colourKey.withAlpha(0));
                    if (palette.size() < 2)
                        emit editor.workspace.announced(tr("This sprite's palette has no colours to share."));
                    else
                        change(editor, tr("This is the project's palette now"), [palette](Project& project) {
                            project.palette = std::make_shared<const Palette>(palette);
                        });
                });
    actions.add(
        {"project.display", tr("Make the Preview the Target &Display"), nullptr, "",
         tr("The project opens with it, and its BMP and raw files have its format unless they name another."),
         Always},
        [&editor] {
            change(editor, tr("This is the project's display now"),
                   [display = editor.state.display()](Project& project) { project.display = display; });
        });
    const auto keepsOwn = [&editor] {
        const OriginPtr origin = activeAsset(editor);
        return origin && !origin->project->teams.empty() && !origin->loaded.sharesTeams;
    };
    QAction* own = actions.addChecked(
        {"project.ownTeams", tr("This Sprite Keeps Its &Own Teams"), nullptr, "", {}, Always},
        [&editor, keepsOwn] {
            change(editor, {}, [origin = activeAsset(editor), keeps = !keepsOwn()](Project& project) {
                origin->assetIn(project).ownTeams = keeps;
            });
        },
        &editor.workspace, &Workspace::originsChanged, keepsOwn);
    QObject::connect(&editor.workspace, &Workspace::activeChanged, own,
                     [own, keepsOwn] { own->setChecked(keepsOwn()); });
    actions.add({"project.noTeams", tr("Stop Sharing Teams"), nullptr, "", {}, Always}, [&editor] {
        change(editor, tr("Each sprite has its own teams again"),
               [](Project& project) { project.teams.clear(); });
    });
    actions.add({"project.noPalette", tr("Stop Sharing a Palette"), nullptr, "", {}, Always}, [&editor] {
        change(editor, tr("Each sprite has its own palette again"),
               [](Project& project) { project.palette = nullptr; });
    });
}

void ProjectActions::enable(const Editor& editor, const Builder& builder)
{
    const ProjectPtr& project = editor.project.current();
    const auto set = [&](std::initializer_list<const char*> ids, bool on) {
        for (const char* id : ids)
            editor.actions[id]->setEnabled(project && on);
    };
    set({"project.close", "project.build", "project.follow", "project.display"}, true);
    set({"project.cancel"}, builder.running());
    set({"project.undo"}, editor.project.canUndo());
    set({"project.teams", "project.palette"},
        editor.workspace.active() && editor.workspace.active()->isSprite());
    set({"project.ownTeams"}, activeAsset(editor) && !project->teams.empty());
    set({"project.noTeams"}, project && !project->teams.empty());
    set({"project.noPalette"}, project && project->palette);
}

} // namespace tabard
