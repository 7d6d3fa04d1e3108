#include "widgets/teams/mask_actions.h"

#include "core/commands/load.h"
#include "core/edit/fix_operations.h"
#include "core/edit/mask_operations.h"
#include "core/edit/team_operations.h"
#include "widgets/files/prompts.h"
#include "widgets/teams/region_box.h"
#include "widgets/workspace/bridge.h"
#include "widgets/workspace/edit_dialog.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSpinBox>

namespace tabard {
namespace {

TeamMark currentMark(const Editor& editor)
{
    return markFor(*editor.workspace.sprite(), editor.state.tools());
}

/// What is masked must show.
void showMask(Editor& editor)
{
    if (editor.state.view() == MaskView::Art)
        editor.state.setView(MaskView::Both);
}

} // namespace

void MaskActions::addTo(Editor& editor)
{
    Workspace& workspace = editor.workspace;
    const auto addChange = [&](ActionSpec spec, const Message& label, MaskChange change) {
        spec.hint = tr("In the cels selected in the timeline, and inside the selection if there is one.");
        editor.actions.add(spec, [&editor, label, change] {
            showMask(editor);
            editor.workspace.edit(
                label, [change, range = editor.workspace.range(), mark = currentMark(editor)](Draft& draft) {
                    changeMask(draft, range, change, mark);
                });
        });
    };
    addChange({"mask.fill", tr("Mask the Selection"), nullptr, "Shift+F"}, Message::tr("Fill Mask"),
              MaskChange::Fill);
    addChange({"mask.clear", tr("Clear the Mask"), nullptr, "Shift+Del"}, Message::tr("Clear Mask"),
              MaskChange::Clear);
    addChange({"mask.invert", tr("Invert the Mask"), nullptr, "Shift+I"}, Message::tr("Invert Mask"),
              MaskChange::Invert);
    addChange({"mask.grow", tr("Grow the Mask"), nullptr, "Alt+]"}, Message::tr("Grow Mask"),
              MaskChange::Grow);
    addChange({"mask.shrink", tr("Shrink the Mask"), nullptr, "Alt+["}, Message::tr("Shrink Mask"),
              MaskChange::Shrink);

    editor.actions.add({"mask.carry", tr("Carry the Mask to the Next Frame"), nullptr, "Shift+C",
                        tr("With several frames selected, from the first through them all.")},
                       [&editor] { carry(editor); });
    editor.actions.add(
        {"mask.twin", tr("Mask from Another Colouring…"), nullptr, "",
         tr("Choose the same unit in another team's colours. What differs is masked.")},
        [&editor] {
            const DocumentPtr document = editor.workspace.active();
            Prompts::chooseFiles(
                editor.window, tr("The Same Unit in Other Colours"), Prompts::folderFor(*document),
                Prompts::openableFiles(), [&editor, document](const std::vector<Path>& files) {
                    editor.workspace.jobs().run(
                        editor.window,
                        [file = files.front(), sprite = document->shown] {
                            return withinMemory([&] { return loadTwin(file, *sprite); });
                        },
                        [&editor, document, file = files.front()](const Result<SpritePtr>& twin) {
                            if (!twin)
                                Prompts::showError(editor.window, tr("The file was not opened."),
                                                   twin.error());
                            else if (editor.workspace.active() == document)
                                compareWith(editor, *twin, file);
                        });
                });
        });
    editor.actions.add({"mask.repaint", tr("Repaint the Masked Art for the Rule"), nullptr, "",
                        tr("Keeps its shading, in the pale greys or key colours that the rule wants.")},
                       [&workspace] { workspace.edit(Message::tr("Repaint for the Rule"), repaintForRule); });
    addRegionActions(editor);
}

void MaskActions::compareWith(Editor& editor, const SpritePtr& twin, const Path& file)
{
    showMask(editor);
    auto* dialog = new EditDialog(editor, Message::tr("Mask the Differences"));
    const QSpinBox* tolerance =
        dialog->slider("edit.tolerance", tr("Ignore differences up to"), 128, Differences{}.tolerance);
    const QCheckBox* soft = dialog->check("edit.soft", tr("Soft edges, for painted art"));
    dialog->run([=, mark = currentMark(editor)] {
        return [twin, file, mark,
                how = Differences{tolerance->value(), soft->isChecked()}](Draft& draft) -> Result<> {
            const auto done = maskDifferences(draft, *twin, how, mark);
            return done ? done : fail(done, pathText(file.filename()));
        };
    });
}

void MaskActions::carry(Editor& editor)
{
    Workspace& workspace = editor.workspace;
    const CelRange all = CelRange::all(*workspace.sprite());
    FrameRange frames = workspace.range().frames;
    frames.last += frames.count() == 1 ? 1 : 0;
    if (!all.frames.contains(frames.last)) {
        emit workspace.announced(tr("This is the last frame."));
        return;
    }
    showMask(editor);
    workspace.edit(
        Message::tr("Carry Mask"),
        [range = CelRange{all.layers, frames}](Draft& draft) { carryMask(draft, range); },
        [&workspace, frames] { workspace.setPlace({workspace.place().layer, frames.first + 1}); });
}

void MaskActions::addRegionActions(Editor& editor)
{
    editor.actions.add(
        {"region.add", tr("Add a Region…"), nullptr, "", tr("A second company colour, skin or hair.")},
        [&editor] { editRegion(editor, true); });
    editor.actions.add({"region.rename", tr("Rename the Region…")}, [&editor] { editRegion(editor, false); });
    editor.actions.add({"region.remove", tr("Delete the Region")}, [&editor] {
        editor.workspace.edit(
            Message::tr("Delete Region"),
            [region = currentRegion(editor)](Draft& draft) { return removeRegion(draft, region); },
            [&editor] { editor.state.setTool(&ToolSettings::region, 0); });
    });
    editor.actions.add({"region.next", tr("Next Region"), nullptr, "Ctrl+Shift+R"}, [&editor] {
        editor.state.setTool(&ToolSettings::region,
                             (currentRegion(editor) + 1) %
                                 static_cast<int>(editor.workspace.sprite()->teamSetup->regions.size()));
    });
}

void MaskActions::editRegion(Editor& editor, bool isNew)
{
    const auto setup = editor.workspace.sprite()->teamSetup;
    const int region = isNew ? static_cast<int>(setup->regions.size()) : currentRegion(editor);
    auto* dialog = new EditDialog(editor, isNew ? Message::tr("Add Region") : Message::tr("Rename Region"));
    const QLineEdit* name = dialog->text("edit.name", tr("Name"),
                                         toQt(isNew ? setup->nextRegionName() : setup->regions[region].name));
    QObject::connect(dialog, &QDialog::accepted, &editor.state,
                     [&editor, region] { editor.state.setTool(&ToolSettings::region, region); });
    dialog->run([=] {
        return [isNew, region, text = name->text().trimmed().toStdString()](Draft& draft) {
            return isNew ? addRegion(draft, text) : renameRegion(draft, region, text);
        };
    });
}

} // namespace tabard
