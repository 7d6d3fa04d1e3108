#include "widgets/tools/tool_actions.h"

#include "widgets/controls/parts.h"
#include "widgets/files/prompts.h"

#include <QDialog>
#include <QFormLayout>
#include <QPushButton>

namespace tabard {

void ToolActions::addTo(Editor& editor)
{
    EditorState& state = editor.state;
    Actions& actions = editor.actions;

    const auto addTool = [&](Tool tool, const ActionSpec& spec) {
        actions.addChecked(
            spec, [&state, tool] { state.setTool(&ToolSettings::tool, tool); }, &state,
            &EditorState::toolsChanged, [&state, tool] { return state.tools().tool == tool; });
    };
    addTool(Tool::Pencil, {"tool.pencil", tr("&Pencil"), "pencil", "B", tr("Shift-click draws a line.")});
    addTool(Tool::Eraser, {"tool.eraser", tr("&Eraser"), "eraser", "E"});
    addTool(Tool::Fill, {"tool.fill", tr("&Fill"), "fill", "G"});
    addTool(Tool::Picker, {"tool.picker", tr("P&icker"), "picker", "I", tr("Or hold Alt with any tool.")});
    addTool(Tool::MaskColour, {"tool.maskColour", tr("Mask a &Colour"), "mask-colour", "K",
                               tr("Click a colour to mask it in every frame. Right-click to unmask it.")});

    addTool(Tool::MaskHue,
            {"tool.maskHue", tr("Mask a &Hue"), "mask-hue", "Shift+K",
             tr("Click a colour to mask it with its shadows and highlights, in every frame.")});

    const QString shapeHint = tr("Shift makes it square; Ctrl draws from the centre.");
    addTool(Tool::Spray, {"tool.spray", tr("Spray"), "spray", "Shift+B"});
    addTool(Tool::Gradient, {"tool.gradient", tr("Dithered Gradient"), "gradient", "Shift+G",
                             tr("From the main colour to the second.")});
    addTool(Tool::Line, {"tool.line", tr("Line"), "line", "L", tr("Shift keeps to clean slopes.")});
    addTool(Tool::Rectangle, {"tool.rectangle", tr("Rectangle"), "rectangle", "U", shapeHint});
    addTool(Tool::Ellipse, {"tool.ellipse", tr("Ellipse"), "ellipse", "Shift+U", shapeHint});
    addTool(Tool::Contour,
            {"tool.contour", tr("Contour"), "contour", "D", tr("Fills what you draw around.")});
    addTool(Tool::Polygon, {"tool.polygon", tr("Polygon"), "polygon", "Shift+D",
                            tr("Click each corner; Enter or a double click ends it.")});
    addTool(Tool::Text, {"tool.text", tr("Text"), "text", "T"});
    addTool(Tool::SelectRectangle,
            {"tool.selectRectangle", tr("Select a &Rectangle"), "select-rectangle", "M"});
    addTool(Tool::SelectEllipse,
            {"tool.selectEllipse", tr("Select an &Ellipse"), "select-ellipse", "Shift+M"});
    addTool(Tool::Lasso, {"tool.lasso", tr("&Lasso"), "lasso", "Q"});
    addTool(Tool::Wand, {"tool.wand", tr("Magic &Wand"), "wand", "W"});
    addTool(Tool::Move, {"tool.move", tr("Move"), "move", "V",
                         tr("Or hold Ctrl with the pencil. Ctrl-drag copies a selection.")});
    addTool(Tool::Marker, {"tool.marker", tr("Pivot, Points and Hit Boxes"), "marker", "J"});
    addTool(Tool::Hand, {"tool.hand", tr("Hand"), "hand", "H", tr("Or hold Space with any tool.")});
    addTool(Tool::Zoom, {"tool.zoom", tr("Zoom"), "zoom", "Z"});
    addSwitches(editor);

    const auto addTarget = [&](PaintTarget target, const ActionSpec& spec) {
        const auto choose = [&state, target] {
            ToolSettings tools = state.tools();
            tools.target = target;
            if (traitsOf(tools.tool).effect == Effect::MaskColour || tools.tool == Tool::Picker)
                tools.tool = Tool::Pencil;
            state.setTools(tools);
        };
        return actions.addChecked(spec, choose, &state, &EditorState::toolsChanged, [&state, target] {
            return state.tools().target == target &&
                   traitsOf(state.tools().tool).effect != Effect::MaskColour;
        });
    };
    addTarget(PaintTarget::Art, {"paint.art", tr("Paint C&olours"), nullptr, "A"})
        ->setIconText(tr("Colours"));
    addTarget(PaintTarget::Mask, {"paint.mask", tr("Paint the Team &Mask"), nullptr, "S",
                                  tr("The pencil, eraser and fill mark what takes the team's colour.")})
        ->setIconText(tr("Team mask"));

    const auto addView = [&](MaskView view, const ActionSpec& spec) {
        return actions.addChecked(
            spec, [&state, view] { state.setView(view); }, &state, &EditorState::viewChanged,
            [&state, view] { return state.view() == view; });
    };
    addView(MaskView::Art, {"view.art", tr("Show the &Art"), nullptr, "Alt+1"})->setIconText(tr("Art"));
    addView(MaskView::Mask, {"view.mask", tr("Show the &Mask"), nullptr, "Alt+2"})->setIconText(tr("Mask"));
    addView(MaskView::Both, {"view.both", tr("Show &Both"), nullptr, "Alt+3"})->setIconText(tr("Both"));

    const auto resizeBrush = [&state](int by) {
        return [&state, by] {
            state.setTool(&ToolSettings::brushSize,
                          std::clamp(state.tools().brushSize + by, 1, ToolSettings::largestBrush));
        };
    };
    actions.add({"brush.larger", tr("&Larger Brush"), nullptr, "+; ="}, resizeBrush(1));
    actions.add({"brush.smaller", tr("&Smaller Brush"), nullptr, "-"}, resizeBrush(-1));
}

void ToolActions::addSwitches(Editor& editor)
{
    EditorState& state = editor.state;
    // `flag` finds the switch in a copy of the settings.
    const auto addToolSwitch = [&](const ActionSpec& spec, const std::function<bool&(ToolSettings&)>& flag) {
        const auto toggle = [&state, flag] {
            ToolSettings tools = state.tools();
            flag(tools) = !flag(tools);
            state.setTools(tools);
        };
        editor.actions.addChecked(spec, toggle, &state, &EditorState::toolsChanged, [&state, flag] {
            ToolSettings tools = state.tools();
            return flag(tools);
        });
    };
    addToolSwitch({"brush.pixelPerfect", tr("Pixel-Perfect Lines"), "pixel-perfect", "Shift+P",
                   tr("Takes the doubled corners out of a line of one pixel.")},
                  [](ToolSettings& tools) -> bool& { return tools.pixelPerfect; });
    addToolSwitch({"brush.pressure", tr("Pen Pressure Sets the Size")},
                  [](ToolSettings& tools) -> bool& { return tools.pressure; });
    const QString axisHint = tr("Drag a grip at its end to move the axis.");
    addToolSwitch({"view.mirrorAcross", tr("Mirror Left and Right"), "mirror-across", "Alt+H", axisHint},
                  [](ToolSettings& tools) -> bool& { return tools.symmetry.across; });
    addToolSwitch({"view.mirrorDown", tr("Mirror Top and Bottom"), "mirror-down", "Alt+J", axisHint},
                  [](ToolSettings& tools) -> bool& { return tools.symmetry.down; });
    addToolSwitch({"view.wrap", tr("Tile Mode"), "wrap", "Alt+W", tr("Strokes wrap around the edges.")},
                  [](ToolSettings& tools) -> bool& { return tools.symmetry.wraps; });
    const auto square = [&state] { return state.tools().brushShape == BrushShape::Square; };
    editor.actions.addChecked(
        {"brush.square", tr("Square Brush"), "square"},
        [&state, square] {
            state.setTool(&ToolSettings::brushShape, square() ? BrushShape::Round : BrushShape::Square);
        },
        &state, &EditorState::toolsChanged, square);

    const auto addAid = [&](const ActionSpec& spec, bool ViewAids::* flag) {
        editor.actions.addChecked(
            spec, [&state, flag] { state.setAid(flag, !(state.aids().*flag)); }, &state,
            &EditorState::viewChanged, [&state, flag] { return state.aids().*flag; });
    };
    addAid({"view.tileGrid", tr("&Grid"), "grid", "Ctrl+'"}, &ViewAids::tileGrid);
    addAid({"view.pixelGrid", tr("Pi&xel Grid"), "pixel-grid", "Ctrl+Shift+'; Ctrl+\""},
           &ViewAids::pixelGrid);
    addAid({"view.onion", tr("&Onion Skin"), "onion", "F3",
            tr("Earlier frames show in red, later ones in blue.")},
           &ViewAids::onionSkin);
    addAid(
        {"view.strip", tr("&Strip View"), "strip", "F4", tr("Every frame side by side, as it is exported.")},
        &ViewAids::strip);
    addAid({"view.markers", tr("Show Pivots and Boxes"), nullptr, "Shift+J"}, &ViewAids::markers);
    addAid({"palette.unused", tr("Mark &Unused Entries")}, &ViewAids::unusedEntries);
    editor.actions.add({"view.aids", tr("Grid and Onion Skin Settings…")}, [&editor] { editAids(editor); });
}

void ToolActions::editAids(Editor& editor)
{
    EditorState& state = editor.state;
    auto* dialog = new QDialog(editor.window);
    dialog->setWindowTitle(tr("Grid and Onion Skin"));
    auto* form = new QFormLayout(dialog);
    const auto addField = [&](const char* id, const QString& label, int most, int value) {
        QSpinBox* field = numberField(id, label, 1, most);
        field->setValue(value);
        form->addRow(label, field);
        return field;
    };
    const QSpinBox* width = addField("aids.width", tr("Grid width"), 4096, state.aids().tile.width);
    const QSpinBox* height = addField("aids.height", tr("Grid height"), 4096, state.aids().tile.height);
    const QSpinBox* frames =
        addField("aids.onion", tr("Onion skin frames each way"), 8, state.aids().onionFrames);
    for (const QSpinBox* field : {width, height}) {
        QObject::connect(field, &QSpinBox::valueChanged, dialog, [&state, width, height] {
            state.setAid(&ViewAids::tile, Size{width->value(), height->value()});
            state.setAid(&ViewAids::tileGrid, true);
        });
    }
    QObject::connect(frames, &QSpinBox::valueChanged, dialog,
                     [&state](int count) { state.setAid(&ViewAids::onionFrames, count); });
    auto* close = new QPushButton(tr("Close"));
    form->addRow(row({Stretch{}, close}));
    QObject::connect(close, &QPushButton::clicked, dialog, &QDialog::accept);
    Prompts::open(dialog);
}

} // namespace tabard
