#include "widgets/shell/command_dialog.h"

#include "widgets/controls/parts.h"
#include "widgets/files/dialog_parts.h"
#include "widgets/workspace/key_layout.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QTreeWidget>

namespace tabard {

CommandDialog::CommandDialog(Actions& actions, Purpose purpose, QWidget* parent)
    : QDialog(parent), actions_(actions), purpose_(purpose),
      filter_(described(new QLineEdit, "commands.filter", tr("Type a part of a command's name"))),
      list_(new QTreeWidget)
{
    setWindowTitle(purpose == Purpose::Run ? tr("Find a Command") : tr("Keys"));
    filter_->setPlaceholderText(filter_->toolTip());
    list_->setObjectName("commands.list");
    list_->setProperty("role", "list");
    list_->setColumnCount(2);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    QBoxLayout* layout = column({filter_, list_}, dialogMargin);
    if (purpose == Purpose::Rebind)
        layout->addLayout(makeKeyControls());
    else
        connect(list_, &QTreeWidget::itemClicked, this, &CommandDialog::runCurrent);
    setLayout(layout);
    resize(560, 440);
    connect(filter_, &QLineEdit::textChanged, this, &CommandDialog::list);
    list();
}

QLayout* CommandDialog::makeKeyControls()
{
    auto* key = described(new QKeySequenceEdit, "commands.key",
                          tr("Click here and press the selected command's new key"));
    auto* clear = described(new QPushButton(tr("&No Key")), "commands.clear",
                            tr("Leave the selected command without a key"));
    auto* reset = described(new QPushButton(tr("&Reset All")), "commands.reset",
                            tr("Give every command its usual keys"));
    auto* close =
        described(new QPushButton(tr("Close")), "commands.close", tr("Changes are kept as they are made"));
    QLabel* note = noteLabel(key->toolTip());
    const auto rebind = [this, note](const QKeySequence& sequence) {
        const QAction* robbed = current() ? actions_.rebind(current(), sequence) : nullptr;
        if (robbed)
            note->setText(tr("The key was taken from “%1”.").arg(actions_.nameOf(robbed)));
        list();
    };
    const auto takeKey = [this, key, rebind] {
        const QKeySequence pressed = key->keySequence();
        if (pressed.isEmpty())
            return;
        key->clear();
        rebind(latinTwin(pressed[0]).value_or(pressed[0]));
        filter_->setFocus();
    };
    // The editor's own signal waits a second for further keys.
    connect(key->findChild<QLineEdit*>(), &QLineEdit::textChanged, this, takeKey, Qt::QueuedConnection);
    connect(filter_, &QLineEdit::textChanged, note, [note, key] { note->setText(key->toolTip()); });
    connect(clear, &QPushButton::clicked, this, [rebind] { rebind({}); });
    connect(reset, &QPushButton::clicked, this, [this] {
        actions_.resetKeys();
        list();
    });
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    for (QPushButton* button : {clear, reset, close})
        button->setAutoDefault(false);
    return column({note, row({key, clear, reset, close})});
}

QAction* CommandDialog::current() const
{
    return list_->currentItem() ? list_->currentItem()->data(0, Qt::UserRole).value<QAction*>() : nullptr;
}

void CommandDialog::list()
{
    const QAction* selected = purpose_ == Purpose::Rebind ? current() : nullptr;
    const QStringList words = filter_->text().split(' ', Qt::SkipEmptyParts);
    list_->clear();
    QList<QAction*> actions = actions_.all();
    // Names that start with what was typed come first.
    std::ranges::sort(actions, {}, [&, order = actions](QAction* a) {
        return std::pair(!actions_.nameOf(a).startsWith(filter_->text(), Qt::CaseInsensitive),
                         order.indexOf(a));
    });
    for (QAction* action : actions) {
        const QString name = actions_.nameOf(action);
        const QString keys = QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText);
        const bool matches = std::ranges::all_of(
            words, [&](const QString& word) { return name.contains(word, Qt::CaseInsensitive); });
        if (!matches || (purpose_ == Purpose::Run && !action->isEnabled()))
            continue;
        auto* item = new QTreeWidgetItem(list_, {name, keys});
        item->setData(0, Qt::UserRole, QVariant::fromValue(action));
        item->setForeground(1, palette().placeholderText());
        if (action == selected || !list_->currentItem())
            list_->setCurrentItem(item);
    }
}

void CommandDialog::runCurrent()
{
    if (QAction* action = current()) {
        accept();
        QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
    }
}

void CommandDialog::keyPressEvent(QKeyEvent* event)
{
    const int row = list_->indexOfTopLevelItem(list_->currentItem());
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        if (QTreeWidgetItem* next = list_->topLevelItem(row + (event->key() == Qt::Key_Up ? -1 : 1)))
            list_->setCurrentItem(next);
    } else if (purpose_ == Purpose::Run &&
               (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        runCurrent();
    } else {
        QDialog::keyPressEvent(event);
    }
}

} // namespace tabard
