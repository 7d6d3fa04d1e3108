#pragma once

#include "core/model/assets.h"
#include "core/render/colour_census.h"
#include "core/render/display.h"
#include "core/surface/hit_mask.h"

#include <unordered_map>

namespace tabard {

/// An animation that can be asked for many actors a tick.
class Reel {
public:
    Reel() = default;
    /// Without such a tag, the whole sprite.
    Reel(const Timeline& timeline, const std::string& tag);

    Flicks length() const { return ends_.back(); }
    int frameAt(Flicks time) const
    {
        return frames_.size() == 1
                   ? frames_[0]
                   : frames_[std::ranges::upper_bound(ends_, time % length()) - ends_.begin()];
    }

private:
    PlayOrder frames_{0};
    std::vector<Flicks> ends_{Flicks(1)};
};

/// Where a frame is solid, counted from its pivot.
struct Silhouette {
    /// Of its pixels, and of the mask.
    Rect bounds;
    /// Its first box marker, or else those bounds.
    Rect box;
    HitMask mask;
};

/// What one item of a scene looks like, in no pixel format yet. It remembers what it has worked out, so it
/// serves one thread.
class Role {
public:
    /// All that a role is made from.
    struct Source {
        SceneItem::Part part;
        SpritePtr sprite;
        MapPtr map;
        TexturePtr texture;
        std::optional<Point> line;
        friend bool operator==(const Source&, const Source&) = default;
    };

    static Source sourceOf(const Scene& scene, const SceneItem& item, const Assets& assets);
    explicit Role(Source from);

    Point pivotOf(int frame) const;
    /// Whole degrees only. It lasts until the next tidy().
    const Silhouette& silhouette(int frame, const Warp& warp);
    void tidy();
    const ColourCensus& colours();

    const Source source;
    /// Null for a map, and for what is no picture. A marker stands for what is missing.
    SpritePtr sprite;
    /// A crowd takes them in turn.
    Lineup teams{TeamChoice()};
    Reel usual;
    Reel resting;
    Reel hit;

private:
    void chooseTeams(const std::string& team);

    std::unordered_map<std::uint32_t, Silhouette> silhouettes_;
    std::optional<ColourCensus> colours_;
};

/// A scene with a role for each of its items.
struct Cast {
    /// Roles that have not changed are taken over from `earlier`, which may be null.
    Cast(Scene played, AssetsPtr from, const Cast* earlier = nullptr);

    Scene scene;
    AssetsPtr assets;
    std::vector<std::shared_ptr<Role>> roles;
};

} // namespace tabard
