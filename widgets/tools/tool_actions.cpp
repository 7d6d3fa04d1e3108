#include "widgets/tools/tool_actions.h"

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

    const auto addTarget = [&](PaintTarget target, const ActionSpec& spec) {
        const auto choose = [&state, target] {
            ToolSettings tools = state.tools();
            tools.target = target;
            if (tools.tool == Tool::MaskColour || tools.tool == Tool::Picker)
                tools.tool = Tool::Pencil;
            state.setTools(tools);
        };
        return actions.addChecked(spec, choose, &state, &EditorState::toolsChanged, [&state, target] {
            return editsMask(state.tools()) == (target == PaintTarget::Mask);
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

} // namespace tabard
