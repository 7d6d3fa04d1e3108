#include "widgets/tools/tool_options.h"

#include "widgets/controls/parts.h"

#include <QCheckBox>

namespace tabard {

ToolOptions::ToolOptions(Editor& editor)
{
    setProperty("role", "bar");
    EditorState& state = editor.state;
    const Actions& actions = editor.actions;

    QLabel* targetLabel = quietLabel(tr("Paint"));
    QWidget* target = segmented({actions["paint.art"], actions["paint.mask"]});
    QSpinBox* size =
        numberField("tool.size", tr("Brush size (+ and -)"), 1, ToolSettings::largestBrush, tr(" px"));
    auto* contiguous = described(new QCheckBox(tr("Contiguous")), "tool.contiguous",
                                 tr("Fill only the pixels joined to the one clicked"));
    contiguous->setFocusPolicy(Qt::TabFocus);
    QLabel* hint = quietLabel();
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    QBoxLayout* layout = row({targetLabel, target, size, contiguous, hint, quietLabel(tr("Show")),
                              segmented({actions["view.art"], actions["view.mask"], actions["view.both"]})});
    layout->setContentsMargins(panelMargin, 4, panelMargin, 4);
    layout->setStretchFactor(hint, 1);
    setLayout(layout);

    const auto refresh = [=, &state] {
        const ToolSettings& tools = state.tools();
        const Reach reach = reachOf(tools.tool);
        const bool paints = reach == Reach::Brush || reach == Reach::Flood;
        targetLabel->setVisible(paints);
        target->setVisible(paints);
        size->setVisible(reach == Reach::Brush);
        size->setValue(tools.brushSize);
        contiguous->setVisible(reach == Reach::Flood);
        contiguous->setChecked(tools.contiguous);
        hint->setText(reach == Reach::ColourInSprite
                          ? tr("Click masks a colour in every frame; right-click unmasks.")
                      : reach == Reach::Nothing ? tr("Click takes the main colour; right-click the second.")
                                                : QString());
    };
    refresh();
    connect(&state, &EditorState::toolsChanged, this, refresh);
    connect(size, &QSpinBox::valueChanged, this,
            [&state](int value) { state.setTool(&ToolSettings::brushSize, value); });
    connect(contiguous, &QCheckBox::clicked, this,
            [&state](bool on) { state.setTool(&ToolSettings::contiguous, on); });
}

} // namespace tabard
