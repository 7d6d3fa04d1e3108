#pragma once

#include "widgets/workspace/workspace.h"

#include <QAction>
#include <QSettings>

#include <map>
#include <set>

namespace tabard {

/// What the artist is working on. Actions of different modes may have one key.
enum class Mode : std::uint8_t { Nothing, Sprite, Tiles, Objects, TilePixels, Scene, Texture };
using Modes = std::set<Mode>;

enum class ActionScope : std::uint8_t {
    Always,
    /// Needs an open sprite.
    Sprite,
    /// Needs a sprite, and its keys work only on the canvas and the timeline: fields and lists need
    /// the arrows and Enter for themselves.
    Canvas,
    /// Needs a map; and the rest one of its modes.
    Map,
    Tiles,
    Objects,
    /// Needs a scene or a texture; and the rest one of the two.
    SceneOrTexture,
    Scene,
    Texture,
};

struct ActionSpec {
    /// As in "file.open". Menus and toolbars are lists of these.
    const char* id = nullptr;
    QString text;
    const char* icon = nullptr;
    /// As in "Ctrl+Y; Ctrl+Shift+Z".
    const char* keys = "";
    /// A sentence for the tooltip.
    QString hint;
    ActionScope scope = ActionScope::Sprite;
};

/// Every command of the window, by id. Features add theirs; the shell lays them out.
class Actions : public QObject {
    Q_OBJECT
public:
    Actions(QWidget* window, Workspace& workspace);

    QAction* add(const ActionSpec& spec, const std::function<void()>& run);
    /// An action that is checked while `isOn()`, which is asked again whenever the sender signals.
    template <class Sender, class Signal>
    QAction* addChecked(const ActionSpec& spec, const std::function<void()>& run, Sender* sender,
                        Signal signal, const std::function<bool()>& isOn)
    {
        QAction* action = add(spec, run);
        const auto refresh = [action, isOn] { action->setChecked(isOn()); };
        action->setCheckable(true);
        connect(sender, signal, action, refresh);
        connect(action, &QAction::triggered, action, refresh);
        refresh();
        return action;
    }
    /// Lets an action for sprites work in these modes too, where `run`, if it is given, takes the place of
    /// its own.
    void extend(std::string_view id, const Modes& modes, const std::function<void()>& run = {});
    static Modes mapModes() { return {Mode::Tiles, Mode::Objects, Mode::TilePixels}; }
    static Modes designModes() { return {Mode::Scene, Mode::Texture}; }
    Mode mode() const { return mode_; }
    void setMode(Mode mode);
    /// Whether the action belongs to the present mode.
    bool applies(const QAction* action) const { return modes_.at(action).contains(mode_); }

    /// Whether it is for this kind of document, in any mode. Without a document, that is a sprite.
    bool suits(const QAction* action) const;

    /// The id must exist.
    QAction* operator[](std::string_view id) const { return byId_.at(id); }

    /// Adds these to a menu; "-" is a separator.
    QMenu* list(QMenu* menu, std::initializer_list<std::string_view> ids) const;
    /// In the order of their names.
    QList<QAction*> all() const;
    QString nameOf(const QAction* action) const;

    /// Gives the action this key alone, or none, for this run and later ones. Returns the action that had it,
    /// if any.
    QAction* rebind(QAction* action, const QKeySequence& key);
    void resetKeys();

    /// Makes the keys of ActionScope::Canvas work in this widget, once every action is added.
    void bindCanvasKeys(QWidget* widget) const;

signals:
    void modeChanged();

protected:
    bool eventFilter(QObject* window, QEvent* event) override;

private:
    void applyKeys(QAction* action, const QString& keys) const;

    QWidget* window_;
    Workspace& workspace_;
    std::map<std::string_view, QAction*> byId_;
    std::map<const QAction*, ActionSpec> specs_;
    std::map<const QAction*, Modes> modes_;
    std::map<std::pair<const QAction*, Mode>, std::function<void()>> others_;
    Mode mode_ = Mode::Nothing;
    QSettings settings_;
};

} // namespace tabard
