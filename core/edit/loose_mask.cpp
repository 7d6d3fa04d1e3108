#include "core/edit/loose_mask.h"

#include "core/model/texel_map.h"

#include <set>

namespace tabard {
namespace {

/// Whether `same` holds for each pair of chunks that are not one and the same.
template <class Same>
bool everyChunk(const Sprite& a, const Sprite& b, const Same& same)
{
    bool all = true;
    for (int layer = 0; layer < a.layerCount(); ++layer) {
        a.layers[layer]->cels.forEachDifference(b.layers[layer]->cels, [&](int frame) {
            const auto chunksOf = [&](const Sprite& s) {
                return s.cel({layer, frame}) ? s.cel({layer, frame})->chunks : SharedArray<Chunk>();
            };
            const SharedArray<Chunk> ours = chunksOf(a);
            const SharedArray<Chunk> theirs = chunksOf(b);
            ours.forEachDifference(theirs, [&](int index) {
                all = all && ours[index] && theirs[index] && same(*ours[index], *theirs[index]);
            });
        });
    }
    return all;
}

/// It is saved, so it must not change.
LooseMask::Fingerprint fingerprintOf(const Cel& cel)
{
    LooseMask::Fingerprint bands{};
    cel.chunks.forEach([&](int index, const Chunk& chunk) {
        const Rect area = cel.grid.area(index);
        forEachPoint(area.size(), [&](Point p, std::size_t i) {
            const auto place =
                static_cast<std::uint32_t>(area.y + p.y) << 16 | static_cast<std::uint32_t>(area.x + p.x);
            if (!chunk[i].clear())
                bands[p.y % bands.size()] +=
                    ((chunk[i].value.bits() ^ place * 0x85EBCA6BU) * 0x9E3779B1U) >> 16;
        });
    });
    return bands;
}

int likeness(const LooseMask::Fingerprint& a, const LooseMask::Fingerprint& b)
{
    int alike = 0;
    for (std::size_t n = 0; n < a.size(); ++n)
        alike += a[n] != 0 && a[n] == b[n] ? 1 : 0;
    return alike;
}

/// Calls `visit(place, point, before, after)` for each texel that is drawn.
template <class Visit>
void forEachDrawn(const Sprite& bare, const Sprite& masked, const Visit& visit)
{
    masked.forEachChunk([&](CelPlace place, const Chunk& chunk, Rect area) {
        const Cel& cel = *bare.cel(place);
        const Chunk& old = *cel.chunks[cel.grid.indexAt(area.origin())];
        forEachPoint(area.size(), [&](Point p, std::size_t i) {
            if (!chunk[i].clear())
                visit(place, area.origin() + p, old[i], chunk[i]);
        });
    });
}

/// By unmasked texel.
using ColourMarks = TexelMap<std::optional<TeamMark>>;

ColourMarks commonMarks(const Sprite& bare, const Sprite& masked)
{
    TexelTally changed;
    TexelTally unchanged;
    forEachDrawn(bare, masked, [&](CelPlace, Point, Texel before, Texel after) {
        ++(before == after ? unchanged[{after.value, {}}] : changed[after]);
    });
    ColourMarks marks;
    for (const auto& [texel, count] : changed.entries()) {
        if (std::int64_t& most = unchanged[{texel.value, {}}]; count > most) {
            most = count;
            marks[{texel.value, {}}] = texel.mark;
        }
    }
    return marks;
}

/// An entry keeps its mark when the palette is reordered, and when its colour is changed.
Texel texelFor(const Sprite& sprite, const LooseMask::Colour& entry)
{
    if (!sprite.indexed())
        return {entry.colour, {}};
    const bool inPlace = entry.index && (*sprite.palette)[*entry.index] == entry.colour;
    const auto found = inPlace ? entry.index : sprite.palette->find(entry.colour);
    return found ? Texel::ofIndex(*found) : entry.index ? Texel::ofIndex(*entry.index) : Texel{};
}

/// Exceptions go to the cel that is most like theirs, and of equals to the one in their own place.
std::map<CelPlace, const LooseMask::Exceptions*> matchCels(const Sprite& sprite, const LooseMask& mask)
{
    std::map<CelPlace, LooseMask::Fingerprint> free;
    for (int layer = 0; layer < sprite.layerCount() && !mask.cels.empty(); ++layer)
        sprite.layers[layer]->cels.forEach(
            [&](int frame, const Cel& cel) { free[{layer, frame}] = fingerprintOf(cel); });
    std::map<CelPlace, const LooseMask::Exceptions*> matched;
    std::vector<const LooseMask::Exceptions*> left;
    for (const LooseMask::Exceptions& cel : mask.cels) {
        if (const auto here = free.find(cel.place); here != free.end() && here->second == cel.art) {
            matched[cel.place] = &cel;
            free.erase(here);
        } else {
            left.push_back(&cel);
        }
    }
    // Those that only moved go first, so that none is taken by one that is merely like it.
    for (const bool exactly : {true, false}) {
        std::erase_if(left, [&](const LooseMask::Exceptions* cel) {
            const auto best = std::ranges::max_element(free, {}, [&](const auto& entry) {
                return std::tuple(entry.second == cel->art, likeness(entry.second, cel->art),
                                  entry.first == cel->place);
            });
            if (best == free.end() ||
                (exactly ? best->second != cel->art
                         : likeness(best->second, cel->art) == 0 && best->first != cel->place))
                return false;
            matched[best->first] = cel;
            free.erase(best);
            return true;
        });
    }
    return matched;
}

} // namespace

bool sameArt(const Sprite& a, const Sprite& b)
{
    const auto sameLayer = [](const auto& x, const auto& y) {
        return x->style() == y->style() &&
               std::ranges::equal(x->links, y->links, [](auto p, auto q) { return p.first == q.first; });
    };
    return a.size == b.size && a.mode == b.mode && *a.palette == *b.palette &&
           a.transparentIndex == b.transparentIndex && a.colourKey == b.colourKey &&
           *a.timeline == *b.timeline && a.cycles == b.cycles && *a.texts == *b.texts &&
           std::ranges::equal(a.layers, b.layers, sameLayer) &&
           everyChunk(a, b, [](const Chunk& x, const Chunk& y) {
               return std::ranges::equal(x.values(), y.values());
           });
}

bool sameMask(const Sprite& a, const Sprite& b)
{
    return everyChunk(a, b, [](const TexelImage& x, const TexelImage& y) { return x == y; });
}

LooseMask liftMask(const Sprite& bare, const Sprite& masked)
{
    ColourMarks marks = commonMarks(bare, masked);
    LooseMask mask;
    TexelMap<int> numbers;
    const auto numberOf = [&](Texel art) {
        return numbers.obtain(art, [&] {
            mask.colours.push_back({masked.colourOf(art),
                                    masked.indexed() ? std::optional(art.index()) : std::nullopt,
                                    marks[art]});
            return static_cast<int>(mask.colours.size()) - 1;
        });
    };
    forEachDrawn(bare, masked, [&](CelPlace place, Point p, Texel before, Texel after) {
        const Texel art{after.value, {}};
        const std::optional<TeamMark> common = marks[art];
        if (!common && before == after)
            return;
        const int colour = numberOf(art);
        if (common == after.mark)
            return;
        if (mask.cels.empty() || mask.cels.back().place != place)
            mask.cels.push_back({place, fingerprintOf(*masked.cel(place)), {}});
        std::vector<LooseMask::Run>& runs = mask.cels.back().runs;
        if (!runs.empty() && runs.back().start + Point{runs.back().length, 0} == p &&
            runs.back().colour == colour && runs.back().mark == after.mark)
            ++runs.back().length;
        else
            runs.push_back({p, 1, colour, after.mark});
    });
    return mask;
}

void applyMask(Draft& draft, const LooseMask& mask)
{
    if (mask.colours.empty())
        return;
    const SpritePtr sprite = draft.snapshot();
    std::vector<Texel> arts;
    ColourMarks marks;
    for (const LooseMask::Colour& entry : mask.colours)
        marks[arts.emplace_back(texelFor(*sprite, entry))] = entry.mark;
    sprite->forEachChunk([&](CelPlace place, const Chunk&, Rect area) {
        draft.cel(place).update(area, [&](Texel old, Point) {
            return old.clear() ? old : Texel{old.value, marks[{old.value, {}}].value_or(old.mark)};
        });
    });
    for (const auto& [place, cel] : matchCels(*sprite, mask))
        for (const LooseMask::Run& run : cel->runs)
            draft.cel(place).update(Rect::at(run.start, {run.length, 1}), [&](Texel old, Point) {
                return !old.clear() && old.value == arts[run.colour].value ? Texel{old.value, run.mark} : old;
            });
}

LooseMask withAbsentColours(LooseMask mask, const LooseMask& earlier, const Sprite& sprite)
{
    TexelMap<bool> present;
    forEachDrawn(sprite, sprite,
                 [&](CelPlace, Point, Texel texel, Texel) { present[{sprite.colourOf(texel), {}}] = true; });
    for (LooseMask::Colour entry : earlier.colours) {
        // Its entry may have another colour by now.
        entry.index.reset();
        if (entry.mark && !present[{entry.colour, {}}])
            mask.colours.push_back(entry);
    }
    return mask;
}

SpritePtr withoutMask(const SpritePtr& sprite)
{
    Draft draft(sprite);
    sprite->forEachChunk([&](CelPlace place, const Chunk& chunk, Rect area) {
        if (!chunk.marks().empty())
            draft.cel(place).update(area, [](Texel texel, Point) { return Texel{texel.value, {}}; });
    });
    return draft.snapshot();
}

} // namespace tabard
