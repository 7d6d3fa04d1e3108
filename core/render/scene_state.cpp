#include "core/render/scene_state.h"

#include "core/render/collisions.h"
#include "core/render/scene_layout.h"

#include <numbers>

namespace tabard {
namespace {

using items::Actor;
using Behaviour = Actor::Behaviour;
using Phase = Body::Phase;

constexpr int ticksBetweenShots = 8;
constexpr int ticksOfAShot = 2 * Scene::ticksPerSecond;
constexpr int ticksOfPeace = Scene::ticksPerSecond;
constexpr double degreesInARadian = 180 / std::numbers::pi;

/// From 0 up to 1. The standard's distributions differ between libraries.
double chance(SceneState& state)
{
    return static_cast<double>(state.random() - 1) / std::minstd_rand::max();
}

Position positionOf(Point p)
{
    return {1.0 * p.x, 1.0 * p.y};
}

/// Zero stays zero.
Position withLength(Position way, double length)
{
    const double own = std::sqrt(way.x * way.x + way.y * way.y);
    return own > 0 ? Position{way.x * length / own, way.y * length / own} : Position{};
}

/// One item's actors, for one tick.
class Crowd {
public:
    Crowd(SceneState& state, const Cast& cast, int item)
        : state_(state), cast_(cast), item_(cast.scene.items[item]), actor_(std::get<Actor>(item_.part)),
          role_(*cast.roles[item]), area_(areaOf(cast.scene, item_)),
          step_(actor_.speed / Scene::ticksPerSecond)
    {
        // The world's edge stops the art, and an area of its own the pivot.
        const Rect art = actor_.area == Size{}
                             ? role_.silhouette(role_.usual.frameAt({}), Body().warped(actor_.warp)).bounds
                             : Rect{};
        least_ = positionOf(area_.origin() - art.origin());
        most_ = {std::max<double>(area_.right() - art.right(), least_.x),
                 std::max<double>(area_.bottom() - art.bottom(), least_.y)};
    }

    void place(Body& body) const
    {
        body.home = actor_.count == 1 ? positionOf(item_.at)
                                      : Position{std::lerp(least_.x, most_.x, chance(state_)),
                                                 std::lerp(least_.y, most_.y, chance(state_))};
        body.at = body.home;
        body.phase = actor_.behaviour == Behaviour::Shot   ? Phase::Absent
                     : actor_.behaviour == Behaviour::Walk ? Phase::Resting
                                                           : Phase::Active;
        body.pace = Ticks(1);
        if (actor_.count > 1 && actor_.staggered) {
            body.clock = std::chrono::floor<Flicks>(role_.usual.length() * chance(state_));
            body.pace = std::chrono::floor<Flicks>(body.pace * (0.8 + 0.4 * chance(state_)));
        }
        if (actor_.behaviour == Behaviour::Bounce)
            body.velocity = withLength({chance(state_) - 0.5, chance(state_) - 0.5}, step_);
        else if (actor_.behaviour == Behaviour::Patrol)
            body.velocity = withLength(positionOf(actor_.route), std::abs(step_));
        else if (actor_.behaviour == Behaviour::Fly)
            body.velocity = {0, -std::abs(step_)};
        face(body);
    }

    void move(std::span<Body> bodies, const SceneInput& input) const
    {
        const auto mouse = actor_.behaviour == Behaviour::Follow ? mouseIn(input) : std::nullopt;
        for (Body& body : bodies) {
            if (body.phase == Phase::Absent)
                continue;
            body.clock += body.pace;
            if (body.phase == Phase::Hit) {
                recover(body);
                continue;
            }
            switch (actor_.behaviour) {
            case Behaviour::Stand:
                break;
            case Behaviour::Spin:
                body.degrees = std::remainder(body.degrees + step_, 360);
                break;
            case Behaviour::Patrol:
                patrol(body);
                break;
            case Behaviour::Bounce:
                bounce(body);
                break;
            case Behaviour::Follow:
                follow(body, mouse ? *mouse + body.home - positionOf(item_.at) : body.at);
                break;
            case Behaviour::Walk:
                walk(body, input.steer);
                break;
            case Behaviour::Fly:
                fly(body, input.steer);
                break;
            case Behaviour::Shot:
                body.phase = state_.tick.count() < body.timer ? body.phase : Phase::Absent;
                break;
            }
            body.at = body.at + body.velocity;
            face(body);
        }
        if (actor_.steered() && (input.fire || actor_.firesAlone))
            fire(bodies);
    }

private:
    void face(Body& body) const
    {
        if (actor_.turns && actor_.behaviour != Behaviour::Fly && body.velocity.x != 0)
            body.mirrored = body.velocity.x < 0;
    }

    void recover(Body& body) const
    {
        if (!actor_.hitTag.empty() && body.clock < role_.hit.length())
            return;
        body.clock = {};
        body.phase = actor_.afterHit == Actor::AfterHit::Vanish || actor_.behaviour == Behaviour::Shot
                         ? Phase::Absent
                         : Phase::Active;
        body.timer = state_.tick.count() + ticksOfPeace;
        if (actor_.afterHit == Actor::AfterHit::Respawn)
            place(body);
    }

    void patrol(Body& body) const
    {
        const Position route = positionOf(actor_.route);
        const Position gone = body.at - body.home;
        const double along = gone.x * route.x + gone.y * route.y;
        if (along <= 0 || along >= route.x * route.x + route.y * route.y)
            body.velocity = withLength(route, along <= 0 ? std::abs(step_) : -std::abs(step_));
    }

    void bounce(Body& body) const
    {
        const auto turned = [](double at, double speed, double least, double most) {
            return least == most        ? 0
                   : at + speed < least ? std::abs(speed)
                   : at + speed > most  ? -std::abs(speed)
                                        : speed;
        };
        body.velocity = {turned(body.at.x, body.velocity.x, least_.x, most_.x),
                         turned(body.at.y, body.velocity.y, least_.y, most_.y)};
    }

    std::optional<Position> mouseIn(const SceneInput& input) const
    {
        if (!input.mouse || item_.onScreen)
            return input.mouse ? std::optional(positionOf(*input.mouse)) : std::nullopt;
        std::optional<Position> found;
        for (const Window& window :
             windowsOf(cast_.scene, state_, input.screen.value_or(cast_.scene.screen), false))
            if (window.shows(item_) && window.area.contains(*input.mouse))
                found = positionOf(*input.mouse - window.shiftOf(item_));
        return found;
    }

    /// With no speed, it is there at once.
    void follow(Body& body, Position goal) const
    {
        const Position way = goal - body.at;
        body.velocity =
            step_ == 0 || way.x * way.x + way.y * way.y <= step_ * step_ ? way : withLength(way, step_);
    }

    void walk(Body& body, Point steer) const
    {
        const Position next = body.at + withLength(positionOf(steer), step_);
        body.velocity =
            Position{std::clamp(next.x, least_.x, most_.x), std::clamp(next.y, least_.y, most_.y)} - body.at;
        body.phase = body.velocity == Position{} ? Phase::Resting : Phase::Active;
        body.aim = steer == Point{} ? body.aim : steer;
    }

    /// The keys change its velocity, and it banks by atan(vx / vy).
    void fly(Body& body, Point steer) const
    {
        const double cruise = std::abs(step_);
        const double push = 2 * cruise / Scene::ticksPerSecond;
        body.velocity = {std::clamp(body.velocity.x + steer.x * push, -2 * cruise, 2 * cruise),
                         std::clamp(body.velocity.y + steer.y * push, -3 * cruise, -cruise / 2)};
        body.degrees = cruise > 0 ? std::atan(body.velocity.x / -body.velocity.y) * degreesInARadian : 0;
    }

    /// From its first point marker, or else its middle.
    Position muzzleOf(const Body& body) const
    {
        const int frame = body.frameIn(role_);
        const Warp warp = body.warped(actor_.warp);
        const std::vector<Marker>& markers = role_.sprite->timeline->frames[frame].markers;
        const auto point = std::ranges::find(markers, Marker::Kind::Point, &Marker::kind);
        const Rect place = point != markers.end()
                               ? warp.boundsOf(point->area.translated(Point{} - role_.pivotOf(frame)))
                               : role_.silhouette(frame, warp).box;
        return body.at + Position{place.x + place.width / 2.0, place.y + place.height / 2.0};
    }

    void fire(std::span<Body> shooters) const
    {
        const auto item = cast_.scene.find(actor_.shot);
        const auto* shot = item ? cast_.scene.items[*item].as<Actor>() : nullptr;
        if (!item || !shot || shot->behaviour != Behaviour::Shot)
            return;
        std::size_t next = state_.firstBodies[*item];
        for (Body& shooter : shooters) {
            while (next < state_.firstBodies[*item + 1] && state_.bodies[next].phase != Phase::Absent)
                ++next;
            if (next == state_.firstBodies[*item + 1] || shooter.phase > Phase::Resting ||
                state_.tick.count() < shooter.loaded)
                continue;
            shooter.loaded = state_.tick.count() + ticksBetweenShots;
            const bool flies = actor_.behaviour == Behaviour::Fly;
            Body& fired = state_.bodies[next];
            fired.at = muzzleOf(shooter);
            fired.velocity = withLength(flies ? shooter.velocity : positionOf(shooter.aim),
                                        shot->speed / Scene::ticksPerSecond) +
                             (flies ? shooter.velocity : Position{});
            fired.side = shooter.side;
            fired.clock = {};
            fired.timer = state_.tick.count() + ticksOfAShot;
            fired.phase = Phase::Active;
        }
    }

    SceneState& state_;
    const Cast& cast_;
    const SceneItem& item_;
    const Actor& actor_;
    Role& role_;
    Rect area_;
    double step_;
    /// Where a pivot may be.
    Position least_;
    Position most_;
};

} // namespace

Rect areaOf(const Scene& scene, const SceneItem& item)
{
    const Size own = std::get<Actor>(item.part).area;
    return own == Size{} ? Rect::of(item.onScreen ? scene.screen : scene.worldSize())
                         : Rect::at(item.at - Point{own.width / 2, own.height / 2}, own);
}

SceneState::SceneState(const Cast& cast) : firstBodies{0}, random(cast.scene.seed + 1)
{
    random.discard(2);
    std::map<std::string, int> sides;
    for (int item = 0; const SceneItem& each : cast.scene.items) {
        if (const auto* actor = each.as<Actor>(); actor && each.visible) {
            const Crowd crowd(*this, cast, item);
            const int named =
                actor->side.empty() ? 0 : sides.try_emplace(actor->side, -1 - item).first->second;
            for (int n = 0; n < actor->count; ++n) {
                const auto team = static_cast<int>(n % cast.roles[item]->teams.size());
                crowd.place(bodies.emplace_back(Body{
                    .item = item, .team = team, .side = named < 0 ? named : item * limits::teams + team}));
            }
        }
        firstBodies.push_back(bodies.size());
        ++item;
    }
}

Position SceneState::cornerOf(const Scene& scene, const Camera& camera, Size view) const
{
    const auto item = scene.find(camera.follows);
    if (!item || bodiesOf(*item).empty())
        return positionOf(camera.start) + Position{camera.drift.x * seconds(), camera.drift.y * seconds()};
    const Point corner = bodiesOf(*item)[0].pixel() - Point{view.width / 2, view.height / 2};
    const Size world = scene.worldSize();
    // A flyer knows no edges.
    return positionOf(std::get<Actor>(scene.items[*item].part).behaviour == Behaviour::Fly
                          ? corner
                          : Point{std::max(std::min(corner.x, world.width - view.width), 0),
                                  std::max(std::min(corner.y, world.height - view.height), 0)});
}

void advance(SceneState& state, const Cast& cast, const SceneInput& input)
{
    ++state.tick;
    state.mouse = input.mouse;
    state.lensGrowth = std::clamp(state.lensGrowth + input.buttons, -100, 400);
    for (int item = 0; item < std::ssize(cast.roles); ++item) {
        cast.roles[item]->tidy();
        if (const std::size_t count = state.bodiesOf(item).size(); count > 0)
            Crowd(state, cast, item)
                .move(std::span(state.bodies).subspan(state.firstBodies[item], count), input);
    }
    collide(state, cast);
}

} // namespace tabard
