#include "widgets/palette/palette_panel.h"

#include "core/edit/palette_operations.h"
#include "widgets/controls/colour_button.h"
#include "widgets/controls/colour_picker.h"
#include "widgets/controls/parts.h"
#include "widgets/controls/swatch_grid.h"
#include "widgets/palette/palette_actions.h"

#include <QScrollArea>

namespace tabard {

PalettePanel::PalettePanel(Editor& editor)
    : editor_(editor), usageJob_(editor.workspace.jobs(), this),
      grid_(described(new SwatchGrid(21), "palette.swatches",
                      tr("Click for the main colour, right-click for the second, double-click to edit. Drag "
                         "to select several, and drag those to move them"))),
      note_(noteLabel()), picker_(new ColourPicker),
      primary_(described(new ColourButton, "palette.primary", tr("Main colour, for the left button"))),
      secondary_(described(new ColourButton, "palette.secondary", tr("Second colour, for the right button")))
{
    addActions();
    PaletteActions::addTo(editor);
    auto* scroll = new QScrollArea;
    scroll->setWidget(grid_);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    picker_->addBesideHex(actionButton(editor.actions["palette.add"]));
    setLayout(column(
        {scroll, note_, row({primary_, actionButton(editor.actions["palette.swap"]), secondary_}), picker_},
        panelMargin));

    for (const auto& [button, colour] :
         {std::pair(primary_, &ToolSettings::primary), {secondary_, &ToolSettings::secondary}}) {
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        connect(button, &ColourButton::clicked, this, [this, member = colour] {
            picked_ = member;
            showColours();
        });
    }
    connect(grid_, &SwatchGrid::chosen, this, &PalettePanel::choose);
    connect(grid_, &SwatchGrid::rangeChosen, this, &PalettePanel::chooseRange);
    connect(grid_, &SwatchGrid::moved, this, &PalettePanel::moveSelection);
    connect(&editor.state, &EditorState::viewChanged, this, &PalettePanel::markUnused);
    connect(&editor.workspace, &Workspace::historyChanged, this, &PalettePanel::markUnused);
    connect(grid_, &SwatchGrid::opened, this, &PalettePanel::editEntry);
    connect(picker_, &ColourPicker::picked, this,
            [this](Rgba colour) { editor_.state.setTool(picked_, colour); });
    connect(&editor.state, &EditorState::toolsChanged, this, &PalettePanel::showColours);
    connect(&editor.workspace, &Workspace::activeChanged, this, &PalettePanel::adaptColours);
    connect(&editor.workspace, &Workspace::spriteChanged, this, [this](const SpriteDiff& changes) {
        if (changes.palette)
            showPalette();
    });
}

void PalettePanel::addActions()
{
    Actions& actions = editor_.actions;
    actions.add({"palette.swap", tr("S&wap Colours"), "swap", "X"}, [this] {
        ToolSettings tools = editor_.state.tools();
        std::swap(tools.primary, tools.secondary);
        editor_.state.setTools(tools);
    });
    actions.add({"palette.add", tr("&Add Colour to Palette"), "plus", "Alt+A"}, [this] {
        const Rgba colour = picker_->colour();
        editor_.workspace.edit(Message::tr("Add Colour"),
                               [colour](Draft& draft) { return addPaletteColour(draft, colour); });
    });
    const auto step = [this](int by) {
        return [this, by] {
            const int count = editor_.workspace.sprite()->palette->size();
            if (count > 0)
                choose((PaletteActions::entryOf(*editor_.workspace.sprite(), editor_.state.tools().primary)
                            .value_or(by > 0 ? -1 : 0) +
                        by + count) %
                           count,
                       false);
        };
    };
    actions.add({"palette.next", tr("&Next Palette Colour"), nullptr, "]; 0"}, step(1));
    actions.add({"palette.previous", tr("Pre&vious Palette Colour"), nullptr, "[; 9"}, step(-1));
}

// An index means nothing in another sprite, so the colours go across as colours.
void PalettePanel::adaptColours()
{
    ToolSettings tools = editor_.state.tools();
    for (Swatch* swatch : {&tools.primary, &tools.secondary})
        if (owner_ && std::holds_alternative<PaletteIndex>(*swatch))
            *swatch = owner_->colourOf(owner_->texelOf(*swatch));
    editor_.state.setTools(tools);
}

void PalettePanel::moveSelection(int to)
{
    const auto selected = PaletteActions::selection(editor_);
    if (!selected)
        return;
    const EntryRange entries = *selected;
    to = std::clamp(to, 0, editor_.workspace.sprite()->palette->size() - entries.count());
    editor_.workspace.edit(
        Message::tr("Edit Palette"), [=](Draft& draft) { moveEntries(draft, entries, to); },
        [this, entries, to] {
            choose(to, false);
            chooseRange(to, to + entries.count() - 1);
        });
}

void PalettePanel::chooseRange(int first, int last)
{
    editor_.state.setTool(&ToolSettings::entries,
                          first < last ? std::optional(EntryRange{first, last}) : std::nullopt);
}

void PalettePanel::markUnused()
{
    const SpritePtr sprite = editor_.workspace.sprite();
    if (!sprite || !editor_.state.aids().unusedEntries) {
        grid_->setStruck({});
        return;
    }
    usageJob_.request([sprite] { return usedEntries(*sprite); },
                      [this](std::vector<bool> used) {
                          used.flip();
                          grid_->setStruck(editor_.state.aids().unusedEntries ? used : std::vector<bool>());
                      });
}

void PalettePanel::showPalette()
{
    owner_ = editor_.workspace.sprite();
    if (!owner_)
        return;
    std::vector<Rgba> colours(owner_->palette->colours().begin(), owner_->palette->colours().end());
    if (const auto transparent = owner_->transparentIndex)
        colours[*transparent].a = 0;
    std::vector<bool> cycling(colours.size());
    for (const ColourCycle& cycle : owner_->cycles)
        std::fill(cycling.begin() + cycle.first, cycling.begin() + cycle.last + 1, true);
    grid_->setUnderlined(std::move(cycling));
    grid_->setColours(std::move(colours));

    // Undo can take away the entry being painted with.
    ToolSettings tools = editor_.state.tools();
    for (Swatch* swatch : {&tools.primary, &tools.secondary})
        if (const auto* index = std::get_if<PaletteIndex>(swatch);
            index && static_cast<int>(*index) >= owner_->palette->size())
            *swatch = owner_->colourOf(*swatch);
    if (tools.entries && tools.entries->last >= owner_->palette->size())
        tools.entries.reset();
    editor_.state.setTools(tools);
    showColours();
}

void PalettePanel::showColours()
{
    const SpritePtr sprite = editor_.workspace.sprite();
    if (!sprite)
        return;
    const ToolSettings& tools = editor_.state.tools();
    const auto painted = [&](const Swatch& swatch) { return sprite->colourOf(sprite->texelOf(swatch)); };
    primary_->setColour(painted(tools.primary));
    secondary_->setColour(painted(tools.secondary));
    primary_->setChecked(picked_ == &ToolSettings::primary);
    secondary_->setChecked(picked_ == &ToolSettings::secondary);
    const auto selected = PaletteActions::selection(editor_);
    selected ? grid_->setSelected(selected->first, selected->last) : grid_->setSelected(std::nullopt);
    picker_->setColour(sprite->colourOf(tools.*picked_));

    const bool approximate =
        std::holds_alternative<Rgba>(tools.*picked_) && painted(tools.*picked_) != picker_->colour();
    setNote(note_, sprite->palette->size() == 0 ? tr("Pick a colour below and click + to keep it here.")
                   : sprite->indexed() && approximate
                       ? tr("Painting with the nearest entry. Click + to add this colour.")
                       : QString());
}

void PalettePanel::choose(int index, bool secondary)
{
    const SpritePtr sprite = editor_.workspace.sprite();
    if (editsMask(editor_.state.tools()))
        editor_.state.setView(MaskView::Art);
    if (!secondary)
        chooseRange(index, index);
    picked_ = secondary ? &ToolSettings::secondary : &ToolSettings::primary;
    editor_.state.setTool(picked_, sprite->indexed() ? Swatch(static_cast<PaletteIndex>(index))
                                                     : (*sprite->palette)[index]);
    showColours();
}

void PalettePanel::editEntry(int index)
{
    Workspace& workspace = editor_.workspace;
    const auto entry = static_cast<std::uint8_t>(index);
    const auto tried = [&workspace, entry](Rgba colour) {
        workspace.preview([=](Draft& draft) { draft.palette().set(entry, colour); });
    };
    const auto kept = [this, entry](Rgba colour) {
        editor_.workspace.edit(Message::tr("Edit Palette"),
                               [=](Draft& draft) { setPaletteColour(draft, entry, colour); });
        choose(entry, false);
    };
    chooseColour(grid_, grid_->rectOf(index), (*workspace.sprite()->palette)[index],
                 {tried, kept, [&workspace] { workspace.abandon(); }});
}

} // namespace tabard
