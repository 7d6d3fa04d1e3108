#pragma once

#include "core/io/recording.h"
#include "widgets/workspace/editor.h"

class QKeyEvent;

namespace tabard {

/// Which scene the preview plays, how its time passes, and what the player holds.
class SceneControls : public QObject {
    Q_OBJECT
public:
    /// What the preview's worker must do before it draws.
    struct Cue {
        /// When it changes, the scene starts again, and runs to `seek` with no input.
        int epoch = 0;
        Ticks seek{};
        /// It runs for as many ticks as this has grown by.
        std::int64_t clock = 0;
        SceneInput input;
    };

    explicit SceneControls(Editor& editor);

    /// The active scene or texture; or the last scene, while one of its files is being edited. Or null.
    DocumentPtr document() const;
    bool showsScene() const { return document() && document()->scene(); }
    bool overlays() const { return overlays_; }
    void setOverlays(bool on);
    bool uncapped() const { return uncapped_; }
    bool showsGraph() const { return graph_; }

    /// For the next frame. A key that was tapped since the last counts as held.
    Cue nextCue();
    int epoch() const { return cue_.epoch; }
    void seek(Ticks time);
    /// Where the worker is still going, if it has yet to get there.
    std::optional<Ticks> seeking() const
    {
        return cue_.seek > (state_ ? state_->tick : Ticks()) ? std::optional(cue_.seek) : std::nullopt;
    }
    /// The worker has come to that state, with that input.
    void reached(const std::shared_ptr<const SceneState>& state, const SceneInput& input);
    /// Null until the scene that is shown has been drawn.
    std::shared_ptr<const SceneState> state() const { return state_; }

    /// Returns whether the key is a player's.
    bool setKey(const QKeyEvent& event);
    void releaseKeys() { held_.clear(); }
    void setMouse(std::optional<Point> pixel, int buttons);

    /// The row of buttons.
    QWidget* makeBar();

signals:
    /// The preview has something else to show.
    void changed();

private:
    struct Take {
        AssetStore::Showing showing;
        SceneShot shot;
        Recording recording;
        Path suggestion;
    };

    void addActions();
    void follow();
    void step();
    /// Starts, or stops.
    void record();
    void stopRecording();
    void save(const Take& take);

    Editor& editor_;
    std::weak_ptr<Document> scene_;
    std::weak_ptr<Document> shown_;
    /// What the state is of.
    DesignPtr design_;
    std::shared_ptr<const SceneState> state_;
    Cue cue_;
    std::optional<std::chrono::nanoseconds> lastCued_;
    /// Of a tick.
    double remainder_ = 0;
    int slowness_ = 1;
    bool overlays_ = false;
    bool uncapped_ = false;
    bool graph_ = false;
    bool keepsScene_ = true;
    std::set<int> held_;
    std::set<int> tapped_;

    std::optional<Take> take_;
};

} // namespace tabard
