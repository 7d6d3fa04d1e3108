#include "widgets/timeline/timeline_actions.h"

#include "widgets/workspace/bridge.h"
#include "widgets/workspace/edit_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace tabard {

void LayerActions::addTo(Editor& editor)
{
    Workspace& workspace = editor.workspace;
    Actions& actions = editor.actions;
    const auto goTo = [&workspace](int layer) { workspace.chooseLayer(layer); };
    actions.add({"layer.above", tr("Layer &Above"), nullptr, "Up", {}, ActionScope::Canvas},
                [&workspace, goTo] { goTo(workspace.layer() + 1); });
    actions.add({"layer.below", tr("Layer &Below"), nullptr, "Down", {}, ActionScope::Canvas},
                [&workspace, goTo] { goTo(workspace.layer() - 1); });
    actions.add({"layer.properties", tr("Layer &Properties…"), nullptr, "F2"},
                [&editor] { editProperties(editor); });

    // The edit returns the layer to go to.
    const auto addEdit = [&](const ActionSpec& spec, const Message& label,
                             const std::function<Result<int>(Draft&, int layer)>& change) {
        actions.add(spec, [&workspace, label, change, goTo] {
            const auto next = std::make_shared<int>();
            workspace.edit(
                label,
                [change, next, layer = workspace.place().layer](Draft& draft) {
                    return change(draft, layer).map([&](int to) { *next = to; });
                },
                [goTo, next] { goTo(*next); });
        });
    };
    const auto adding = [](const QString& pattern, LayerKind kind) {
        return [pattern, kind](Draft& draft, int layer) {
            const auto& layers = draft.current().layers;
            const auto alike = std::ranges::count(layers, kind, [](const auto& each) { return each->kind; });
            std::string name;
            for (auto number = alike + 1; name.empty() || std::ranges::count(layers, name, &Layer::name) > 0;
                 ++number)
                name = pattern.arg(number).toStdString();
            return addLayer(draft, layer, name, kind);
        };
    };
    addEdit({"layer.add", tr("&New Layer"), "layer", "Shift+N"}, Message::tr("New Layer"),
            adding(tr("Layer %1"), LayerKind::Art));
    addEdit({"layer.group", tr("New &Group Around It"), nullptr, "Ctrl+G"}, Message::tr("New Layer"),
            adding(tr("Group %1"), LayerKind::Group));
    addEdit({"layer.reference", tr("New &Reference Layer"), nullptr, "",
             tr("Paste a picture into it to draw over. It is never exported.")},
            Message::tr("New Layer"), adding(tr("Reference %1"), LayerKind::Reference));
    addEdit({"layer.duplicate", tr("&Duplicate Layer"), nullptr, "Ctrl+J"}, Message::tr("New Layer"),
            duplicateLayer);
    addEdit({"layer.remove", tr("Dele&te Layer")}, Message::tr("Delete Layer"), [](Draft& draft, int layer) {
        const int next = draft.current().firstMemberOf(layer) - 1;
        return removeLayer(draft, layer).map([next] { return next; });
    });
    addEdit({"layer.merge", tr("&Merge Down, or Merge Group"), nullptr, "Ctrl+M"},
            Message::tr("Merge Layers"), [](Draft& draft, int layer) {
                const int before = draft.current().layerCount();
                return mergeLayer(draft, layer).map([&] {
                    return layer - before + draft.current().layerCount();
                });
            });
    addEdit({"layer.raise", tr("Move Layer &Up"), nullptr, "Ctrl+]"}, Message::tr("Move Layer"),
            [](Draft& draft, int layer) { return moveLayer(draft, layer, true); });
    addEdit({"layer.lower", tr("Move Layer D&own"), nullptr, "Ctrl+["}, Message::tr("Move Layer"),
            [](Draft& draft, int layer) { return moveLayer(draft, layer, false); });

    const auto toggling = [](bool LayerStyle::* flag) {
        return [flag](Draft& draft, int layer) {
            LayerStyle style = draft.current().layers[layer]->style();
            style.*flag = !(style.*flag);
            setLayerStyle(draft, layer, style);
            return layer;
        };
    };
    addEdit({"layer.visible", tr("&Hide or Show Layer"), nullptr, "Shift+X"}, Message::tr("Layer Visibility"),
            toggling(&LayerStyle::visible));
    addEdit({"layer.locked", tr("&Lock or Unlock Layer"), nullptr, "Shift+L"},
            Message::tr("Layer Properties"), toggling(&LayerStyle::locked));
    addEdit({"layer.collapsed", tr("&Collapse or Open Group"), nullptr, "Shift+E"},
            Message::tr("Layer Properties"), toggling(&LayerStyle::collapsed));
}

void LayerActions::editProperties(Editor& editor)
{
    const SpritePtr sprite = editor.workspace.sprite();
    const int layer = editor.workspace.place().layer;
    const LayerStyle old = sprite->layers[layer]->style();
    auto* dialog = new EditDialog(editor, Message::tr("Layer Properties"));
    const QLineEdit* name = dialog->text("edit.name", tr("Name"), toQt(old.name));
    QComboBox* mode =
        dialog->choice("edit.blend", tr("Blend mode"),
                       {tr("Normal"), tr("Multiply"), tr("Screen"), tr("Overlay"), tr("Darken"),
                        tr("Lighten"), tr("Colour dodge"), tr("Colour burn"), tr("Hard light"),
                        tr("Soft light"), tr("Difference"), tr("Exclusion"), tr("Hue"), tr("Saturation"),
                        tr("Colour"), tr("Luminosity"), tr("Addition"), tr("Subtract"), tr("Divide")},
                       static_cast<int>(old.blend));
    QSpinBox* opacity = dialog->number("edit.opacity", tr("Opacity"), 0, 255, old.opacity);
    QCheckBox* reference = dialog->check("edit.reference", tr("Reference: on the canvas only"),
                                         old.kind == LayerKind::Reference);
    mode->setEnabled(!sprite->indexed());
    opacity->setEnabled(!sprite->indexed());
    reference->setEnabled(old.kind == LayerKind::Art || old.kind == LayerKind::Reference);
    dialog->run([=] {
        LayerStyle style = old;
        style.name = name->text().trimmed().toStdString();
        style.blend = static_cast<BlendMode>(mode->currentIndex());
        style.opacity = static_cast<std::uint8_t>(opacity->value());
        if (reference->isEnabled())
            style.kind = reference->isChecked() ? LayerKind::Reference : LayerKind::Art;
        return [layer, style](Draft& draft) { setLayerStyle(draft, layer, style); };
    });
}

} // namespace tabard
