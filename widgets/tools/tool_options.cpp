#include "widgets/tools/tool_options.h"

#include "widgets/controls/parts.h"
#include "widgets/teams/region_box.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace tabard {

ToolOptions::ToolOptions(Editor& editor) : state_(editor.state)
{
    setProperty("role", "bar");
    setMinimumHeight(36);
    setLayout(row({}));
    layout()->setContentsMargins(panelMargin, 2, panelMargin, 2);
    const Actions& actions = editor.actions;

    const Applies inks = [](const ToolSettings& tools) { return traitsOf(tools.tool).inks(); };
    const Applies brushed = [](const ToolSettings& tools) { return traitsOf(tools.tool).usesBrush(); };
    const Applies freehand = [](const ToolSettings& tools) {
        return tools.tool == Tool::Pencil || tools.tool == Tool::Eraser;
    };
    const Applies floods = [](const ToolSettings& tools) {
        return traitsOf(tools.tool).figure == Figure::Flood;
    };
    const Applies colours = [](const ToolSettings& tools) {
        return traitsOf(tools.tool).effect == Effect::Paint && !editsMask(tools);
    };

    // Tiles have no mask.
    const Applies masks = [inks, &actions](const ToolSettings& tools) {
        return inks(tools) && actions.mode() != Mode::TilePixels;
    };
    add(quietLabel(tr("Paint")), masks);
    add(segmented({actions["paint.art"], actions["paint.mask"]}), masks);
    connect(&actions, &Actions::modeChanged, &state_, &EditorState::toolsChanged);
    add(new RegionBox(editor, "tool.region"), editsMask);
    addNumber(numberField("tool.coverage", tr("Coverage: how much of the team's colour the pixels take"), 1,
                          100, " %"),
              &ToolSettings::coveragePercent, editsMask);
    addNumber(numberField("tool.size", tr("Brush size (+ and -)"), 1, ToolSettings::largestBrush, tr(" px")),
              &ToolSettings::brushSize, brushed);
    add(actionButton(actions["brush.square"]), brushed);
    add(actionButton(actions["brush.pixelPerfect"]), freehand);
    add(actionButton(actions["brush.picture"]),
        [](const ToolSettings& tools) { return tools.tool == Tool::Pencil && tools.pictureBrush; });
    addFlag("tool.filled", tr("Filled"), tr("Fill the shape as well as outlining it"), &ToolSettings::filled,
            [](const ToolSettings& tools) {
                return traitsOf(tools.tool).inks() && traitsOf(tools.tool).closed() &&
                       tools.tool != Tool::Contour;
            });
    addFlag("tool.radial", tr("Radial"), tr("Spread from the point pressed"), &ToolSettings::radial,
            [](const ToolSettings& tools) { return tools.tool == Tool::Gradient; });
    addFlag("tool.contiguous", tr("Contiguous"), tr("Take only the pixels joined to the one clicked"),
            &ToolSettings::contiguous, floods);
    QSpinBox* tolerance = numberField(
        "tool.tolerance", tr("Tolerance: how far a channel may be from the colour clicked"), 0, 255);
    tolerance->setPrefix("± ");
    addNumber(tolerance, &ToolSettings::tolerance, floods);
    addChoice("tool.ink",
              tr("Ink. Shade steps along the entries selected in the palette; the right button steps back"),
              {tr("Normal ink"), tr("Alpha blend"), tr("Lock alpha"), tr("Shade")}, &ToolSettings::ink,
              colours);
    addNumber(numberField("tool.opacity", tr("Opacity, from 0 to 255"), 0, 255), &ToolSettings::opacity,
              [colours](const ToolSettings& tools) { return colours(tools) && tools.ink == InkMode::Blend; });
    addChoice("tool.resampling", tr("How pixels are turned and scaled"), {tr("Nearest"), "RotSprite"},
              &ToolSettings::resampling, [](const ToolSettings& tools) {
                  return tools.tool == Tool::Move || traitsOf(tools.tool).effect == Effect::Select;
              });
    addChoice("tool.marker", tr("What to put on the selected frames"),
              {tr("Pivot"), tr("Point"), tr("Hit box")}, &ToolSettings::markerKind,
              [](const ToolSettings& tools) { return tools.tool == Tool::Marker; });

    auto* name = described(new QLineEdit, "tool.markerName", tr("The name that the game knows it by"));
    name->setPlaceholderText(tr("name"));
    name->setMaximumWidth(140);
    releaseFocusWhenDone(name);
    connect(name, &QLineEdit::textEdited, this, [this](const QString& text) {
        state_.setTool(&ToolSettings::markerName, text.trimmed().toStdString());
    });
    connect(findChild<QComboBox*>("tool.marker"), &QComboBox::activated, name, [this, name] {
        name->clear();
        state_.setTool(&ToolSettings::markerName, std::string());
    });
    add(name, [](const ToolSettings& tools) {
        return tools.tool == Tool::Marker && tools.markerKind != Marker::Kind::Pivot;
    });

    QLabel* hint = quietLabel();
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    static_cast<QBoxLayout*>(layout())->addWidget(hint, 1);
    watch([hint](const ToolSettings& tools) {
        const bool shadesAll =
            tools.ink == InkMode::Shade && !tools.entries && traitsOf(tools.tool).effect == Effect::Paint;
        hint->setText(shadesAll ? tr("Drag over a ramp in the palette to stay within it.")
                                : hintFor(tools.tool));
    });
}

QString ToolOptions::hintFor(Tool tool)
{
    switch (tool) {
    case Tool::MaskColour:
        return tr("Click masks a colour in every frame; right-click unmasks.");
    case Tool::MaskHue:
        return tr("Click masks a colour with its shades; right-click unmasks.");
    case Tool::Picker:
        return tr("Click takes the main colour; right-click the second.");
    case Tool::Text:
        return tr("Click where the text should start.");
    case Tool::Marker:
        return tr("Right-click removes one.");
    case Tool::Move:
        return tr("Drag a handle to scale, or beside a corner to turn.");
    case Tool::Zoom:
        return tr("Click zooms in; right-click zooms out.");
    default:
        return traitsOf(tool).effect == Effect::Select ? tr("Shift adds; the right button subtracts.")
                                                       : QString();
    }
}

void ToolOptions::watch(const std::function<void(const ToolSettings&)>& show)
{
    show(state_.tools());
    connect(&state_, &EditorState::toolsChanged, this, [this, show] { show(state_.tools()); });
}

void ToolOptions::add(QWidget* control, const Applies& applies)
{
    layout()->addWidget(control);
    watch([control, applies](const ToolSettings& tools) { control->setVisible(applies(tools)); });
}

void ToolOptions::addNumber(QSpinBox* field, int ToolSettings::* member, const Applies& applies)
{
    add(field, applies);
    watch([field, member](const ToolSettings& tools) { field->setValue(tools.*member); });
    connect(field, &QSpinBox::valueChanged, this,
            [this, member](int value) { state_.setTool(member, value); });
}

void ToolOptions::addFlag(const char* id, const QString& text, const QString& tip,
                          bool ToolSettings::* member, const Applies& applies)
{
    auto* box = described(new QCheckBox(text), id, tip);
    box->setFocusPolicy(Qt::TabFocus);
    add(box, applies);
    watch([box, member](const ToolSettings& tools) { box->setChecked(tools.*member); });
    connect(box, &QCheckBox::clicked, this, [this, member](bool on) { state_.setTool(member, on); });
}

template <class Enum>
void ToolOptions::addChoice(const char* id, const QString& tip, const QStringList& items,
                            Enum ToolSettings::* member, const Applies& applies)
{
    auto* box = described(new QComboBox, id, tip);
    box->addItems(items);
    releaseFocusWhenDone(box);
    add(box, applies);
    watch(
        [box, member](const ToolSettings& tools) { box->setCurrentIndex(static_cast<int>(tools.*member)); });
    connect(box, &QComboBox::activated, this,
            [this, member](int index) { state_.setTool(member, static_cast<Enum>(index)); });
}

} // namespace tabard
