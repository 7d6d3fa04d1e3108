#include "widgets/scene/item_list.h"

#include "widgets/controls/icons.h"
#include "widgets/controls/parts.h"
#include "widgets/workspace/bridge.h"

#include <QDropEvent>
#include <QScopedValueRollback>

namespace tabard {

ItemList::ItemList(Editor& editor) : editor_(editor)
{
    described(this, "scene.items", tr("The scene's items, the front one first. Drag one to move it"));
    setProperty("role", "list");
    setFrameShape(NoFrame);
    setUniformItemSizes(true);
    setIconSize({16, 16});
    setDragDropMode(InternalMove);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    Workspace& workspace = editor.workspace;
    connect(&workspace, &Workspace::designChanged, this, &ItemList::refresh);
    connect(&workspace, &Workspace::itemChosen, this, &ItemList::refresh);
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (!refreshing_)
            editor_.workspace.chooseItem(itemIn(row));
    });
    connect(this, &QListWidget::itemDoubleClicked, editor.actions["item.open"], &QAction::trigger);
    connect(this, &QListWidget::itemChanged, this, [this](const QListWidgetItem* changed) {
        if (const auto number = itemIn(row(changed)); number && !refreshing_)
            editor_.workspace.editDesign(
                Message::tr("Visible"),
                [item = *number, shown = changed->checkState() == Qt::Checked](Design& design) {
                    std::get<Scene>(design).items[item].visible = shown;
                });
    });
}

void ItemList::refresh()
{
    const DocumentPtr& document = editor_.workspace.active();
    const Scene* scene = document ? document->scene() : nullptr;
    if (!scene)
        return;
    const QScopedValueRollback quiet(refreshing_, true);
    const auto last = static_cast<int>(scene->items.size());
    while (count() > last + 1)
        delete takeItem(count() - 1);
    while (count() < last + 1)
        addItem(QString());
    item(0)->setText(tr("The scene and its camera"));
    item(0)->setIcon(themedIcon("scene"));
    item(0)->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
    for (int row = last; const SceneItem& each : scene->items) {
        QListWidgetItem* line = item(row--);
        const auto* actor = each.as<items::Actor>();
        line->setText(toQt(each.name) +
                      (actor && actor->count > 1 ? QString("  ×%1").arg(actor->count) : QString()));
        line->setCheckState(each.visible ? Qt::Checked : Qt::Unchecked);
        if (const QString icon = icons.at(each.part.index()); line->data(Qt::UserRole) != icon) {
            line->setData(Qt::UserRole, icon);
            line->setIcon(themedIcon(icons.at(each.part.index())));
        }
    }
    setCurrentRow(last - document->item.value_or(last));
}

void ItemList::dropEvent(QDropEvent* event)
{
    const QPoint at = event->position().toPoint();
    const QModelIndex over = indexAt(at);
    const int gap = over.isValid() ? over.row() + (at.y() > visualRect(over).center().y() ? 1 : 0) : count();
    const int row = std::max(gap > currentRow() ? gap - 1 : gap, 1);
    if (const auto from = itemIn(currentRow()))
        editor_.workspace.editDesign(Message::tr("Move an Item"),
                                     [item = *from, to = count() - 1 - row](Design& design) {
                                         moveItem(std::get<Scene>(design), item, to);
                                     });
    // The rows follow the scene, so the list must not move one itself.
    event->setDropAction(Qt::IgnoreAction);
    event->accept();
    stopAutoScroll();
    setState(NoState);
    viewport()->update();
}

} // namespace tabard
