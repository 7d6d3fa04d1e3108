#include "widgets/scene/design_actions.h"

#include "core/io/option_syntax.h"
#include "core/render/generated_art.h"
#include "widgets/controls/parts.h"
#include "widgets/files/dialog_parts.h"
#include "widgets/files/prompts.h"
#include "widgets/scene/inspector.h"
#include "widgets/scene/item_list.h"
#include "widgets/workspace/bridge.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace tabard {

DesignActions::DesignActions(Editor& editor, FileActions& files, Inspector& inspector)
    : QObject(editor.window), editor_(editor)
{
    Actions& actions = editor.actions;
    actions.add({"file.newScene", tr("New Sc&ene"), "scene", "Ctrl+Alt+N",
                 tr("Maps, crowds and effects, playing as in a game."), ActionScope::Always},
                [&files] { files.start(Scene()); });
    actions.add({"file.newTexture", tr("New Te&xture"), "texture", "",
                 tr("A recipe that is generated at any size."), ActionScope::Always},
                [&files] { files.start(Texture()); });
    const std::array names{tr("Skirmish"), tr("Shooter"),          tr("Starfield"),    tr("Four Viewports"),
                           tr("The Lens"), tr("Generated Blocks"), tr("Turning Logo"), tr("Banner Texture")};
    for (std::size_t n = 0; n < sampleIds.size(); ++n)
        actions.add({sampleIds[n], names.at(n), nullptr, "", {}, ActionScope::Always},
                    [&files, n] { files.openSampleFile(QString(sampleIds[n]).section('.', 1) + ".tabard"); });
    actions.add({"item.open", tr("Open the Item's File"), "pencil", "E",
                 tr("The scene stays in the preview while you paint."), ActionScope::Scene},
                [this, &files] {
                    const Document& document = *editor_.workspace.active();
                    if (const Path file =
                            document.item ? document.scene()->items[*document.item].file() : Path();
                        !file.empty())
                        files.open({file});
                });
    addKinds();
    addForItems(inspector);
    addForTextures();
}

void DesignActions::addKinds()
{
    const std::array texts{
        tr("Add a Background…"), tr("Add Stars"),      tr("Add an Actor…"),        tr("Add Text"),
        tr("Add a Block…"),      tr("Add a Viewport"), tr("Add a Clip Rectangle"), tr("Add a Lens"),
        tr("Add a Fade")};
    const std::array hints{tr("A map or a picture, which may repeat and scroll."),
                           tr("A starfield in three depths."),
                           tr("A sprite, alone or as a crowd."),
                           tr("In the built-in font, or a sheet of your own."),
                           tr("A texture, generated at the block's size."),
                           tr("A part of the screen with a camera of its own."),
                           tr("Nothing is drawn outside these."),
                           tr("It magnifies what is under the mouse."),
                           tr("To a colour, or from it.")};
    constexpr std::array keys{"B", "", "A", "T", "K", "V", "C", "L", "F"};
    for (std::size_t kind = 0; kind < addIds.size(); ++kind) {
        editor_.actions.add(
            {addIds[kind], texts.at(kind), ItemList::icons.at(kind), keys.at(kind), hints.at(kind),
             ActionScope::Scene},
            [this, kind] {
                const Document& document = *editor_.workspace.active();
                const SceneItem item = newItem(*document.scene(), kind);
                const Size screen = document.scene()->screen;
                if (!item.as<items::Backdrop>() && !item.as<items::Actor>() && !item.as<items::Block>())
                    add({item});
                else
                    Prompts::chooseFiles(editor_.window, translated(SceneItem::labelOf(kind)),
                                         Prompts::folderFor(document), Prompts::openableFiles(),
                                         [=, this](const std::vector<Path>& files) {
                                             addFiles(files, {screen.width / 2, screen.height / 2}, kind);
                                         });
            });
    }
}

void DesignActions::add(const std::vector<SceneItem>& items)
{
    const auto last = std::make_shared<int>();
    editor_.workspace.editDesign(
        Message::tr("Add an Item"),
        [items, last](Design& design) {
            for (const SceneItem& item : items)
                *last = addItem(std::get<Scene>(design), item);
        },
        [this, last] { editor_.workspace.chooseItem(*last); });
}

void DesignActions::addFiles(const std::vector<Path>& files, Point at, std::optional<std::size_t> kind)
{
    const DocumentPtr document = editor_.workspace.active();
    if (!document || !document->scene())
        return;
    const auto read = [files, at, kind, scene = *document->scene()]() -> Result<std::vector<SceneItem>> {
        const AssetsPtr assets = loadAssets({files.begin(), files.end()}, nullptr).assets;
        std::vector<SceneItem> items;
        for (const Path& file : files) {
            auto item = itemFor(scene, file, assets->files.at(file),
                                at + Point{16 * static_cast<int>(items.size()), 0});
            if (!item)
                return fail(item);
            // A picture can be either.
            if (const SceneItem wanted = SceneItem::ofKind(kind.value_or(item->part.index()));
                assets->get<SpritePtr>(file) && wanted.part.index() != item->part.index())
                *item = wanted.as<items::Backdrop>() ? SceneItem{item->name, items::Backdrop{file}}
                                                     : SceneItem{item->name, items::Actor{file}, at};
            items.push_back(*item);
        }
        return items;
    };
    editor_.workspace.jobs().run(
        this, [read] { return withinMemory(read); },
        [this, document](const Result<std::vector<SceneItem>>& items) {
            if (!items)
                Prompts::showError(editor_.window, tr("The file was not opened."), items.error());
            else if (document == editor_.workspace.active())
                add(*items);
        });
}

void DesignActions::editItem(const Message& label, const std::function<void(Scene&, int)>& change)
{
    if (const auto chosen = editor_.workspace.active()->item)
        editor_.workspace.editDesign(
            label, [change, item = *chosen](Design& design) { change(std::get<Scene>(design), item); });
    else
        emit editor_.workspace.announced(tr("Choose an item first."));
}

void DesignActions::addForItems(Inspector& inspector)
{
    Actions& actions = editor_.actions;
    constexpr ActionScope scope = ActionScope::Scene;
    const auto chosen = [this]() -> std::optional<SceneItem> {
        const Document& document = *editor_.workspace.active();
        return document.item ? std::optional(document.scene()->items[*document.item]) : std::nullopt;
    };
    const auto addBeside = [this](std::optional<SceneItem> item) {
        if (!item)
            return;
        item->at = item->at + Point{8, 8};
        add({*item});
    };
    const auto remove = [this] { editItem(Message::tr("Remove an Item"), removeItem); };
    const auto copy = [this, chosen] { copied_ = chosen() ? chosen() : copied_; };
    actions.add({"item.duplicate", tr("Duplicate the Item"), "duplicate", "Ctrl+D", {}, scope},
                [=] { addBeside(chosen()); });
    actions.add({"item.remove", tr("Remove the Item"), "delete", "Del", {}, scope}, remove);
    actions.add({"item.raise", tr("Bring the Item Forward"), "raise", "PgUp", {}, scope}, [this] {
        editItem(Message::tr("Move an Item"),
                 [](Scene& scene, int item) { moveItem(scene, item, item + 1); });
    });
    actions.add({"item.lower", tr("Send the Item Back"), "lower", "PgDown", {}, scope}, [this] {
        editItem(Message::tr("Move an Item"),
                 [](Scene& scene, int item) { moveItem(scene, item, item - 1); });
    });
    actions.add({"item.inspect", tr("Go to the Inspector"), nullptr, "F2", {}, ActionScope::SceneOrTexture},
                [&inspector] { inspector.focusFirst(); });
    actions.extend("edit.copy", {Mode::Scene}, copy);
    actions.extend("edit.cut", {Mode::Scene}, [=] {
        copy();
        remove();
    });
    actions.extend("edit.paste", {Mode::Scene}, [=, this] { addBeside(copied_); });
}

void DesignActions::addForTextures()
{
    for (std::size_t n = 0; const TexturePreset& preset : texturePresets())
        editor_.actions.add({presetIds.at(n++), translated(preset.label), nullptr, "",
                             tr("Starts the recipe again from this preset."), ActionScope::Texture},
                            [this, recipe = preset.recipe] {
                                editor_.workspace.editDesign(Message::tr("Preset"), [recipe](Design& design) {
                                    std::get<Texture>(design).recipe = recipe;
                                });
                            });
    editor_.actions.add({"texture.bake", tr("&Bake to a Sprite…"), "pencil", "Ctrl+B",
                         tr("A new sprite to paint on, with the emblem masked."), ActionScope::Texture},
                        [this] { bake(); });
}

void DesignActions::bake()
{
    const DocumentPtr source = editor_.workspace.active();
    const AssetsPtr assets = editor_.assets.of(source);
    if (!assets)
        return;
    const TexturePtr texture = assets->complete(std::get<Texture>(*source->shownDesign));
    auto* dialog = new QDialog(editor_.window);
    dialog->setWindowTitle(tr("Bake to a Sprite"));
    QSpinBox* width = numberField("bake.width", tr("Width"), 1, limits::stage);
    QSpinBox* height = numberField("bake.height", tr("Height"), 1, limits::stage);
    width->setValue(texture->texture.sizes.front().width);
    height->setValue(texture->texture.sizes.front().height);
    auto* form = new QFormLayout;
    form->addRow(tr("Width"), width);
    form->addRow(tr("Height"), height);
    const DialogFooter footer(dialog, tr("Create"));
    dialog->setLayout(column({form, footer.layout}, dialogMargin));
    connect(footer.confirm, &QPushButton::clicked, dialog, [=, this] {
        footer.confirm->setEnabled(false);
        const auto make = [texture, size = Size{width->value(), height->value()},
                           name = source->name.toStdString()] {
            return withinMemory([&] { return bakeTexture(*texture, size, name); });
        };
        editor_.workspace.jobs().run(dialog, make, [=, this](const Result<SpritePtr>& sprite) {
            footer.confirm->setEnabled(true);
            if (!sprite) {
                footer.problem->setText(translated(sprite.error()));
                return;
            }
            dialog->accept();
            const auto document = std::make_shared<Document>(*sprite, source->name + "_sprite");
            document->folder = source->folder;
            document->saved = nullptr;
            editor_.workspace.add(document);
        });
    });
    Prompts::open(dialog);
}

QWidget* DesignActions::makeOptions()
{
    auto* bar = new QFrame;
    bar->setProperty("role", "bar");
    bar->setMinimumHeight(36);
    auto* presets =
        described(new QComboBox, "texture.preset", tr("Starts the recipe again from this preset."));
    presets->setPlaceholderText(tr("Preset"));
    for (const char* id : presetIds)
        presets->addItem(editor_.actions[id]->text());
    releaseFocusWhenDone(presets);
    connect(presets, &QComboBox::activated, this, [this, presets](int index) {
        editor_.actions[presetIds.at(index)]->trigger();
        presets->setCurrentIndex(-1);
    });
    QLabel* hint = quietLabel();
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QBoxLayout* line = row({presets, hint});
    line->setStretch(1, 1);
    line->setContentsMargins(panelMargin, 2, panelMargin, 2);
    bar->setLayout(line);
    connect(&editor_.actions, &Actions::modeChanged, bar, [this, presets, hint] {
        const bool scene = editor_.mode() == Mode::Scene;
        presets->setVisible(!scene);
        hint->setText(scene ? tr("Drop files here. Drag items; Ctrl keeps to a grid of 8.")
                            : tr("The texture at each of its sizes."));
    });
    return bar;
}

} // namespace tabard
