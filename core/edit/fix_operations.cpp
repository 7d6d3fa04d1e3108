#include "core/edit/fix_operations.h"

#include "core/edit/ink.h"
#include "core/edit/layer_operations.h"
#include "core/edit/team_operations.h"
#include "core/render/repaint.h"

namespace tabard {
namespace {

/// Finds the values that stand for colours, and adds the entries that those need when it is done.
class Values {
public:
    explicit Values(const Sprite& sprite)
        : sprite_(sprite), palette_(*sprite.palette),
          spare_(sprite.indexed() ? sprite.unusedIndices() : std::vector<std::uint8_t>())
    {
    }

    Rgba of(Rgba colour)
    {
        if (!sprite_.indexed() || colour.a == 0)
            return sprite_.texelOf(colour).value;
        return known_.obtain({colour, {}}, [&] {
            std::optional<std::uint8_t> index = palette_.find(colour);
            if (!index || index == sprite_.transparentIndex) {
                if (spare_.empty())
                    return sprite_.texelOf(colour).value;
                index = spare_.front();
                palette_.set(*index, colour);
            }
            std::erase(spare_, *index);
            return Texel::ofIndex(*index).value;
        });
    }

    void finish(Draft& draft) const { draft.palette() = palette_; }

private:
    const Sprite& sprite_;
    Palette palette_;
    std::vector<std::uint8_t> spare_;
    TexelMap<Rgba> known_;
};

template <class Change>
void changeUnlocked(Draft& draft, const Sprite& sprite, const Change& change)
{
    for (const CelPlace place : editableCels(sprite, CelRange::all(sprite))) {
        for (const Rect part : sprite.cel(place)->usedParts())
            draft.cel(place).update(part, [&](Texel old, Point) { return old.clear() ? old : change(old); });
        draft.snapshot();
    }
}

void mend(Draft& draft, const fixes::SetPixels& fix)
{
    const SpritePtr sprite = draft.snapshot();
    const std::vector<bool> exported = sprite->exportedLayers();
    Values values(*sprite);
    for (const fixes::SetPixels::Change& change : fix.changes) {
        // From the top down to the first layer that hides the rest.
        for (int layer = sprite->layerCount() - 1; layer >= 0; --layer) {
            const Texel old = sprite->texelAt({layer, fix.frame}, change.at);
            const Layer& style = *sprite->layers[layer];
            if (!exported[layer] || old.clear() || style.blend != BlendMode::Normal)
                continue;
            if (sprite->locked(layer))
                break;
            const auto colour = change.colour;
            const Texel drawn = colour ? withArt(old, values.of(*colour)) : old;
            draft.cel({layer, fix.frame}).update(Rect::at(change.at, {1, 1}), [&](Texel, Point) {
                return withMark(drawn, change.mark, style.clanGreys());
            });
            if (old.value.a == 255 && style.opacity == 255)
                break;
        }
    }
    values.finish(draft);
}

void mend(Draft& draft, const fixes::ReplaceColour& fix)
{
    const SpritePtr sprite = draft.snapshot();
    Values values(*sprite);
    changeUnlocked(draft, *sprite, [&](Texel old) {
        return sprite->colourOf(old) == fix.from && old.mark.masked() == fix.masked
                   ? withArt(old, values.of(fix.to))
                   : old;
    });
    values.finish(draft);
}

void mend(Draft& draft, const fixes::RecolourTeam& fix)
{
    recolourTeam(draft, fix.team, fix.region, fix.colour);
    if (!fix.name.empty())
        draft.teamSetup().teams[fix.team].name = fix.name;
}

void mend(Draft& draft, fixes::Repaint /*fix*/)
{
    repaintForRule(draft);
}

} // namespace

void repaintForRule(Draft& draft)
{
    const SpritePtr sprite = draft.snapshot();
    Repainting repainting(*sprite, sprite->teamSetup->rule);
    Values values(*sprite);
    changeUnlocked(draft, *sprite, [&](Texel old) {
        const Rgba colour = repainting.colourOf(old);
        return colour == sprite->colourOf(old) ? old : withArt(old, values.of(colour));
    });
    values.finish(draft);
    if (draft.snapshot()->layers != sprite->layers)
        for (Region& region : draft.teamSetup().regions)
            region.fitted = true;
}

Result<> applyFix(Draft& draft, const Fix& fix)
{
    const SpritePtr before = draft.snapshot();
    std::visit([&](const auto& change) { mend(draft, change); }, fix.change);
    if (draft.snapshot() == before)
        return fail(Message::tr("those pixels are in a locked layer, or are a blend of several"));
    return {};
}

} // namespace tabard
