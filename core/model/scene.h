#pragma once

#include "core/model/result.h"
#include "core/model/selection.h"
#include "core/model/texture.h"
#include "core/surface/bitmap_font.h"
#include "core/surface/warp.h"

#include <variant>

namespace tabard {

// Speeds are in pixels a second. Items name each other, and paths are absolute.

struct Camera {
    /// The world's pixel in the top left corner.
    Point start;
    Position drift;
    /// An actor to keep in the middle, in place of those two.
    std::string follows;
    friend bool operator==(const Camera&, const Camera&) = default;
};

namespace items {

/// A map, a picture or a sprite, by its top left corner.
struct Backdrop {
    Path file;
    Repeat repeat;
    Position drift;
    /// A map's objects are drawn too.
    bool objects = true;
    friend bool operator==(const Backdrop&, const Backdrop&) = default;
};

struct Stars {
    int count = 120;
    /// Of the nearest; the others are dimmer.
    Rgba colour = Rgba::grey(255);
    Position drift{0, 12};
    friend bool operator==(const Stars&, const Stars&) = default;
};

/// One figure or a crowd, by the pivot.
struct Actor {
    enum class Behaviour : std::uint8_t { Stand, Spin, Patrol, Bounce, Follow, Walk, Fly, Shot };
    enum class Collision : std::uint8_t { None, Box, Pixel };
    enum class AfterHit : std::uint8_t { Continue, Respawn, Vanish };
    /// As the team: each in turn.
    static constexpr std::string_view everyTeam = "all";

    Path file;
    std::string tag;
    /// A name or any colour; empty for the art as drawn.
    std::string team;
    int count = 1;
    /// Around the item's place: where a crowd starts, and where they bounce or walk. With 0x0, the world.
    Size area;
    /// Each has its own start frame and pace.
    bool staggered = true;
    Behaviour behaviour = Behaviour::Stand;
    /// For Spin, in degrees a second.
    double speed = 40;
    /// The other end of a patrol, from where it starts.
    Point route{64, 0};
    /// It is mirrored while it goes left.
    bool turns = true;
    /// What a walker plays while no key is down.
    std::string restTag;
    /// The actor that a player fires, whose count is how many can be in the air.
    std::string shot;
    bool firesAlone = false;
    Collision collision = Collision::None;
    /// Actors of one side never hit each other. Without one, each team of a crowd is a side.
    std::string side;
    std::string hitTag;
    AfterHit afterHit = AfterHit::Continue;
    Warp warp;

    bool steered() const { return behaviour == Behaviour::Walk || behaviour == Behaviour::Fly; }
    friend bool operator==(const Actor&, const Actor&) = default;
};

/// By the top of its first line.
struct Text {
    std::string text = "Tabard";
    Alignment alignment = Alignment::Left;
    /// Empty for the built-in one. A sprite's frames are its letters; a single picture is cut into cells.
    Path font;
    Size cell{15, 15};
    std::string letters;
    bool proportional = true;
    /// The font's colours are multiplied by it.
    Rgba colour = Rgba::grey(255);
    Rgba shadow = Rgba::grey(0);
    Warp warp;
    friend bool operator==(const Text&, const Text&) = default;
};

/// A texture, generated at this size.
struct Block {
    Path file;
    Size size{48, 24};
    std::string team;
    /// Another block, to which the texture's line goes.
    std::string link;
    friend bool operator==(const Block&, const Block&) = default;
};

/// A part of the screen that shows the world through a camera of its own.
struct View {
    Size size{160, 100};
    Camera camera;
    friend bool operator==(const View&, const View&) = default;
};

/// If there are any, nothing is drawn outside them.
struct ClipArea {
    Size size{160, 100};
    friend bool operator==(const ClipArea&, const ClipArea&) = default;
};

/// It follows the mouse, whose buttons change its radius; without the mouse it bounces about.
struct Lens {
    int radius = 90;
    int strength = 35;
    Position drift;
    friend bool operator==(const Lens&, const Lens&) = default;
};

struct Fade {
    enum class Way : std::uint8_t { Out, In, OutAndIn };
    Rgba colour = Rgba::grey(0);
    Way way = Way::Out;
    /// In milliseconds.
    int start = 1000;
    int length = 1000;
    friend bool operator==(const Fade&, const Fade&) = default;
};

} // namespace items

struct SceneItem {
    using Part = std::variant<items::Backdrop, items::Stars, items::Actor, items::Text, items::Block,
                              items::View, items::ClipArea, items::Lens, items::Fade>;
    static constexpr std::array<std::string_view, std::variant_size_v<Part>> kindNames{
        "background", "stars", "actor", "text", "block", "viewport", "clip", "lens", "fade"};

    /// No other has it.
    std::string name;
    Part part;
    Point at;
    bool visible = true;
    /// It is drawn once, over the viewports, and no camera moves it.
    bool onScreen = false;
    /// How far it moves for each pixel that the camera does.
    double parallax = 1;
    /// The one viewport that shows it; empty for all.
    std::string view;

    /// With its usual values.
    static SceneItem ofKind(std::size_t kind);
    static Message labelOf(std::size_t kind);
    template <class Kind>
    const Kind* as() const
    {
        return std::get_if<Kind>(&part);
    }
    /// Whether it is of a kind that can be in the world.
    bool scenery() const { return part.index() <= Part(items::Block{}).index(); }
    bool inWorld() const { return scenery() && !onScreen; }
    /// Empty if it has none.
    Path file() const;
    friend bool operator==(const SceneItem&, const SceneItem&) = default;
};

/// A document: what a game might show, from files that it only names.
struct Scene {
    static constexpr int ticksPerSecond = 60;

    Size screen{320, 200};
    /// With a side of 0, the screen's.
    Size world;
    Rgba background = Rgba::hex(0x14161F);
    int seed = 1;
    Camera camera;
    /// Of an exported animation, in milliseconds.
    int length = 4000;
    /// Back to front, but actors that follow each other are sorted by how far down they stand.
    std::vector<SceneItem> items;

    Size worldSize() const
    {
        return {world.width > 0 ? world.width : screen.width,
                world.height > 0 ? world.height : screen.height};
    }
    std::optional<int> find(std::string_view name) const;
    friend bool operator==(const Scene&, const Scene&) = default;
};

/// The documents that are lists of values rather than pixels. Once shared, one never changes.
using Design = std::variant<Scene, Texture>;
using DesignPtr = std::shared_ptr<const Design>;

/// From the middle of a block to that of the one it is linked to, if it is.
std::optional<Point> lineOf(const Scene& scene, const SceneItem& item);
bool fitsLink(Point line);

/// Fails past the limits, and if two items have one name.
Result<> checkDesign(const Design& design);

} // namespace tabard
