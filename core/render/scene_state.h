#pragma once

#include "core/render/role.h"

#include <cmath>
#include <random>

namespace tabard {

using Ticks = std::chrono::duration<int, std::ratio<1, Scene::ticksPerSecond>>;

/// What the player holds during one tick.
struct SceneInput {
    /// Each is -1, 0 or 1.
    Point steer;
    bool fire = false;
    /// On the screen; nothing while it is elsewhere.
    std::optional<Point> mouse;
    /// 1 for the left button, and -1 for the right.
    int buttons = 0;
    /// If the display has not the scene's own size.
    std::optional<Size> screen;
};

/// One actor of a crowd.
struct Body {
    enum class Phase : std::uint8_t { Active, Resting, Hit, Absent };

    Position at;
    /// In pixels a tick.
    Position velocity;
    Position home;
    /// How far it is into its animation, and how much a tick adds.
    Flicks clock{};
    Flicks pace{};
    double degrees = 0;
    /// Where a player aims.
    Point aim{1, 0};
    int item = 0;
    /// Among its role's.
    int team = 0;
    /// Those of one side never hit each other.
    int side = 0;
    /// Until this tick it cannot be hit again; a shot ends then.
    int timer = 0;
    /// The tick from which a player can fire again.
    int loaded = 0;
    Phase phase = Phase::Active;
    bool mirrored = false;

    Point pixel() const { return {static_cast<int>(std::floor(at.x)), static_cast<int>(std::floor(at.y))}; }
    int frameIn(const Role& role) const
    {
        return (phase == Phase::Hit       ? role.hit
                : phase == Phase::Resting ? role.resting
                                          : role.usual)
            .frameAt(clock);
    }
    /// In whole degrees.
    Warp warped(Warp own) const
    {
        return {degrees == 0 && own.degrees == 0 ? 0 : std::floor(own.degrees + degrees + 0.5),
                mirrored ? -own.across : own.across, own.down};
    }
};

/// A scene at one tick. The same scene, art and input always give the same state.
struct SceneState {
    /// At tick 0.
    explicit SceneState(const Cast& cast);

    std::span<const Body> bodiesOf(int item) const
    {
        return std::span(bodies).subspan(firstBodies[item], firstBodies[item + 1] - firstBodies[item]);
    }
    double seconds() const { return 1.0 * tick.count() / Scene::ticksPerSecond; }
    /// The world's pixel in the top left corner of a view of that size.
    Position cornerOf(const Scene& scene, const Camera& camera, Size view) const;

    Ticks tick{};
    std::vector<Body> bodies;
    /// For each item, and one more.
    std::vector<std::size_t> firstBodies;
    /// Those of the last tick, each with an item whose coordinates it is in.
    std::vector<std::pair<int, Point>> contacts;
    std::optional<Point> mouse;
    /// What the mouse's buttons have added to the radius of lenses.
    int lensGrowth = 0;
    std::minstd_rand random;
};

/// Where its actors start and stay.
Rect areaOf(const Scene& scene, const SceneItem& item);
/// One tick. The cast has the scene that the state was made from; its art may have changed.
void advance(SceneState& state, const Cast& cast, const SceneInput& input);

} // namespace tabard
