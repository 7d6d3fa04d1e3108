#include "widgets/palette/palette_actions.h"

#include "core/edit/palette_operations.h"
#include "core/io/palette_file.h"
#include "core/model/limits.h"
#include "widgets/files/prompts.h"
#include "widgets/workspace/bridge.h"
#include "widgets/workspace/edit_dialog.h"

#include <QCheckBox>
#include <QSpinBox>

namespace tabard {

std::optional<int> PaletteActions::entryOf(const Sprite& sprite, const Swatch& swatch)
{
    const Swatch painted = sprite.indexed() ? sprite.swatchOf(sprite.texelOf(swatch)) : swatch;
    if (const auto* index = std::get_if<PaletteIndex>(&painted))
        return static_cast<int>(*index);
    return sprite.palette->find(std::get<Rgba>(painted));
}

std::optional<EntryRange> PaletteActions::selection(const Editor& editor)
{
    const ToolSettings& tools = editor.state.tools();
    const auto entry = entryOf(*editor.workspace.sprite(), tools.primary);
    return tools.entries || !entry ? tools.entries : EntryRange{*entry, *entry};
}

void PaletteActions::addTo(Editor& editor)
{
    // With one entry selected, a command for many takes the whole palette.
    const auto addForMany = [&](const ActionSpec& spec,
                                const std::function<void(Draft&, EntryRange)>& change) {
        editor.actions.add(spec, [&editor, change] {
            const EntryRange entries = editor.state.tools().entries.value_or(
                EntryRange{0, editor.workspace.sprite()->palette->size() - 1});
            editor.workspace.edit(Message::tr("Edit Palette"),
                                  [change, entries](Draft& draft) { change(draft, entries); });
        });
    };
    const auto sortBy = [](PaletteOrder order) {
        return [order](Draft& draft, EntryRange entries) { sortEntries(draft, entries, order); };
    };
    const auto snapTo = [](PixelFormat format) {
        return [format](Draft& draft, EntryRange entries) { snapEntries(draft, entries, format); };
    };
    addForMany({"palette.sortHue", tr("Sort by &Hue")}, sortBy(PaletteOrder::Hue));
    addForMany({"palette.sortLightness", tr("Sort by &Lightness")}, sortBy(PaletteOrder::Lightness));
    addForMany({"palette.reverse", tr("Re&verse Entries")}, sortBy(PaletteOrder::Reversed));
    addForMany({"palette.snap555", tr("Snap to &555")}, snapTo(formats::rgb555));
    addForMany({"palette.snap565", tr("Snap to 5&65")}, snapTo(formats::rgb565));

    const auto addForSelected = [&](const ActionSpec& spec, int least, bool indexedOnly,
                                    const std::function<void(EntryRange)>& run) {
        editor.actions.add(spec, [&editor, least, indexedOnly, run] {
            const auto entries = selection(editor);
            if (indexedOnly && !editor.workspace.sprite()->indexed())
                emit editor.workspace.announced(
                    tr("This needs an indexed sprite: see Sprite > Indexed Colours."));
            else if (!entries || entries->count() < least)
                emit editor.workspace.announced(
                    tr("First drag over at least %n palette entries.", nullptr, least));
            else
                run(*entries);
        });
    };
    Workspace& workspace = editor.workspace;
    addForSelected({"palette.ramp", tr("Build a &Ramp"), nullptr, "",
                    tr("Fills in the selected entries between their two ends.")},
                   3, false, [&workspace](EntryRange entries) {
                       workspace.edit(Message::tr("Edit Palette"),
                                      [entries](Draft& draft) { blendEntries(draft, entries); });
                   });
    addForSelected({"palette.remove", tr("&Delete Entries")}, 1, false, [&editor](EntryRange entries) {
        editor.state.setTool(&ToolSettings::entries, std::nullopt);
        editor.workspace.edit(Message::tr("Edit Palette"),
                              [entries](Draft& draft) { return removeEntries(draft, entries); });
    });
    addForSelected({"palette.transparent", tr("Make Entry &Transparent")}, 1, true,
                   [&workspace](EntryRange entries) {
                       workspace.edit(Message::tr("Edit Palette"), [entries](Draft& draft) {
                           setTransparentIndex(draft, static_cast<std::uint8_t>(entries.first));
                       });
                   });
    addForSelected({"palette.cycle", tr("&Cycle Entries…")}, 2, true,
                   [&editor](EntryRange entries) { editCycle(editor, entries); });
    addFileActions(editor);
}

void PaletteActions::editCycle(Editor& editor, EntryRange entries)
{
    const std::vector<ColourCycle>& cycles = editor.workspace.sprite()->cycles;
    const auto old = std::ranges::find(cycles, entries.first, &ColourCycle::first);
    auto* dialog = new EditDialog(editor, Message::tr("Colour Cycle"));
    const QSpinBox* step = dialog->number(
        "edit.step", tr("Move one place every"), 1, limits::milliseconds,
        static_cast<int>((old != cycles.end() ? *old : ColourCycle{}).step.count()), tr(" ms"));
    const QCheckBox* on = dialog->check("edit.cycles", tr("These entries cycle"), true);
    dialog->run([=] {
        return [entries, time = on->isChecked() ? std::optional(Milliseconds(step->value())) : std::nullopt](
                   Draft& draft) { setCycle(draft, entries, time); };
    });
}

void PaletteActions::addFileActions(Editor& editor)
{
    Workspace& workspace = editor.workspace;
    editor.actions.add({"palette.load", tr("L&oad Palette…")}, [&editor, &workspace] {
        Prompts::chooseFiles(editor.window, tr("Load Palette"), Prompts::folderFor(*workspace.active()),
                             tr("Palettes and pictures (*.gpl *.pal *.act *.hex *.png *.bmp *.gif)"),
                             [&workspace](const std::vector<Path>& files) {
                                 workspace.edit(Message::tr("Edit Palette"),
                                                [file = files.front()](Draft& draft) {
                                                    return readPalette(file).map([&](const Palette& palette) {
                                                        loadPalette(draft, palette);
                                                    });
                                                });
                             });
    });
    editor.actions.add({"palette.save", tr("&Save Palette…")}, [&editor, &workspace] {
        const auto write = [&editor, palette = workspace.sprite()->palette](const Path& file) {
            editor.workspace.writes().run(
                editor.window, [file, palette] { return writePalette(file, *palette); },
                [&editor, file](const Result<>& result) {
                    if (result)
                        emit editor.workspace.announced(tr("Saved %1").arg(displayed(file)));
                    else
                        Prompts::showError(editor.window, tr("The palette was not saved."), result.error());
                });
        };
        const Document& document = *workspace.active();
        Prompts::chooseNewFile(
            editor.window, tr("Save Palette"), Prompts::folderFor(document) / toPath(document.name + ".gpl"),
            tr("Palettes (*.gpl *.pal *.act *.hex)"), [&editor, write](Path file) {
                file += isPaletteName(file) ? "" : ".gpl";
                Prompts::confirmReplacing(editor.window, {file}, [write, file] { write(file); });
            });
    });
}

} // namespace tabard
