#include "widgets/preview/scene_controls.h"

#include "core/io/picture.h"
#include "widgets/controls/parts.h"
#include "widgets/files/long_writes.h"
#include "widgets/files/prompts.h"
#include "widgets/workspace/bridge.h"
#include "widgets/workspace/key_layout.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QToolButton>

namespace tabard {
namespace {

/// After a longer wait the scene falls behind the clock, rather than taking ever longer to catch up.
constexpr int mostTicksAFrame = 6;

/// The arrow or the space bar that a key stands for; 0 if it is no player's.
int meaningOf(const QKeyEvent& event)
{
    const auto twin = latinTwin(event.keyCombination());
    switch (const int key = twin ? twin->key() : event.key()) {
    case Qt::Key_A:
        return Qt::Key_Left;
    case Qt::Key_D:
        return Qt::Key_Right;
    case Qt::Key_W:
        return Qt::Key_Up;
    case Qt::Key_S:
        return Qt::Key_Down;
    default:
        return key == Qt::Key_Space || (key >= Qt::Key_Left && key <= Qt::Key_Down) ? key : 0;
    }
}

} // namespace

SceneControls::SceneControls(Editor& editor) : editor_(editor)
{
    addActions();
    connect(&editor.workspace, &Workspace::designChanged, this, &SceneControls::follow);
    connect(&editor.workspace, &Workspace::originsChanged, this, &SceneControls::follow);
    // The files decide where the actors start.
    connect(&editor.assets, &AssetStore::changed, this, [this] {
        follow();
        if (!take_)
            seek(cue_.seek);
    });
    connect(&editor.playback, &Playback::stateChanged, this,
            [this] { lastCued_ = editor_.playback.running() ? lastCued_ : std::nullopt; });
}

void SceneControls::addActions()
{
    Actions& actions = editor_.actions;
    const auto addSwitch = [&](ActionSpec spec, bool& on) {
        spec.scope = ActionScope::Always;
        actions.addChecked(
            spec,
            [this, &on] {
                on = !on;
                follow();
            },
            this, &SceneControls::changed, [&on] { return on; });
    };
    constexpr ActionScope scope = ActionScope::Scene;
    actions.add({"scene.restart", tr("Start the Scene Again"), "first", "Home", {}, scope},
                [this] { seek({}); });
    actions.add({"scene.step", tr("Step One Tick"), "next", ".", {}, scope}, [this] { step(); });
    actions.addChecked(
        {"scene.record", tr("Record"), "record", "Shift+F12",
         tr("From now until it is pressed again, as a GIF or an APNG."), scope},
        [this] { record(); }, this, &SceneControls::changed, [this] { return take_.has_value(); });
    addSwitch({"scene.overlays", tr("Show Boxes, Pivots and Contacts"), "objects"}, overlays_);
    addSwitch({"scene.graph", tr("Show the Frame Times"), "graph"}, graph_);
    addSwitch({"scene.uncapped", tr("Uncap the Frame Rate"), "uncapped", "",
               tr("It draws as often as it can. The scene keeps its pace.")},
              uncapped_);
    addSwitch({"scene.keep", tr("Keep the Scene in the Preview"), "locked", "",
               tr("While you paint a sprite or a map that it shows.")},
              keepsScene_);
}

QWidget* SceneControls::makeBar()
{
    auto* pace = described(new QComboBox, "scene.pace", tr("How fast the scene runs"));
    pace->addItems({"×1", "×1/2", "×1/4", "×1/8"});
    releaseFocusWhenDone(pace);
    connect(pace, &QComboBox::activated, this, [this](int index) { slowness_ = 1 << index; });
    // The keys of these are a sprite's while that is being painted, but the buttons go on working.
    const auto button = [this](const char* id, const std::function<void()>& run) {
        const QAction* action = editor_.actions[id];
        auto* made = described(new QToolButton, id, action->toolTip());
        made->setIcon(action->icon());
        made->setIconSize({18, 18});
        made->setFocusPolicy(Qt::TabFocus);
        made->setCheckable(action->isCheckable());
        connect(made, &QToolButton::clicked, this, run);
        connect(this, &SceneControls::changed, made, [this, made] { made->setChecked(take_.has_value()); });
        return made;
    };
    const Actions& actions = editor_.actions;
    QBoxLayout* line =
        row({button("scene.restart", [this] { seek({}); }), button("scene.step", [this] { step(); }), pace,
             Stretch{}, actionButton(actions["scene.overlays"]), actionButton(actions["scene.graph"]),
             actionButton(actions["scene.uncapped"]), button("scene.record", [this] { record(); }),
             actionButton(actions["preview.console"])});
    line->setSpacing(1);
    auto* bar = new QWidget;
    bar->setLayout(line);
    bar->hide();
    connect(this, &SceneControls::changed, bar, [this, bar] { bar->setVisible(showsScene()); });
    return bar;
}

DocumentPtr SceneControls::document() const
{
    const Workspace& workspace = editor_.workspace;
    const DocumentPtr& active = workspace.active();
    if (const DocumentPtr scene = scene_.lock();
        keepsScene_ && active && scene && !active->scene() && editor_.assets.uses(scene, active->source()))
        return scene;
    return workspace.design() ? active : nullptr;
}

void SceneControls::follow()
{
    if (const DocumentPtr& active = editor_.workspace.active(); active && active->scene())
        scene_ = active;
    const DocumentPtr now = document();
    const DesignPtr design = now ? now->shownDesign : nullptr;
    const bool other = std::exchange(shown_, now).lock() != now;
    if (std::exchange(design_, design) != design || other)
        seek({});
    else
        emit changed();
}

void SceneControls::setOverlays(bool on)
{
    overlays_ = on;
    emit changed();
}

void SceneControls::seek(Ticks time)
{
    if (take_)
        stopRecording();
    ++cue_.epoch;
    cue_.seek = time;
    state_ = nullptr;
    lastCued_.reset();
    remainder_ = 0;
    emit changed();
}

SceneControls::Cue SceneControls::nextCue()
{
    const auto now = editor_.workspace.now();
    const std::int64_t before = cue_.clock;
    if (editor_.playback.running()) {
        remainder_ +=
            std::chrono::duration<double, Ticks::period>(now - lastCued_.value_or(now)).count() / slowness_;
        lastCued_ = now;
        // Rounded, so that frames that come a tick apart never get none or two.
        const double due = std::round(remainder_);
        remainder_ -= due;
        cue_.clock += static_cast<int>(std::min<double>(due, mostTicksAFrame));
    }
    const auto down = [this](int key) { return held_.contains(key) || tapped_.contains(key) ? 1 : 0; };
    cue_.input.steer = {down(Qt::Key_Right) - down(Qt::Key_Left), down(Qt::Key_Down) - down(Qt::Key_Up)};
    cue_.input.screen = editor_.state.display().resolution;
    cue_.input.fire = down(Qt::Key_Space) == 1;
    if (cue_.clock != before)
        tapped_.clear();
    return cue_;
}

void SceneControls::reached(const std::shared_ptr<const SceneState>& state, const SceneInput& input)
{
    state_ = state;
    if (!take_ || state->tick <= take_->recording.steps.back().until)
        return;
    take_->recording.steps.push_back({state->tick, input});
    // It stops while the file can still be made.
    const Size size = take_->shot.mode.resolution.value_or(take_->showing.scene->screen);
    if (std::cmp_greater((state->tick - take_->recording.steps[0].until).count() / 2 + 2 * mostTicksAFrame,
                         limits::imagePixels / size.area()))
        stopRecording();
}

bool SceneControls::setKey(const QKeyEvent& event)
{
    const int key = meaningOf(event);
    if (key == 0 || !showsScene() ||
        (event.type() != QEvent::KeyRelease &&
         event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)))
        return false;
    if (event.type() == QEvent::KeyPress) {
        held_.insert(key);
        tapped_.insert(key);
    } else if (event.type() == QEvent::KeyRelease && !event.isAutoRepeat()) {
        held_.erase(key);
    }
    return true;
}

void SceneControls::setMouse(std::optional<Point> pixel, int buttons)
{
    cue_.input.mouse = pixel;
    cue_.input.buttons = buttons;
}

void SceneControls::step()
{
    ++cue_.clock;
    editor_.playback.setRunning(false);
}

void SceneControls::record()
{
    if (take_) {
        stopRecording();
        return;
    }
    const DocumentPtr shown = document();
    const AssetStore::Showing showing = editor_.assets.showing(shown);
    if (!state_ || !showing.scene)
        return;
    SceneShot shot{editor_.state.display(), overlays_};
    shot.mode.background.reset();
    take_ = {showing,
             shot,
             {state_, {{state_->tick, {}}}},
             Prompts::folderFor(*shown) / toPath(shown->name + ".gif")};
    editor_.playback.setRunning(true);
    emit editor_.workspace.announced(tr("Recording. Press the button again to stop and save."));
    emit changed();
}

void SceneControls::stopRecording()
{
    const std::optional<Take> ended = std::exchange(take_, std::nullopt);
    emit changed();
    emit editor_.workspace.announced({});
    if (ended)
        save(*ended);
}

void SceneControls::save(const Take& take)
{
    Prompts::chooseNewFile(
        editor_.window, tr("Save the Recording"), take.suggestion, tr("Animations") + " (*.gif *.apng)",
        [this, take](Path file) {
            file += extensionOf(file) == ".gif" || extensionOf(file) == ".apng" ? "" : ".gif";
            const auto write = [take, file] {
                return withinMemory([&] {
                    ScenePlayer player;
                    player.load(*take.showing.scene, take.showing.assets);
                    return encodeRecording(player, take.recording, take.shot, pictureTypeOf(file).value())
                        .and_then([&](Bytes bytes) { return writeFile(file, std::move(bytes)); });
                });
            };
            Prompts::confirmReplacing(editor_.window, {file}, [this, take, write, file] {
                // A take cannot be played again, so cancelling only goes back a step.
                const Waits::Wait wait =
                    LongWrites::saving(editor_.workspace, file, [this, take] { save(take); });
                editor_.workspace.waits().run(
                    editor_.workspace.jobs(), this, wait, write, [this, take, file](const Result<>& written) {
                        if (written)
                            emit editor_.workspace.announced(tr("Saved %1").arg(displayed(file)));
                        else
                            Prompts::confirm(editor_.window,
                                             tr("The file was not saved.") + "\n\n" +
                                                 translated(written.error()),
                                             tr("Save &As…"), [this, take] { save(take); });
                    });
            });
        });
}

} // namespace tabard
