#include "core/model/draft.h"

namespace tabard {
namespace {

template <class Part>
Part& cloneOnce(std::optional<Part>& clone, const std::shared_ptr<const Part>& original)
{
    return clone ? *clone : clone.emplace(*original);
}

template <class Part>
bool adopt(std::shared_ptr<const Part>& into, std::optional<Part>& clone)
{
    const bool changed = clone && *clone != *into;
    if (changed)
        into = std::make_shared<const Part>(std::move(*clone));
    clone.reset();
    return changed;
}

bool same(const Layer& a, const Layer& b)
{
    bool sameCels = true;
    a.cels.forEachDifference(b.cels, [&](int) { sameCels = false; });
    return sameCels && a.style() == b.style() && a.links == b.links;
}

} // namespace

Draft::Draft(SpritePtr start) : frozen_(std::move(start)) {}

Draft::Draft(Sprite start) : frozen_(std::make_shared<const Sprite>(std::move(start))) {}

CelDraft& Draft::cel(CelPlace place)
{
    return cels_.try_emplace(place, frozen_->size, layer(place.layer).cels[place.frame]).first->second;
}

Layer& Draft::layer(int index)
{
    return layers_.try_emplace(index, *frozen_->layers.at(index)).first->second;
}

Palette& Draft::palette()
{
    return cloneOnce(palette_, frozen_->palette);
}

Timeline& Draft::timeline()
{
    return cloneOnce(timeline_, frozen_->timeline);
}

TeamSetup& Draft::teamSetup()
{
    return cloneOnce(teamSetup_, frozen_->teamSetup);
}

SpritePtr Draft::snapshot()
{
    if (cels_.empty() && layers_.empty() && !palette_ && !timeline_ && !teamSetup_)
        return frozen_;
    for (auto& [place, cel] : cels_)
        if (const CelPtr frozen = cel.freeze(); frozen != frozen_->cel(place))
            layer(place.layer).setCel(place.frame, frozen);
    cels_.clear();

    Sprite sprite = *frozen_;
    bool changed = adopt(sprite.palette, palette_);
    changed |= adopt(sprite.timeline, timeline_);
    changed |= adopt(sprite.teamSetup, teamSetup_);
    for (auto& [index, edited] : layers_) {
        if (!same(edited, *sprite.layers[index])) {
            sprite.layers[index] = std::make_shared<const Layer>(std::move(edited));
            changed = true;
        }
    }
    layers_.clear();

    if (changed)
        frozen_ = std::make_shared<const Sprite>(std::move(sprite));
    return frozen_;
}

} // namespace tabard
