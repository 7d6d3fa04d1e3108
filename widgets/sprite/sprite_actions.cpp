#include "widgets/sprite/sprite_actions.h"

#include "core/edit/canvas_operations.h"
#include "core/edit/colour_mode.h"
#include "core/edit/colour_operations.h"
#include "core/model/limits.h"
#include "widgets/workspace/edit_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

namespace tabard {

void SpriteActions::addTo(Editor& editor)
{
    editor.actions.add({"sprite.forgetTexts", tr("Forget the Picture's Texts"), nullptr, "",
                        tr("Exports carry the author, licence and other texts of the PNG that was opened.")},
                       [&editor] { editor.workspace.edit(Message::tr("Forget Texts"), forgetTexts); });

    Actions& actions = editor.actions;
    Workspace& workspace = editor.workspace;
    const auto addDialog = [&](const ActionSpec& spec, void (*open)(Editor&)) {
        actions.add(spec, [&editor, open] { open(editor); });
    };
    addDialog({"sprite.canvasSize", tr("&Canvas Size…"), nullptr, "C"}, resizeCanvas);
    addDialog({"sprite.scale", tr("&Scale Sprite…"), nullptr, "Ctrl+Alt+I"}, scaleSprite);
    addDialog({"edit.rotate", tr("Rotate and &Scale…"), nullptr, "Ctrl+R"}, rotate);
    addDialog({"edit.outline", tr("&Outline…"), nullptr, "Shift+O"}, outline);
    addDialog({"edit.replace", tr("R&eplace Colour…"), nullptr, "Shift+R"}, replace);
    addDialog({"edit.adjust", tr("Hue, Saturation, Bri&ghtness…"), nullptr, "Ctrl+U"}, adjust);

    const auto addEdit = [&](const ActionSpec& spec, const Message& label, const Operation& edit) {
        actions.add(spec, [&workspace, label, edit] { workspace.edit(label, edit); });
    };
    addEdit({"sprite.crop", tr("Cro&p to Selection")}, Message::tr("Crop"), [](Draft& draft) -> Result<> {
        const Sprite& sprite = draft.current();
        return sprite.selected() ? cropCanvas(draft, sprite.selected()->bounds())
                                 : fail(Message::tr("nothing is selected"));
    });
    addEdit({"sprite.trim", tr("&Trim")}, Message::tr("Crop"), trimCanvas);
    addEdit({"sprite.flipAcross", tr("Flip Canvas &Horizontally")}, Message::tr("Flip Canvas"),
            [](Draft& draft) { return flipCanvas(draft, true); });
    addEdit({"sprite.flipDown", tr("Flip Canvas &Vertically")}, Message::tr("Flip Canvas"),
            [](Draft& draft) { return flipCanvas(draft, false); });
    addEdit({"sprite.turnRight", tr("Turn Canvas &Right")}, Message::tr("Turn Canvas"),
            [](Draft& draft) { return turnCanvas(draft, 1); });
    addEdit({"sprite.turnLeft", tr("Turn Canvas &Left")}, Message::tr("Turn Canvas"),
            [](Draft& draft) { return turnCanvas(draft, 3); });

    const auto addMode = [&](const ActionSpec& spec, ColourMode mode, const std::function<void()>& convert) {
        const auto isOn = [&workspace, mode] {
            return workspace.active() && workspace.sprite()->mode == mode;
        };
        actions.addChecked(
            spec, [isOn, convert] { isOn() ? void() : convert(); }, &workspace, &Workspace::historyChanged,
            isOn);
    };
    addMode({"sprite.rgba", tr("RGB&A Colours")}, ColourMode::Rgba,
            [&workspace] { workspace.edit(Message::tr("Colour Mode"), makeRgba); });
    addMode({"sprite.indexed", tr("&Indexed Colours…")}, ColourMode::Indexed, [&editor] { index(editor); });
}

void SpriteActions::resizeCanvas(Editor& editor)
{
    const Size old = editor.workspace.sprite()->size;
    auto* dialog = new EditDialog(editor, Message::tr("Canvas Size"));
    const QSpinBox* width = dialog->number("edit.width", tr("Width"), 1, limits::side, old.width, tr(" px"));
    const QSpinBox* height =
        dialog->number("edit.height", tr("Height"), 1, limits::side, old.height, tr(" px"));
    const QComboBox* across =
        dialog->choice("edit.anchorX", tr("Keep the art at the"), {tr("Left"), tr("Centre"), tr("Right")}, 1);
    const QComboBox* down =
        dialog->choice("edit.anchorY", tr("and at the"), {tr("Top"), tr("Middle"), tr("Bottom")}, 1);
    dialog->run([=] {
        const Rect area{(old.width - width->value()) * across->currentIndex() / 2,
                        (old.height - height->value()) * down->currentIndex() / 2, width->value(),
                        height->value()};
        return [area](Draft& draft) { return cropCanvas(draft, area); };
    });
}

void SpriteActions::scaleSprite(Editor& editor)
{
    const Size old = editor.workspace.sprite()->size;
    auto* dialog = new EditDialog(editor, Message::tr("Scale Sprite"));
    const QSpinBox* percent = dialog->number("edit.percent", tr("Scale"), 1, 6400, 100, " %");
    QSpinBox* width = dialog->number("edit.width", tr("Width"), 1, limits::side, old.width, tr(" px"));
    QSpinBox* height = dialog->number("edit.height", tr("Height"), 1, limits::side, old.height, tr(" px"));
    const QComboBox* method = dialog->choice("edit.method", tr("Method"), {tr("Nearest"), "RotSprite"});
    QObject::connect(percent, &QSpinBox::valueChanged, dialog, [=](int value) {
        width->setValue(qRound(old.width * (value / 100.0)));
        height->setValue(qRound(old.height * (value / 100.0)));
    });
    dialog->run([=] {
        return [size = Size{width->value(), height->value()},
                how = static_cast<Resampling>(method->currentIndex())](Draft& draft) {
            return scaleCanvas(draft, size, how);
        };
    });
}

void SpriteActions::rotate(Editor& editor)
{
    const SpritePtr sprite = editor.workspace.sprite();
    const std::vector<Marker>& markers = sprite->timeline->frames[editor.workspace.place().frame].markers;
    const auto marked = std::ranges::find(markers, Marker::Kind::Pivot, &Marker::kind);
    const Point point = marked != markers.end() ? marked->area.origin()
                                                : Point{sprite->size.width / 2, sprite->size.height / 2};

    auto* dialog = new EditDialog(editor, Message::tr("Rotate and Scale"));
    const QSpinBox* degrees = dialog->number("edit.degrees", tr("Clockwise"), -360, 360, 0, "°");
    const QSpinBox* percent = dialog->number("edit.percent", tr("Scale"), 1, 3200, 100, " %");
    const QComboBox* about = dialog->choice("edit.about", tr("About"), {tr("The middle"), tr("This pixel")});
    QSpinBox* x = dialog->number("edit.x", "X", -limits::side, limits::side, point.x);
    QSpinBox* y = dialog->number("edit.y", "Y", -limits::side, limits::side, point.y);
    const QComboBox* method = dialog->choice("edit.method", tr("Method"), {tr("Nearest"), "RotSprite"}, 1);
    dialog->run([=, scope = dialog->scope()] {
        const bool ownPivot = about->currentIndex() == 1;
        x->setEnabled(ownPivot);
        y->setEnabled(ownPivot);
        const Transform transform{
            .scale = percent->value() / 100.0,
            .degrees = static_cast<double>(degrees->value()),
            .pivot = ownPivot ? std::optional(Position::middleOf({x->value(), y->value()})) : std::nullopt,
            .method = static_cast<Resampling>(method->currentIndex())};
        return [transform, range = scope()](Draft& draft) { transformCels(draft, range, transform); };
    });
}

void SpriteActions::outline(Editor& editor)
{
    auto* dialog = new EditDialog(editor, Message::tr("Outline"));
    const auto colour = dialog->colour("edit.colour", tr("Colour"), editor.state.tools().primary);
    const QCheckBox* inside = dialog->check("edit.inside", tr("Inside the art"));
    const QCheckBox* corners = dialog->check("edit.corners", tr("Square corners"));
    dialog->run([=, scope = dialog->scope()] {
        return [range = scope(), how = Outline{colour(), inside->isChecked(), corners->isChecked()}](
                   Draft& draft) { outlineCels(draft, range, how); };
    });
}

void SpriteActions::replace(Editor& editor)
{
    auto* dialog = new EditDialog(editor, Message::tr("Replace Colour"));
    const auto from = dialog->colour("edit.from", tr("Replace"), editor.state.tools().primary);
    const auto to = dialog->colour("edit.to", tr("With"), editor.state.tools().secondary);
    const QSpinBox* tolerance = dialog->number("edit.tolerance", tr("Tolerance"), 0, 255, 0);
    dialog->run([=, scope = dialog->scope()] {
        return [range = scope(), old = from(), wanted = to(), within = tolerance->value()](Draft& draft) {
            replaceColour(draft, range, old, wanted, within);
        };
    });
}

void SpriteActions::adjust(Editor& editor)
{
    auto* dialog = new EditDialog(editor, Message::tr("Hue, Saturation, Brightness"));
    const QSpinBox* hue = dialog->number("edit.hue", tr("Hue"), -180, 180, 0, "°");
    const QSpinBox* saturation = dialog->number("edit.saturation", tr("Saturation"), -100, 100, 0, " %");
    const QSpinBox* brightness = dialog->number("edit.brightness", tr("Brightness"), -100, 100, 0, " %");
    dialog->run([=, scope = dialog->scope()] {
        return [range = scope(), shift = ColourShift{hue->value(), saturation->value(), brightness->value()}](
                   Draft& draft) { shiftColours(draft, range, shift); };
    });
}

void SpriteActions::index(Editor& editor)
{
    auto* dialog = new EditDialog(editor, Message::tr("Colour Mode"));
    const QComboBox* source =
        dialog->choice("edit.palette", tr("Palette"), {tr("Made from the art"), tr("The sprite's swatches")});
    QSpinBox* colours =
        dialog->number("edit.colours", tr("At most"), 2, Palette::capacity, Palette::capacity);
    const QComboBox* dithering =
        dialog->choice("edit.dithering", tr("Dithering"), {tr("None"), tr("Ordered"), tr("Error diffusion")});
    dialog->run([=] {
        colours->setEnabled(source->currentIndex() == 0);
        const Indexing how{colours->isEnabled() ? std::optional(colours->value()) : std::nullopt,
                           static_cast<Dithering>(dithering->currentIndex())};
        return [how](Draft& draft) { return makeIndexed(draft, how); };
    });
}

} // namespace tabard
