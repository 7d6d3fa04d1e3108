#include "core/edit/mask_operations.h"

#include "core/edit/ink.h"
#include "core/model/task.h"
#include "core/render/flatten.h"
#include "core/render/mask_carry.h"
#include "core/surface/oklab.h"

#include <cmath>
#include <numbers>

namespace tabard {
namespace {

/// Gives each selected texel of the cel that has art the mark `markOf(texel, point)`.
template <class MarkOf>
void changeMarks(Draft& draft, const Sprite& sprite, CelPlace place, const MarkOf& markOf)
{
    const bool greys = sprite.layers[place.layer]->clanGreys();
    const PixelSet* selected = sprite.selected();
    for (const Rect part : sprite.cel(place)->usedParts()) {
        draft.cel(place).update(part, [&](Texel old, Point p) {
            return old.clear() || (selected && !selected->contains(p)) ? old
                                                                       : withMark(old, markOf(old, p), greys);
        });
    }
    draft.snapshot();
}

/// `mark` at this share of its coverage. A share of 0 leaves the old mark.
TeamMark marked(TeamMark old, TeamMark mark, double share)
{
    const auto coverage = static_cast<std::uint8_t>(std::lround(share * mark.coverage));
    return share <= 0 ? old : coverage > 0 ? TeamMark{coverage, mark.region} : TeamMark{};
}

/// In degrees, less the turn that shading explains.
double hueGap(Oklab base, Oklab shade, double vividness)
{
    constexpr double turnFromBlackToWhite = 130;
    constexpr double violet = 285;
    constexpr double yellow = 100;
    const auto hueOf = [](Oklab colour) { return std::atan2(colour.b, colour.a) * 180 / std::numbers::pi; };
    const double turn = std::remainder(hueOf(shade) - hueOf(base), 360);
    const double towards = std::remainder((shade.l < base.l ? violet : yellow) - hueOf(base), 360);
    // Yellow darkens either way. Skin would pass for a highlight of any red, or a shadow of any yellow.
    const bool painterly = turn * towards > 0 || std::abs(towards) > 155;
    const bool skin = hueOf(shade) > 30 && hueOf(shade) < 70 && vividness < 0.21;
    const double explained =
        painterly && !skin ? std::min(turnFromBlackToWhite * std::abs(shade.l - base.l), std::abs(towards))
                           : 0;
    return std::max(std::abs(turn) - explained, 0.0);
}

/// `around` is read only to grow or shrink, and has a border around the point.
TeamMark changed(TeamMark old, const TexelImage& around, Point p, MaskChange change, TeamMark mark)
{
    if (change == MaskChange::Fill || change == MaskChange::Clear)
        return change == MaskChange::Fill ? mark : TeamMark{};
    if (old.masked() && old.region != mark.region)
        return old;
    if (change == MaskChange::Invert)
        return {static_cast<std::uint8_t>(255 - old.coverage), mark.region};
    std::uint8_t coverage = old.coverage;
    for (const Point side : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
        const Texel next = around.at(p + side);
        const std::uint8_t there = next.mark.region == mark.region ? next.mark.coverage : 0;
        if (!next.clear())
            coverage = change == MaskChange::Grow ? std::max(coverage, there) : std::min(coverage, there);
    }
    return {coverage, mark.region};
}

} // namespace

std::int64_t maskColour(Draft& draft, const Swatch& colour, TeamMark mark)
{
    const SpritePtr sprite = draft.snapshot();
    const auto* index = sprite->indexed() ? std::get_if<PaletteIndex>(&colour) : nullptr;
    const Rgba wanted = sprite->colourOf(colour).opaque();
    const auto matches = [&](Rgba value) {
        const Texel texel{value, {}};
        return !texel.clear() &&
               (index ? PaletteIndex{texel.index()} == *index : sprite->colourOf(texel).opaque() == wanted);
    };

    std::int64_t found = 0;
    sprite->forEachChunk([&](CelPlace place, const TexelImage& chunk, Rect area) {
        const auto count = std::ranges::count_if(chunk.values(), matches);
        if (count > 0 && !sprite->locked(place.layer))
            draft.cel(place).update(area, [&](Texel old, Point) {
                return matches(old.value) ? withMark(old, mark, sprite->layers[place.layer]->clanGreys())
                                          : old;
            });
        found += count;
    });
    return found;
}

double HueRange::likeness(Rgba other) const
{
    if (std::ranges::count(except, other.opaque()) > 0)
        return 0;
    if (std::ranges::count(added, other.opaque()) > 0)
        return 1;
    constexpr double greyChroma = 0.025;
    const auto within = [&](double gap, double reach) {
        return soft && reach > 0 ? std::clamp(2 * (1.25 - gap / reach), 0.0, 1.0) : gap <= reach ? 1.0 : 0.0;
    };
    const Oklab wanted = toOklab(colour);
    const Oklab found = toOklab(other);
    const double wantedChroma = std::hypot(wanted.a, wanted.b);
    const double chroma = std::hypot(found.a, found.b);
    const double byLightness = within(std::abs(found.l - wanted.l), lightness / 100.0);
    if (wantedChroma < greyChroma)
        return byLightness * within(std::max(chroma - wantedChroma, 0.0), greyChroma * saturation / 50);

    const double vividness = chroma / std::max(found.l, 0.3);
    const double wantedVividness = wantedChroma / std::max(wanted.l, 0.3);
    const double unlike = 1 - std::min(vividness, wantedVividness) / std::max(vividness, wantedVividness);
    return chroma < greyChroma / 2 ? 0
                                   : byLightness * within(hueGap(wanted, found, vividness), tolerance) *
                                         within(unlike, saturation / 100.0);
}

std::int64_t maskHue(Draft& draft, CelRange range, const HueRange& hue, TeamMark mark)
{
    const SpritePtr sprite = draft.snapshot();
    TexelMap<double> known;
    std::int64_t found = 0;
    const std::vector<CelPlace> places = editableCels(*sprite, range);
    Steps steps(places.size());
    for (const CelPlace place : places) {
        steps.next();
        changeMarks(draft, *sprite, place, [&](Texel old, Point) {
            const double share =
                known.obtain({old.value, {}}, [&] { return hue.likeness(sprite->colourOf(old)); });
            found += share > 0 ? 1 : 0;
            return marked(old.mark, mark, share);
        });
    }
    return found;
}

Result<> maskDifferences(Draft& draft, const Sprite& other, Differences how, TeamMark mark)
{
    const SpritePtr sprite = draft.snapshot();
    if (other.size != sprite->size || other.frameCount() != sprite->frameCount())
        return fail(Message::tr("its frames are %1 of %2x%3, but the sprite's are %4 of %5x%6")
                        .arg(other.frameCount())
                        .arg(other.size.width)
                        .arg(other.size.height)
                        .arg(sprite->frameCount())
                        .arg(sprite->size.width)
                        .arg(sprite->size.height));

    bool any = false;
    Steps steps(sprite->frameCount());
    for (int frame = 0; frame < sprite->frameCount(); ++frame) {
        steps.next();
        const TexelImage ours = flatten(*sprite, frame);
        const TexelImage theirs = flatten(other, frame);
        for (const CelPlace place : editableCels(*sprite, {CelRange::all(*sprite).layers, {frame, frame}})) {
            changeMarks(draft, *sprite, place, [&](Texel old, Point p) {
                const Rgba x = sprite->colourOf(ours.at(p));
                const Rgba y = other.colourOf(theirs.at(p));
                const int gap = channelGap(x, y);
                // What lies hidden beneath other layers cannot be judged.
                if (gap <= how.tolerance || y.a == 0 || (old.value != ours.at(p).value && old.value.a == 255))
                    return old.mark;
                any = true;
                // A shadow differs by less than a lit part, though it is as much the team's.
                const double whole = 0.5 * std::max({x.r, x.g, x.b, y.r, y.g, y.b});
                return marked(old.mark, mark, how.soft ? std::min(gap / whole, 1.0) : 1);
            });
        }
    }
    return any ? Result<>() : fail(Message::tr("it has the same colours as the sprite"));
}

void carryMask(Draft& draft, CelRange range)
{
    Steps steps(range.frames.count() - 1);
    for (int frame = range.frames.first + 1; frame <= range.frames.last; ++frame) {
        steps.next();
        const SpritePtr sprite = draft.snapshot();
        for (const CelPlace place : editableCels(*sprite, {range.layers, {frame, frame}})) {
            // The first frame is the artist's own work, and still knows the parts that later ones hide.
            std::vector<CelPtr> cels{sprite->cel({place.layer, range.frames.first})};
            if (frame > range.frames.first + 1)
                cels.push_back(sprite->cel({place.layer, frame - 1}));
            std::erase(cels, nullptr);
            if (cels.empty() || std::ranges::count(cels, sprite->cel(place)) > 0)
                continue;
            Rect area = sprite->cel(place)->usedArea();
            for (const CelPtr& cel : cels)
                area = area.united(cel->usedArea());
            std::vector<TexelImage> sources(cels.size());
            std::ranges::transform(cels, sources.begin(), [&](const CelPtr& cel) { return cel->read(area); });
            const TexelImage carried = withCarriedMask(*sprite, sources, sprite->cel(place)->read(area));
            changeMarks(draft, *sprite, place,
                        [&](Texel, Point p) { return carried.at(p - area.origin()).mark; });
        }
    }
}

void changeMask(Draft& draft, CelRange range, MaskChange change, TeamMark mark)
{
    const SpritePtr sprite = draft.snapshot();
    const bool spreads = change == MaskChange::Grow || change == MaskChange::Shrink;
    const std::vector<CelPlace> places = editableCels(*sprite, range);
    Steps steps(places.size());
    for (const CelPlace place : places) {
        steps.next();
        Rect read;
        TexelImage around;
        changeMarks(draft, *sprite, place, [&](Texel old, Point p) {
            // The texels come a chunk at a time.
            if (spreads && !read.grown(-1).contains(p)) {
                const ChunkGrid grid{sprite->size};
                read = grid.area(grid.indexAt(p)).grown(1);
                around = sprite->cel(place)->read(read);
            }
            return changed(old.mark, around, p - read.origin(), change, mark);
        });
    }
}

} // namespace tabard
