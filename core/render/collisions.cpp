#include "core/render/collisions.h"

#include "core/render/buckets.h"

#include <bit>

namespace tabard {
namespace {

using items::Actor;

/// In a heap of actors, each looks at no more than this many of a cell's.
constexpr std::size_t mostNeighbours = 256;

struct Collider {
    Rect box;
    /// Null if it collides by its box.
    const HitMask* mask = nullptr;
    Body* body = nullptr;
    const SceneItem* item = nullptr;
    int side = 0;
    bool bounces = false;
    /// A foe's touch does something to it.
    bool vulnerable = false;
    bool shot = false;
};

std::vector<Collider> collidersOf(SceneState& state, const Cast& cast)
{
    std::vector<Collider> colliders;
    for (Body& body : state.bodies) {
        const auto& actor = std::get<Actor>(cast.scene.items[body.item].part);
        if (actor.collision == Actor::Collision::None || body.phase > Body::Phase::Resting)
            continue;
        Role& role = *cast.roles[body.item];
        const Silhouette& shape = role.silhouette(body.frameIn(role), body.warped(actor.warp));
        const bool shot = actor.behaviour == Actor::Behaviour::Shot;
        const bool reacts = !actor.hitTag.empty() || actor.afterHit != Actor::AfterHit::Continue;
        if (!shape.box.empty())
            colliders.push_back(
                {shape.box.translated(body.pixel()), shape.mask.size().empty() ? nullptr : &shape.mask, &body,
                 &cast.scene.items[body.item], body.side, actor.behaviour == Actor::Behaviour::Bounce,
                 shot || (reacts && state.tick.count() >= body.timer), shot});
    }
    return colliders;
}

/// Whether equal coordinates are drawn at one place.
bool sameSpace(const SceneItem& a, const SceneItem& b)
{
    return a.onScreen == b.onScreen &&
           (a.onScreen ||
            (a.parallax == b.parallax && (a.view.empty() || b.view.empty() || a.view == b.view)));
}

std::optional<Point> contactOf(const Collider& a, const Collider& b)
{
    const Rect both = a.box.intersected(b.box);
    if (both.empty() || (a.item != b.item && !sameSpace(*a.item, *b.item)))
        return std::nullopt;
    if (a.mask && b.mask)
        return a.mask->contact(a.box.origin(), *b.mask, b.box.origin());
    if (const Collider& masked = a.mask ? a : b; masked.mask) {
        const auto inside = masked.mask->solidIn(both.translated(Point{} - masked.box.origin()));
        return inside ? std::optional(*inside + masked.box.origin()) : std::nullopt;
    }
    return Point{both.x + both.width / 2, both.y + both.height / 2};
}

void react(Collider& own, const Collider& other)
{
    Body& body = *own.body;
    const Position away = body.at - other.body->at;
    if (own.bounces && std::abs(away.x) > std::abs(away.y))
        body.velocity.x = std::copysign(body.velocity.x, away.x);
    else if (own.bounces)
        body.velocity.y = std::copysign(body.velocity.y, away.y);
    if (own.side == other.side || !std::exchange(own.vulnerable, false))
        return;
    body.phase = Body::Phase::Hit;
    body.clock = {};
    // A spent shot hits nothing else.
    own.box = own.shot ? Rect{} : own.box;
}

/// Square cells about as large as the boxes, which share buckets by a hash, so the world needs no bounds.
class Grid {
public:
    explicit Grid(const std::vector<Collider>& colliders) : buckets_(std::bit_ceil(2 * colliders.size()))
    {
        std::size_t sum = 0;
        int largest = 0;
        for (const Collider& each : colliders) {
            sum += std::max(each.box.width, each.box.height);
            largest = std::max({largest, each.box.width, each.box.height});
        }
        shift_ =
            static_cast<int>(std::bit_width(std::max<std::size_t>(sum / colliders.size(), largest / 16)));
    }

    std::size_t buckets() const { return buckets_; }

    /// Until `visit(bucket)` returns true.
    template <class Visit>
    void search(Rect box, const Visit& visit) const
    {
        for (int y = box.y >> shift_; y <= (box.bottom() - 1) >> shift_; ++y)
            for (int x = box.x >> shift_; x <= (box.right() - 1) >> shift_; ++x)
                if (visit(static_cast<std::uint32_t>((static_cast<std::uint32_t>(y) * 0x9E3779B1U + x) &
                                                     (buckets_ - 1))))
                    return;
    }

private:
    std::size_t buckets_;
    int shift_ = 0;
};

} // namespace

void collide(SceneState& state, const Cast& cast)
{
    state.contacts.clear();
    std::vector<Collider> colliders = collidersOf(state, cast);
    if (colliders.size() < 2)
        return;
    const Grid grid(colliders);
    std::vector<Buckets::Entry> entries;
    for (std::uint32_t n = 0; n < colliders.size(); ++n)
        grid.search(colliders[n].box, [&](std::uint32_t bucket) {
            entries.push_back({bucket, n});
            return false;
        });
    const Buckets cells(entries, grid.buckets());

    const auto touches = [&](Collider& own, Collider& other) {
        const bool matters = own.side == other.side ? own.bounces && !other.shot : !(own.shot && other.shot);
        const auto contact = matters && &own != &other ? contactOf(own, other) : std::nullopt;
        if (!contact)
            return false;
        state.contacts.emplace_back(own.body->item, *contact);
        react(own, other);
        react(other, own);
        return true;
    };
    for (Collider& own : colliders) {
        if (!own.bounces && !own.vulnerable)
            continue;
        grid.search(own.box, [&](std::uint32_t bucket) {
            const std::span near = cells[bucket];
            return std::ranges::any_of(near.first(std::min(near.size(), mostNeighbours)),
                                       [&](std::uint32_t other) { return touches(own, colliders[other]); });
        });
    }
}

} // namespace tabard
