#include "widgets/sprite/selection_actions.h"

#include "core/model/limits.h"
#include "core/surface/convert.h"
#include "widgets/sprite/copied_pixels.h"
#include "widgets/workspace/bridge.h"

#include <QApplication>
#include <QClipboard>
#include <QWidget>

namespace tabard {
namespace {

/// Empty if it is no picture, or too large.
Clip clipOf(const QImage& picture)
{
    const QImage image = picture.convertToFormat(QImage::Format_RGBA8888);
    const Size size{image.width(), image.height()};
    if (!limits::checkImage(size.width, size.height))
        return {};
    // Off the canvas, so that it is pasted in the middle.
    Clip clip{TexelImage(size), {-1, -1}, nullptr};
    convert(mutableViewOf(clip.texels.values(), size),
            {image.constBits(), size, image.bytesPerLine(), formats::abgr8888});
    return clip;
}

/// The work of reading what the clipboard holds; null if it holds no picture.
std::function<Clip()> pictureIn(const QMimeData* data)
{
    if (data && data->hasFormat("image/png"))
        return [file = data->data("image/png")] { return clipOf(QImage::fromData(file)); };
    if (data && data->hasImage())
        return [image = QApplication::clipboard()->image()] { return clipOf(image); };
    return nullptr;
}

} // namespace

template <class Change>
void SelectionActions::editCel(const Message& label, Change change)
{
    editor_.workspace.edit(
        label, [change, place = editor_.workspace.place(), tools = editor_.state.tools()](Draft& draft) {
            const auto edit = fallible<Draft>([&](Draft& same) { return change(same, place, tools); });
            return checkPaintable(draft.current(), place.layer).and_then([&] { return edit(draft); });
        });
}

SelectionActions::SelectionActions(Editor& editor) : QObject(editor.window), editor_(editor)
{
    addSelecting();
    addEditing();
}

void SelectionActions::addSelecting()
{
    const auto add = [this](const ActionSpec& spec,
                            const std::function<void(Draft&, CelPlace, const Swatch&)>& change) {
        editor_.actions.add(spec, [this, change] {
            editor_.workspace.edit(
                traitsOf(Tool::Wand).label(),
                [change, place = editor_.workspace.place(),
                 colour = editor_.state.tools().primary](Draft& draft) { change(draft, place, colour); });
        });
    };
    add({"select.all", tr("Select &All"), nullptr, "Ctrl+A"},
        [](Draft& draft, CelPlace, const Swatch&) { select(draft, PixelSet(draft.current().bounds())); });
    add({"select.none", tr("&Deselect"), nullptr, "Ctrl+D"},
        [](Draft& draft, CelPlace, const Swatch&) { select(draft, {}); });
    add({"select.invert", tr("&Invert Selection"), nullptr, "Ctrl+Shift+I"},
        [](Draft& draft, CelPlace, const Swatch&) { invertSelection(draft); });
    add({"select.colour", tr("Select the Main &Colour")},
        [](Draft& draft, CelPlace place, const Swatch& colour) {
            selectWhere(draft, place, [wanted = draft.current().texelOf(colour)](Texel texel) {
                return sameArt(texel, wanted);
            });
        });
    add({"select.mask", tr("Select the Team &Mask")}, [](Draft& draft, CelPlace place, const Swatch&) {
        selectWhere(draft, place, [](Texel texel) { return texel.mark.masked(); });
    });
}

void SelectionActions::addEditing()
{
    Actions& actions = editor_.actions;
    const auto erase = [](Draft& draft, CelPlace place, const ToolSettings& tools) {
        eraseSelection(draft, place, tools);
    };
    actions.add({"edit.cut", tr("Cu&t"), nullptr, "Ctrl+X"}, [this] {
        copy(false);
        editCel(Message::tr("Cut"),
                [](Draft& draft, CelPlace place, const ToolSettings&) { eraseSelection(draft, place, {}); });
    });
    actions.add({"edit.copy", tr("&Copy"), nullptr, "Ctrl+C"}, [this] { copy(false); });
    actions.add({"edit.copyMerged", tr("Copy &Merged"), nullptr, "Ctrl+Shift+C"}, [this] { copy(true); });
    actions.add({"edit.paste", tr("&Paste"), nullptr, "Ctrl+V"}, [this] { paste(); });
    actions.add({"edit.clear", tr("C&lear"), nullptr, "Del"},
                [this, erase] { editCel(Message::tr("Clear"), erase); });
    actions.add({"edit.fill", tr("&Fill Selection"), nullptr, "F"},
                [this] { editCel(traitsOf(Tool::Fill).label(), fillSelection); });

    const auto addTransform = [&](const ActionSpec& spec, const Transform& transform) {
        actions.add(spec, [this, transform] {
            editor_.workspace.edit(traitsOf(Tool::Move).label(),
                                   [transform, range = editor_.workspace.range()](Draft& draft) {
                                       transformCels(draft, range, transform);
                                   });
        });
    };
    addTransform({"edit.flipAcross", tr("Flip &Horizontally"), nullptr, "Shift+H"}, {.flipAcross = true});
    addTransform({"edit.flipDown", tr("Flip &Vertically"), nullptr, "Shift+V"}, {.flipDown = true});
    addTransform({"edit.turn", tr("Turn 90° Clock&wise"), nullptr, "R"}, {.degrees = 90});

    EditorState& state = editor_.state;
    const auto toggleBrush = [this, &state] {
        const SpritePtr sprite = editor_.workspace.sprite();
        ToolSettings tools = state.tools();
        constexpr std::size_t largest = std::size_t{256} * 256;
        const bool usable = sprite->selected() && sprite->selected()->bounds().size().area() <= largest;
        if (!usable && !tools.pictureBrush)
            emit editor_.workspace.announced(tr("First select the pixels for the brush: up to 256×256."));
        tools.pictureBrush =
            usable ? std::make_shared<const Clip>(copyOf(*sprite, editor_.workspace.place(), false))
                   : nullptr;
        tools.tool = Tool::Pencil;
        state.setTools(tools);
        if (usable)
            editor_.actions["select.none"]->trigger();
    };
    actions.addChecked({"brush.picture", tr("&Brush from Selection"), "stamp", "Ctrl+B",
                        tr("With nothing selected, goes back to the plain brush.")},
                       toggleBrush, &state, &EditorState::toolsChanged,
                       [&state] { return state.tools().pictureBrush != nullptr; });
}

void SelectionActions::copy(bool merged)
{
    Workspace& workspace = editor_.workspace;
    const SpritePtr sprite = workspace.sprite();
    const auto onCanvas = [&](Span span) { return !span.area().intersected(sprite->bounds()).empty(); };
    if (sprite->selected() && std::ranges::none_of(sprite->selected()->spans(), onCanvas))
        return;
    copied_ = [sprite, place = workspace.place(), merged] { return copyOf(*sprite, place, merged); };
    auto* data = new CopiedPixels(workspace.jobs(), copied_);
    tag_ = data->data(CopiedPixels::tagFormat);
    QApplication::clipboard()->setMimeData(data);
}

void SelectionActions::paste()
{
    const QMimeData* data = QApplication::clipboard()->mimeData();
    const std::function<Clip()> source =
        copied_ && data && data->data(CopiedPixels::tagFormat) == tag_ ? copied_ : pictureIn(data);
    if (!source) {
        emit editor_.workspace.announced(tr("The clipboard holds no picture."));
        return;
    }
    editCel(Message::tr("Paste"), [source](Draft& draft, CelPlace place, const ToolSettings&) -> Result<> {
        const Clip clip = source();
        if (clip.texels.count() == 0)
            return fail(Message::tr("the clipboard's picture is damaged or too large"));
        tabard::paste(draft, place, clip);
        return {};
    });
    if (traitsOf(editor_.state.tools().tool).effect != Effect::Select)
        editor_.state.setTool(&ToolSettings::tool, Tool::SelectRectangle);
}

} // namespace tabard
