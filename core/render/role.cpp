#include "core/render/role.h"

#include "core/model/draft.h"
#include "core/model/spelling.h"
#include "core/render/flatten.h"
#include "core/render/generated_art.h"

#include <cmath>

namespace tabard {
namespace {

/// Null if its file is missing, or it is too large.
SpritePtr pictureFor(const Role::Source& source)
{
    if (const auto* text = std::get_if<items::Text>(&source.part))
        return text->font.empty() || source.sprite
                   ? spriteOfText(*text, source.sprite.get()).value_or(nullptr)
                   : nullptr;
    const auto* block = std::get_if<items::Block>(&source.part);
    if (!block)
        return source.sprite;
    if (!source.texture)
        return spriteOfColours(crossOf(block->size).view(), {});
    return generate(*source.texture, block->size, block->team, source.line)
        .map([](const GeneratedTexture& made) {
            return spriteOfColours(made.colours.view(), made.body.origin());
        })
        .value_or(nullptr);
}

} // namespace

Reel::Reel(const Timeline& timeline, const std::string& tag)
{
    const auto found = std::ranges::find(timeline.tags, tag, &Tag::name);
    frames_ = timeline.playOrder(found != timeline.tags.end() ? &*found : nullptr);
    ends_.clear();
    Flicks time{};
    for (const int frame : frames_)
        ends_.push_back(time += timeline.frames[frame].duration.time());
}

Role::Source Role::sourceOf(const Scene& scene, const SceneItem& item, const Assets& assets)
{
    const Path file = item.file();
    Source source{item.part, assets.get<SpritePtr>(file),
                  item.as<items::Backdrop>() ? assets.get<MapPtr>(file) : nullptr,
                  assets.get<TexturePtr>(file)};
    if (const auto line = lineOf(scene, item))
        source.line = fitsLink(*line) ? *line : Point{};
    return source;
}

Role::Role(Source from) : source(std::move(from))
{
    if (source.map || !SceneItem{.part = source.part}.scenery() ||
        std::holds_alternative<items::Stars>(source.part))
        return;
    constexpr Size marker{16, 16};
    sprite = pictureFor(source);
    sprite = sprite ? sprite : spriteOfColours(crossOf(marker).view(), {marker.width / 2, marker.height / 2});
    const auto* actor = std::get_if<items::Actor>(&source.part);
    usual = Reel(*sprite->timeline, actor ? actor->tag : std::string());
    if (!actor)
        return;
    resting = actor->restTag.empty() ? usual : Reel(*sprite->timeline, actor->restTag);
    hit = Reel(*sprite->timeline, actor->hitTag);
    chooseTeams(actor->team);
}

void Role::chooseTeams(const std::string& team)
{
    const auto meant = sprite->teamSetup->resolve(team);
    if (!meant) {
        teams = team == items::Actor::everyTeam ? everyTeam(*sprite) : teams;
    } else if (const auto* colour = std::get_if<Rgba>(&*meant)) {
        Draft draft(sprite);
        draft.teamSetup().teams = {Team::plain(team, *colour)};
        sprite = draft.snapshot();
        teams = {0};
    } else {
        teams = {std::get<int>(*meant)};
    }
}

Point Role::pivotOf(int frame) const
{
    if (std::holds_alternative<items::Backdrop>(source.part))
        return {};
    const std::vector<Frame>& frames = sprite->timeline->frames;
    return frames[frame].pivot().value_or(
        frames[0].pivot().value_or(Point{sprite->size.width / 2, sprite->size.height / 2}));
}

const Silhouette& Role::silhouette(int frame, const Warp& warp)
{
    // A role has one stretch, but for its sign.
    const std::uint32_t key = static_cast<std::uint32_t>(frame) << 10 | (warp.across < 0 ? 512 : 0) |
                              wrappedIn(static_cast<int>(warp.degrees), 360);
    const auto [found, isNew] = silhouettes_.try_emplace(key);
    Silhouette& made = found->second;
    if (!isNew)
        return made;
    const Rect art = artBounds(*sprite, {frame, frame});
    const Point pivot = pivotOf(frame);
    made.box = made.bounds = art.empty() ? Rect{} : warp.boundsOf(art.translated(Point{} - pivot));
    const std::vector<Marker>& markers = sprite->timeline->frames[frame].markers;
    if (const auto box = std::ranges::find(markers, Marker::Kind::Box, &Marker::kind); box != markers.end())
        made.box = warp.boundsOf(box->area.translated(Point{} - pivot));
    const auto* actor = std::get_if<items::Actor>(&source.part);
    if (!actor || actor->collision != items::Actor::Collision::Pixel || art.empty() ||
        !limits::checkImage(made.bounds.width, made.bounds.height))
        return made;
    const TexelImage texels = flatten(*sprite, frame, art);
    Surface solid(art.size(), formats::index8);
    forEachPoint(art.size(), [&](Point p, std::size_t i) {
        solid.view().set(p, sprite->colourOf(texels[i]).solid() ? 1 : 0);
    });
    Surface warped(made.bounds.size(), formats::index8);
    blitWarped(warped.view(), solid.view(), Point{} - made.bounds.origin(), pivot - art.origin(), warp);
    made.mask = HitMask(warped.view(), 0);
    made.box = made.bounds;
    return made;
}

void Role::tidy()
{
    if (constexpr std::size_t mostKept = 8192; silhouettes_.size() > mostKept)
        silhouettes_.clear();
}

const ColourCensus& Role::colours()
{
    if (colours_)
        return *colours_;
    ColourCensus& census = colours_.emplace();
    if (sprite)
        census.add(*sprite, teams);
    if (source.map)
        census.add(*source.map);
    return census;
}

Cast::Cast(Scene played, AssetsPtr from, const Cast* earlier)
    : scene(std::move(played)), assets(std::move(from))
{
    for (const SceneItem& item : scene.items) {
        const Role::Source source = Role::sourceOf(scene, item, *assets);
        const auto old =
            !earlier ? std::nullopt
            : roles.size() < earlier->roles.size() && earlier->roles[roles.size()]->source == source
                ? std::optional(static_cast<int>(roles.size()))
                : earlier->scene.find(item.name);
        roles.push_back(old && earlier->roles[*old]->source == source ? earlier->roles[*old]
                                                                      : std::make_shared<Role>(source));
    }
}

} // namespace tabard
