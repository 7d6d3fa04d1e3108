#include "widgets/map/new_map_actions.h"

#include "widgets/controls/parts.h"
#include "widgets/files/dialog_parts.h"
#include "widgets/files/prompts.h"
#include "widgets/workspace/bridge.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace tabard {
namespace {

QSpinBox* addNumber(QFormLayout* form, const char* id, const QString& label, int value)
{
    QSpinBox* field = numberField(id, label, 1, limits::side);
    field->setValue(value);
    form->addRow(label, field);
    return field;
}

} // namespace

NewMapActions::NewMapActions(Editor& editor) : QObject(editor.window), editor_(editor)
{
    editor.actions.add({"file.newMap", tr("New Ma&p…"), "grid", "Ctrl+Shift+N", {}, ActionScope::Always},
                       [this] { askForNew(); });
    editor.actions.add({"sprite.mockUp", tr("Make a Map of This &Picture…"), nullptr, "",
                        tr("Cuts a mock-up into a tileset and a map, merging equal and mirrored tiles.")},
                       [this] { askForMockUp(); });
}

void NewMapActions::askForNew()
{
    auto* dialog = new QDialog(editor_.window);
    dialog->setWindowTitle(tr("New Map"));
    auto* form = new QFormLayout;
    auto* grid = described(new QComboBox, "new.grid", tr("How the cells lie"));
    grid->addItems({tr("Orthogonal"), tr("Isometric"), tr("Staggered"), tr("Hexagonal")});
    form->addRow(tr("Grid"), grid);
    const QSpinBox* columns = addNumber(form, "new.columns", tr("Columns"), 30);
    const QSpinBox* rows = addNumber(form, "new.rows", tr("Rows"), 20);
    const QSpinBox* width = addNumber(form, "new.width", tr("Cell width"), 16);
    const QSpinBox* height = addNumber(form, "new.height", tr("Cell height"), 16);
    auto* infinite =
        described(new QCheckBox(tr("Infinite")), "new.infinite", tr("It grows wherever you paint"));
    form->addRow({}, infinite);
    const DialogFooter footer(dialog, tr("Create"));
    dialog->setLayout(column({form, footer.layout}, dialogMargin));
    connect(footer.confirm, &QPushButton::clicked, dialog, [=, this] {
        const auto map = newMap({.orientation = static_cast<Orientation>(grid->currentIndex()),
                                 .size = {columns->value(), rows->value()},
                                 .tile = {width->value(), height->value()},
                                 .hexSide = height->value() / 2},
                                infinite->isChecked(), tr("Ground").toStdString());
        if (!map) {
            footer.problem->setText(translated(map.error()));
            return;
        }
        dialog->accept();
        const auto document = std::make_shared<Document>(*map, tr("untitled"));
        document->folder = editor_.project.current() ? editor_.project.current()->folder : Path();
        editor_.workspace.add(document);
    });
    Prompts::open(dialog);
}

void NewMapActions::askForMockUp()
{
    const DocumentPtr source = editor_.workspace.active();
    auto* dialog = new QDialog(editor_.window);
    dialog->setWindowTitle(tr("Make a Map"));
    auto* form = new QFormLayout;
    const QSpinBox* width = addNumber(form, "new.width", tr("Cell width"), 16);
    const QSpinBox* height = addNumber(form, "new.height", tr("Cell height"), 16);
    auto* mirrors = described(new QCheckBox(tr("Merge mirrored tiles")), "new.mirrors",
                              tr("A tile that is another's mirror image is stored once"));
    mirrors->setChecked(true);
    form->addRow(mirrors);
    const DialogFooter footer(dialog, tr("Create"));
    dialog->setLayout(column({form, footer.layout}, dialogMargin));
    connect(footer.confirm, &QPushButton::clicked, dialog, [=, this] {
        footer.confirm->setEnabled(false);
        const auto cut = [sprite = source->current(), cell = Size{width->value(), height->value()},
                          merges = mirrors->isChecked(), name = source->name.toStdString()] {
            return withinMemory([&] { return mapFromMockUp(*sprite, cell, merges, name); });
        };
        editor_.workspace.jobs().run(dialog, cut, [=, this](const Result<MapPtr>& map) {
            footer.confirm->setEnabled(true);
            if (!map) {
                footer.problem->setText(translated(map.error()));
                return;
            }
            dialog->accept();
            const auto document = std::make_shared<Document>(*map, source->name);
            document->folder = source->folder;
            document->savedMap = nullptr;
            editor_.workspace.add(document);
        });
    });
    Prompts::open(dialog);
}

} // namespace tabard
