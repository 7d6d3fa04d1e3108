#include "core/model/design_fields.h"

#include "core/model/limits.h"

namespace tabard {
namespace {

using Names = Field::Names;
constexpr double fastest = 10'000;

struct Lister {
    Fields fields;
    /// Of those that are added next.
    bool applies = true;

    template <class Value>
    void add(std::string_view id, const Message& label, Value& value, double least = -limits::reach,
             double most = limits::reach)
    {
        fields.push_back({id, label, &value, least, most, Names::Nothing, applies});
    }
    void name(std::string_view id, const Message& label, std::string& value, Names names)
    {
        add(id, label, value);
        fields.back().names = names;
    }
    template <class Enum>
    void choose(std::string_view id, const Message& label, Enum& value,
                std::vector<std::pair<std::string_view, Message>> options)
    {
        static_assert(sizeof value == 1);
        fields.push_back({.id = id,
                          .label = label,
                          .value = Field::Choice{reinterpret_cast<std::uint8_t*>(&value), std::move(options)},
                          .applies = applies});
    }
    void addSize(Size& size)
    {
        add("width", Message::tr("Width"), size.width, 1, limits::stage);
        add("height", Message::tr("Height"), size.height, 1, limits::stage);
    }
    void addDrift(Position& drift)
    {
        add("drift-x", Message::tr("Drift across"), drift.x, -fastest, fastest);
        add("drift-y", Message::tr("Drift down"), drift.y, -fastest, fastest);
    }

    void operator()(Warp& warp)
    {
        add("rotation", Message::tr("Rotation"), warp.degrees, -360, 360);
        add("stretch-x", Message::tr("Stretch across"), warp.across, -32, 32);
        add("stretch-y", Message::tr("Stretch down"), warp.down, -32, 32);
    }

    void operator()(Camera& camera)
    {
        name("follows", Message::tr("Camera follows"), camera.follows, Names::Actor);
        applies = camera.follows.empty();
        add("camera-x", Message::tr("Camera X"), camera.start.x);
        add("camera-y", Message::tr("Camera Y"), camera.start.y);
        addDrift(camera.drift);
        applies = true;
    }

    void operator()(Scene& scene)
    {
        addSize(scene.screen);
        add("world-width", Message::tr("World's width"), scene.world.width, 0, limits::stage);
        add("world-height", Message::tr("World's height"), scene.world.height, 0, limits::stage);
        add("background", Message::tr("Background"), scene.background);
        (*this)(scene.camera);
        add("seed", Message::tr("Seed"), scene.seed, 0);
        add("length", Message::tr("Export, ms"), scene.length, 1, limits::sceneMilliseconds);
    }

    void operator()(items::Backdrop& backdrop)
    {
        add("file", Message::tr("File"), backdrop.file);
        add("repeat-x", Message::tr("Repeat across"), backdrop.repeat.across);
        add("repeat-y", Message::tr("Repeat down"), backdrop.repeat.down);
        addDrift(backdrop.drift);
        add("objects", Message::tr("Map's objects"), backdrop.objects);
    }

    void operator()(items::Stars& stars)
    {
        add("count", Message::tr("Count"), stars.count, 0, limits::actors);
        add("colour", Message::tr("Colour"), stars.colour);
        addDrift(stars.drift);
    }

    void addBehaviour(items::Actor& actor)
    {
        using enum items::Actor::Behaviour;
        choose("behaviour", Message::tr("Behaviour"), actor.behaviour,
               {{"stand", Message::tr("Stand")},
                {"spin", Message::tr("Spin")},
                {"patrol", Message::tr("Patrol")},
                {"bounce", Message::tr("Bounce")},
                {"follow", Message::tr("Follow the mouse")},
                {"walk", Message::tr("Player: walk")},
                {"fly", Message::tr("Player: fly")},
                {"shot", Message::tr("Player's shot")}});
        applies = actor.behaviour != Stand;
        add("speed", Message::tr("Speed"), actor.speed, -fastest, fastest);
        applies = actor.behaviour == Patrol;
        add("route-x", Message::tr("Route across"), actor.route.x);
        add("route-y", Message::tr("Route down"), actor.route.y);
        applies = actor.behaviour > Spin && actor.behaviour != Fly;
        add("turns", Message::tr("Faces its way"), actor.turns);
        applies = actor.behaviour == Walk;
        name("rest-tag", Message::tr("Tag at rest"), actor.restTag, Names::Tag);
        applies = actor.steered();
        name("shot", Message::tr("Fires"), actor.shot, Names::Actor);
        applies = applies && !actor.shot.empty();
        add("fires-alone", Message::tr("Without a key"), actor.firesAlone);
        applies = (actor.count > 1 || actor.behaviour == Bounce || actor.behaviour == Walk) &&
                  actor.behaviour != Shot;
        add("area-width", Message::tr("Area's width"), actor.area.width, 0, limits::stage);
        add("area-height", Message::tr("Area's height"), actor.area.height, 0, limits::stage);
        applies = actor.count > 1;
        add("staggered", Message::tr("Out of step"), actor.staggered);
        applies = true;
    }

    void operator()(items::Actor& actor)
    {
        add("file", Message::tr("File"), actor.file);
        name("tag", Message::tr("Tag"), actor.tag, Names::Tag);
        name("team", Message::tr("Team"), actor.team, Names::Team);
        add("count", Message::tr("Count"), actor.count, 1, limits::actors);
        addBehaviour(actor);
        choose("collision", Message::tr("Collision"), actor.collision,
               {{"none", Message::tr("None")},
                {"box", Message::tr("By box")},
                {"pixel", Message::tr("By pixel")}});
        applies = actor.collision != items::Actor::Collision::None;
        add("side", Message::tr("Side"), actor.side);
        name("hit-tag", Message::tr("Tag when hit"), actor.hitTag, Names::Tag);
        choose("after-hit", Message::tr("After a hit"), actor.afterHit,
               {{"continue", Message::tr("Goes on")},
                {"respawn", Message::tr("Comes back")},
                {"vanish", Message::tr("Is gone")}});
        applies = true;
        (*this)(actor.warp);
    }

    void operator()(items::Text& text)
    {
        add("text", Message::tr("Text"), text.text);
        choose("align", Message::tr("Alignment"), text.alignment,
               {{"left", Message::tr("Left")},
                {"centre", Message::tr("Centre")},
                {"right", Message::tr("Right")}});
        add("colour", Message::tr("Colour"), text.colour);
        add("shadow", Message::tr("Shadow"), text.shadow);
        add("proportional", Message::tr("Proportional"), text.proportional);
        add("font", Message::tr("Font"), text.font);
        applies = !text.font.empty();
        add("cell-width", Message::tr("Cell width"), text.cell.width, 1, limits::stage);
        add("cell-height", Message::tr("Cell height"), text.cell.height, 1, limits::stage);
        add("letters", Message::tr("Its letters"), text.letters);
        applies = true;
        (*this)(text.warp);
    }

    void operator()(items::Block& block)
    {
        add("file", Message::tr("Texture"), block.file);
        addSize(block.size);
        name("team", Message::tr("Team"), block.team, Names::Team);
        name("link", Message::tr("Line to"), block.link, Names::Block);
    }

    void operator()(items::View& view)
    {
        addSize(view.size);
        (*this)(view.camera);
    }

    void operator()(items::ClipArea& clip) { addSize(clip.size); }

    void operator()(items::Lens& lens)
    {
        add("radius", Message::tr("Radius"), lens.radius, 1, limits::stage);
        add("strength", Message::tr("Strength"), lens.strength, 1, limits::stage);
        addDrift(lens.drift);
    }

    void operator()(items::Fade& fade)
    {
        add("colour", Message::tr("Colour"), fade.colour);
        choose("way", Message::tr("Way"), fade.way,
               {{"out", Message::tr("To the colour")},
                {"in", Message::tr("From the colour")},
                {"both", Message::tr("To and fro")}});
        add("start", Message::tr("Starts at, ms"), fade.start, 0, limits::sceneMilliseconds);
        add("length", Message::tr("Lasts, ms"), fade.length, 1, limits::sceneMilliseconds);
    }

    void addOutline(TextureRecipe& recipe)
    {
        add("ring-colour", Message::tr("Outline"), recipe.ringColour);
        add("ring-0", Message::tr("Alpha on the edge"), recipe.rings[0], 0, 255);
        add("ring-1", Message::tr("1 pixel out"), recipe.rings[1], 0, 255);
        add("ring-2", Message::tr("2 pixels out"), recipe.rings[2], 0, 255);
        add("glow", Message::tr("Glow"), recipe.glow, 0, 256);
        applies = recipe.glow > 0;
        add("glow-colour", Message::tr("Glow's colour"), recipe.glowColour);
        applies = true;
    }

    void operator()(Texture& texture)
    {
        TextureRecipe& recipe = texture.recipe;
        add("sizes", Message::tr("Sizes"), texture.sizes);
        choose("shape", Message::tr("Shape"), recipe.form,
               {{"rectangle", Message::tr("Rectangle")},
                {"rounded", Message::tr("Rounded")},
                {"circle", Message::tr("Circle")}});
        applies = recipe.form == TextureRecipe::Form::Rounded;
        add("radius", Message::tr("Radius"), recipe.radius, 0, limits::stage);
        applies = true;
        choose("gradient", Message::tr("Gradient"), recipe.gradient,
               {{"down", Message::tr("Down")},
                {"across", Message::tr("Across")},
                {"outwards", Message::tr("Outwards")}});
        add("from", Message::tr("From"), recipe.from);
        add("to", Message::tr("To"), recipe.to);
        addOutline(recipe);
        add("stripes", Message::tr("Stripes' width"), recipe.stripes, 0, 256);
        applies = recipe.stripes > 0;
        add("stripe-colour", Message::tr("Stripes' colour"), recipe.stripeColour);
        applies = true;
        add("pattern", Message::tr("Pattern"), texture.pattern);
        applies = recipe.stripes > 0 || !texture.pattern.empty();
        add("pattern-alpha", Message::tr("Pattern's alpha"), recipe.patternAlpha, 0, 1);
        applies = true;
        add("emblem", Message::tr("Emblem"), texture.emblem);
        applies = !texture.emblem.empty();
        name("team", Message::tr("Team"), texture.team, Names::Team);
        applies = true;
        add("stencil", Message::tr("Stencil"), texture.stencil);
        add("panel", Message::tr("Nine-slice"), texture.panel);
        applies = !texture.stencil.empty() || !texture.panel.empty();
        add("border", Message::tr("Slices' border"), recipe.border, 0, limits::stage);
        applies = true;
        add("line-x", Message::tr("Line across"), recipe.line.x, -limits::line, limits::line);
        add("line-y", Message::tr("Line down"), recipe.line.y, -limits::line, limits::line);
        add("line-colour", Message::tr("Line's colour"), recipe.lineColour);
        add("line-width", Message::tr("Line's width"), recipe.lineWidth, 1, 64);
        add("power-of-two", Message::tr("Power of two"), recipe.powerOfTwo);
    }
};

} // namespace

Fields fieldsOf(Design& design)
{
    Lister list;
    std::visit(list, design);
    return std::move(list.fields);
}

Fields fieldsOf(SceneItem& item)
{
    Lister list;
    list.add("name", Message::tr("Name"), item.name);
    std::visit(list, item.part);
    if (!item.as<items::Stars>() && !item.as<items::Fade>()) {
        list.add("x", Message::tr("X"), item.at.x);
        list.add("y", Message::tr("Y"), item.at.y);
    }
    if (item.scenery()) {
        list.add("on-screen", Message::tr("Fixed to the screen"), item.onScreen);
        list.applies = !item.onScreen;
        list.add("parallax", Message::tr("Parallax"), item.parallax, -16, 16);
        list.name("viewport", Message::tr("Only in viewport"), item.view, Names::View);
    }
    // The list of items has a box for it.
    list.applies = false;
    list.add("visible", Message::tr("Visible"), item.visible);
    return std::move(list.fields);
}

} // namespace tabard
