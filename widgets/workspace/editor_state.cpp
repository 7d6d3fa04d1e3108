#include "widgets/workspace/editor_state.h"

namespace tabard {

void EditorState::setTools(const ToolSettings& tools)
{
    if (editsMask(tools))
        assign(tools, view_ == MaskView::Art ? MaskView::Both : view_);
    else
        assign(tools, editsMask(tools_) ? MaskView::Art : view_);
}

void EditorState::setView(MaskView view)
{
    ToolSettings tools = tools_;
    if (view != MaskView::Both)
        tools.target = view == MaskView::Mask ? PaintTarget::Mask : PaintTarget::Art;
    if (view == MaskView::Art && editsMask(tools))
        tools.tool = Tool::Pencil;
    assign(tools, view);
}

void EditorState::assign(const ToolSettings& tools, MaskView view)
{
    const bool newTools = tools != tools_;
    const bool newView = view != view_;
    tools_ = tools;
    view_ = view;
    if (newTools)
        emit toolsChanged();
    if (newView)
        emit viewChanged();
}

void EditorState::setDisplay(const DisplayMode& display)
{
    if (display == display_)
        return;
    display_ = display;
    emit displayChanged();
}

} // namespace tabard
