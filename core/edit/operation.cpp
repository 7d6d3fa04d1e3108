#include "core/edit/operation.h"

#include "core/model/diff.h"
#include "core/model/limits.h"
#include "core/render/region_fit.h"

namespace tabard {
namespace {

std::span<const Chunk::MaskedColour> maskedColours(const CelPtr& cel, int chunk)
{
    return cel && cel->chunks[chunk] ? cel->chunks[chunk]->maskedColours
                                     : std::span<const Chunk::MaskedColour>();
}

/// A fitted ramp of an indexed sprite lists every entry that is masked.
bool recoloursRamps(const Sprite& before, const Sprite& after)
{
    return before.transparentIndex != after.transparentIndex ||
           std::ranges::any_of(before.teamSetup->regions, [&](const Region& region) {
               return std::ranges::any_of(region.ramp, [&](const Swatch& step) {
                   return before.colourOf(step) != after.colourOf(step);
               });
           });
}

bool changesMaskedArt(const Sprite& before, const Sprite& after, const SpriteDiff& changes)
{
    bool found = changes.structure || (changes.recoloured && recoloursRamps(before, after));
    for (const SpriteDiff::CelChange& change : changes.cels) {
        ChunkGrid{after.size}.forEachIn(change.area, [&](int chunk) {
            found = found || !std::ranges::equal(maskedColours(before.cel(change.place), chunk),
                                                 maskedColours(after.cel(change.place), chunk));
        });
    }
    return found;
}

Result<SpritePtr> complete(const Sprite& before, Draft& draft)
{
    if (changesMaskedArt(before, draft.current(), diff(before, draft.current())))
        fitRegions(draft);
    const Sprite& after = draft.current();
    const auto mostBytes = static_cast<std::int64_t>(after.size.area() * sizeof(Texel)) * after.frameCount() *
                           after.layerCount();
    return limits::checkDecodedBytes(mostBytes <= limits::decodedBytes ? mostBytes : after.texelBytes())
        .map([&] { return draft.snapshot(); });
}

} // namespace

Result<SpritePtr> perform(const SpritePtr& sprite, const Operation& operation)
{
    return withinMemory([&] {
        Draft draft(sprite);
        return operation(draft).and_then([&] { return complete(*sprite, draft); });
    });
}

} // namespace tabard
