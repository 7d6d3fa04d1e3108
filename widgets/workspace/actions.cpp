#include "widgets/workspace/actions.h"

#include "widgets/controls/icons.h"
#include "widgets/workspace/key_layout.h"

#include <QApplication>
#include <QCollator>
#include <QKeyEvent>
#include <QMenu>
#include <QSettings>
#include <QWidget>

namespace tabard {
namespace {

QString settingFor(const QAction* action)
{
    return "keys/" + action->objectName();
}

} // namespace

Actions::Actions(QWidget* window, Workspace& workspace) : window_(window), workspace_(workspace)
{
    window->installEventFilter(this);
}

QAction* Actions::add(const ActionSpec& spec, const std::function<void()>& run)
{
    auto* action = new QAction(this);
    connect(action, &QAction::triggered, &workspace_, &Workspace::aboutToAct);
    connect(action, &QAction::triggered, this, [this, action, run] {
        const auto other = others_.find({action, mode_});
        (other != others_.end() ? other->second : run)();
    });

    byId_[spec.id] = action;
    specs_[action] = spec;
    action->setObjectName(spec.id);
    action->setText(spec.text);
    if (spec.icon)
        action->setIcon(themedIcon(spec.icon));
    action->setIconVisibleInMenu(false);
    applyKeys(action, settings_.value(settingFor(action), spec.keys).toString());

    if (spec.scope == ActionScope::Canvas)
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    else
        window_->addAction(action);
    using enum Mode;
    const std::array byScope{Modes{Nothing, Sprite, Tiles, Objects, TilePixels, Scene, Texture},
                             Modes{Sprite},
                             Modes{Sprite},
                             mapModes(),
                             Modes{Tiles},
                             Modes{Objects},
                             designModes(),
                             Modes{Scene},
                             Modes{Texture}};
    modes_[action] = byScope.at(static_cast<std::size_t>(spec.scope));
    action->setEnabled(applies(action));
    return action;
}

void Actions::extend(std::string_view id, const Modes& modes, const std::function<void()>& run)
{
    modes_.at(byId_.at(id)).insert(modes.begin(), modes.end());
    for (const Mode mode : run ? modes : Modes())
        others_[{byId_.at(id), mode}] = run;
}

bool Actions::suits(const QAction* action) const
{
    const Modes& modes = modes_.at(action);
    return mode_ <= Mode::Sprite       ? modes.contains(Mode::Sprite)
           : mode_ >= Mode::TilePixels ? applies(action)
                                       : modes.contains(Mode::Tiles) || modes.contains(Mode::Objects);
}

void Actions::setMode(Mode mode)
{
    const Mode before = std::exchange(mode_, mode);
    if (before == mode)
        return;
    // Some are also switched off for reasons of their own.
    for (const auto& [id, action] : byId_)
        if (modes_.at(action).contains(before) != applies(action))
            action->setEnabled(applies(action));
    emit modeChanged();
}

QMenu* Actions::list(QMenu* menu, std::initializer_list<std::string_view> ids) const
{
    for (const std::string_view id : ids) {
        if (id == "-")
            menu->addSeparator();
        else
            menu->addAction(byId_.at(id));
    }
    return menu;
}

QList<QAction*> Actions::all() const
{
    QList<QAction*> actions;
    for (const auto& entry : byId_)
        actions << entry.second;
    QCollator collator;
    collator.setNumericMode(true);
    // Zooms and depths go last.
    const auto numbers = std::ranges::partition(
        actions, [this](QAction* action) { return !nameOf(action).front().isDigit(); });
    const auto name = [this](QAction* action) { return nameOf(action); };
    std::ranges::sort(actions.begin(), numbers.begin(), collator, name);
    std::ranges::sort(numbers, collator, name);
    return actions;
}

QString Actions::nameOf(const QAction* action) const
{
    return QString(specs_.at(action).text).remove('&').remove(u'…');
}

void Actions::applyKeys(QAction* action, const QString& keys) const
{
    action->setShortcuts(keys.isEmpty() ? QList<QKeySequence>() : QKeySequence::listFromString(keys));
    const QString key = action->shortcut().toString(QKeySequence::NativeText);
    const QString& hint = specs_.at(action).hint;
    action->setToolTip(nameOf(action) + (key.isEmpty() ? "" : " (" + key + ")") +
                       (hint.isEmpty() ? "" : "\n" + hint));
}

QAction* Actions::rebind(QAction* action, const QKeySequence& key)
{
    const auto keep = [this](QAction* changed, const QList<QKeySequence>& keys) {
        settings_.setValue(settingFor(changed), QKeySequence::listToString(keys));
        applyKeys(changed, QKeySequence::listToString(keys));
    };
    QAction* robbed = nullptr;
    for (const auto& [id, other] : byId_) {
        if (QList<QKeySequence> keys = other->shortcuts();
            other != action &&
            std::ranges::find_first_of(modes_.at(other), modes_.at(action)) != modes_.at(other).end() &&
            keys.removeAll(key) > 0) {
            keep(other, keys);
            robbed = other;
        }
    }
    keep(action, key.isEmpty() ? QList<QKeySequence>() : QList{key});
    return robbed;
}

void Actions::resetKeys()
{
    settings_.remove("keys");
    for (const auto& [id, action] : byId_)
        applyKeys(action, specs_.at(action).keys);
}

void Actions::bindCanvasKeys(QWidget* widget) const
{
    for (const auto& [id, action] : byId_)
        if (action->shortcutContext() == Qt::WidgetWithChildrenShortcut)
            widget->addAction(action);
}

// A key reaches the window only if no shortcut and no field took it.
bool Actions::eventFilter(QObject* /*window*/, QEvent* event)
{
    const auto twin = event->type() == QEvent::KeyPress
                          ? latinTwin(static_cast<QKeyEvent*>(event)->keyCombination())
                          : std::nullopt;
    for (const QWidget* holder : {window_, window_->focusWidget()}) {
        for (QAction* action : twin&& holder ? holder->actions() : QList<QAction*>()) {
            if (twin && action->isEnabled() && action->shortcuts().contains(QKeySequence(*twin))) {
                action->trigger();
                return true;
            }
        }
    }
    return false;
}

} // namespace tabard
