#include "core/edit/layer_operations.h"

#include "core/model/layer_tree.h"
#include "core/model/limits.h"
#include "core/model/task.h"
#include "core/render/flatten.h"

#include <set>

namespace tabard {
namespace {

using Layers = std::vector<std::shared_ptr<const Layer>>;

Result<> setLayers(Draft& draft, Layers layers)
{
    return checkLayers(layers).map(
        [&] { draft.reshape([&](Sprite& sprite) { sprite.layers = std::move(layers); }); });
}

/// Calls `visit(layer)` for the layers of the block that have cels and are not locked.
template <class Visit>
void forEachUnlocked(Draft& draft, CelRange range, const Visit& visit)
{
    const SpritePtr sprite = draft.snapshot();
    for (int layer = sprite->firstMemberOf(range.layers.first); layer <= range.layers.last; ++layer)
        if (!sprite->layers[layer]->group() && !sprite->locked(layer))
            visit(draft.layer(layer));
}

void unlink(Layer& layer, FrameRange frames)
{
    std::erase_if(layer.links, [&](const auto& link) { return frames.contains(link.first); });
}

} // namespace

std::vector<CelPlace> editableCels(const Sprite& sprite, CelRange range)
{
    std::vector<CelPlace> places;
    for (int layer = sprite.firstMemberOf(range.layers.first); layer <= range.layers.last; ++layer) {
        const auto& links = sprite.layers[layer]->links;
        std::set<int> seen;
        for (int frame = range.frames.first; frame <= range.frames.last && !sprite.locked(layer); ++frame)
            if (const auto link = links.find(frame);
                sprite.cel({layer, frame}) && (link == links.end() || seen.insert(link->second).second))
                places.push_back({layer, frame});
    }
    return places;
}

Result<> checkPaintable(const Sprite& sprite, int layer)
{
    if (sprite.layers[layer]->group())
        return fail(Message::tr("a group has no pixels; choose a layer in it"));
    if (sprite.locked(layer))
        return fail(Message::tr("this layer is locked; click its padlock in the timeline to change it"));
    if (sprite.hidden(layer))
        return fail(Message::tr("this layer is hidden; click its eye in the timeline to paint on it"));
    return {};
}

Result<int> addLayer(Draft& draft, int layer, const std::string& name, LayerKind kind)
{
    const Sprite& sprite = draft.current();
    const int last = sprite.greysOver(layer).value_or(layer);
    Layers layers = sprite.layers;
    insertLayer(layers, layer, last, Layer::styled({name, true, kind}));
    return setLayers(draft, std::move(layers)).map([&] { return last + 1; });
}

Result<int> duplicateLayer(Draft& draft, int layer)
{
    const Sprite& sprite = draft.current();
    const int first = sprite.firstMemberOf(layer);
    const int end = sprite.greysOver(layer).value_or(layer) + 1;
    Layers layers = sprite.layers;
    layers.insert(layers.begin() + end, sprite.layers.begin() + first, sprite.layers.begin() + end);
    return setLayers(draft, std::move(layers)).map([&] { return layer + end - first; });
}

Result<> removeLayer(Draft& draft, int layer)
{
    Layers layers = draft.current().layers;
    layers.erase(layers.begin() + draft.current().firstMemberOf(layer), layers.begin() + layer + 1);
    return setLayers(draft, std::move(layers));
}

int moveLayer(Draft& draft, int layer, bool up)
{
    Layers layers = draft.current().layers;
    const int moved = stepLayer(layers, layer, up);
    return setLayers(draft, std::move(layers)) ? moved : layer;
}

Result<> moveLayerTo(Draft& draft, int layer, int to)
{
    Layers layers = draft.current().layers;
    stepLayerTo(layers, layer, to);
    return setLayers(draft, std::move(layers));
}

void setLayerStyle(Draft& draft, int layer, LayerStyle style)
{
    LayerStyle& old = draft.layer(layer);
    style.collapsed = style.collapsed && old.group();
    style.depth = old.depth;
    style.kind = old.group() || style.group() ? old.kind : style.kind;
    old = std::move(style);
}

namespace {

/// Links the frames in which each of the layers is linked or blank.
std::map<int, int> commonLinks(std::span<const std::shared_ptr<const Layer>> layers, int frames)
{
    constexpr int blank = -1;
    std::map<std::vector<int>, int> numbers;
    std::map<int, int> links;
    for (int frame = 0; frame < frames; ++frame) {
        std::vector<int> parts;
        for (const auto& layer : layers) {
            if (const auto link = layer->links.find(frame); link != layer->links.end())
                parts.push_back(link->second);
            else if (!layer->cels[frame])
                parts.push_back(blank);
        }
        if (parts.size() == layers.size() && std::ranges::max(parts) != blank)
            links[frame] = numbers.try_emplace(parts, static_cast<int>(numbers.size())).first->second;
    }
    return links;
}

} // namespace

Result<> mergeLayer(Draft& draft, int layer)
{
    const SpritePtr sprite = draft.snapshot();
    const bool group = sprite->layers[layer]->group();
    const int first = group ? sprite->firstMemberOf(layer) : layer - 1;
    if (!group && (first < 0 || sprite->layers[first]->depth != sprite->layers[layer]->depth ||
                   sprite->layers[first]->group()))
        return fail(Message::tr("there is no layer below this one to merge with"));
    for (int index = first; index <= layer; ++index)
        if (sprite->locked(index) || !sprite->layers[index]->visible ||
            sprite->layers[index]->kind == LayerKind::Reference)
            return fail(Message::tr("hidden, locked and reference layers cannot be merged"));

    // The layer that stays keeps its opacity and mode, so they must not be worked into its pixels too.
    Sprite part = *sprite;
    part.layers.assign(sprite->layers.begin() + first, sprite->layers.begin() + layer + 1);
    auto& stays = group ? part.layers.back() : part.layers.front();
    Layer merged = Layer::styled(stays->style());
    merged.kind = LayerKind::Art;
    merged.links = commonLinks(part.layers, part.frameCount());
    stays =
        std::make_shared<const Layer>(Layer{{.kind = stays->kind, .depth = stays->depth}, stays->cels, {}});
    Steps steps(part.frameCount());
    for (int frame = 0; frame < part.frameCount(); ++frame) {
        steps.next();
        if (merged.cels[frame])
            continue;
        const Rect area = usedArea(part, frame);
        merged.setCel(frame,
                      makeCel(part.size, flatten(part, frame, area), Rect::of(area.size()), area.origin()));
    }
    Layers layers = sprite->layers;
    layers[first] = std::make_shared<const Layer>(std::move(merged));
    layers.erase(layers.begin() + first + 1, layers.begin() + layer + 1);
    return setLayers(draft, std::move(layers));
}

int linkOf(Layer& layer, int frame)
{
    if (const auto link = layer.links.find(frame); link != layer.links.end())
        return link->second;
    int unused = 0;
    for (const auto& link : layer.links)
        unused = std::max(unused, link.second + 1);
    return layer.links[frame] = unused;
}

void linkCels(Draft& draft, CelRange range)
{
    forEachUnlocked(draft, range, [&](Layer& layer) {
        int source = range.frames.first;
        while (source < range.frames.last && !layer.cels[source])
            ++source;
        const CelPtr cel = layer.cels[source];
        const int link = linkOf(layer, source);
        for (int frame = range.frames.first; frame <= range.frames.last; ++frame) {
            layer.links[frame] = link;
            layer.cels.set(frame, cel);
        }
    });
}

void unlinkCels(Draft& draft, CelRange range)
{
    forEachUnlocked(draft, range, [&](Layer& layer) { unlink(layer, range.frames); });
}

void clearCels(Draft& draft, CelRange range)
{
    forEachUnlocked(draft, range, [&](Layer& layer) {
        unlink(layer, range.frames);
        for (int frame = range.frames.first; frame <= range.frames.last; ++frame)
            layer.cels.set(frame, nullptr);
    });
}

Result<> moveCels(Draft& draft, CelRange range, CelPlace by, bool copy)
{
    const SpritePtr sprite = draft.snapshot();
    const FrameRange landed{range.frames.first + by.frame, range.frames.last + by.frame};
    const CelRange all = CelRange::all(*sprite);
    for (int layer = range.layers.first; layer <= range.layers.last; ++layer) {
        const int to = layer + by.layer;
        if (!all.contains({to, landed.first}) || !all.contains({to, landed.last}) || sprite->locked(to) ||
            (!copy && sprite->locked(layer)) || sprite->layers[to]->group() != sprite->layers[layer]->group())
            return fail(Message::tr("these cels cannot go there"));
    }
    for (int layer = range.layers.first; layer <= range.layers.last && !copy; ++layer) {
        unlink(draft.layer(layer), range.frames);
        for (int frame = range.frames.first; frame <= range.frames.last; ++frame)
            draft.layer(layer).cels.set(frame, nullptr);
    }
    for (int layer = range.layers.first; layer <= range.layers.last; ++layer) {
        Layer& target = draft.layer(layer + by.layer);
        unlink(target, landed);
        for (int frame = range.frames.first; frame <= range.frames.last; ++frame) {
            const auto& links = sprite->layers[layer]->links;
            target.cels.set(frame + by.frame, sprite->cel({layer, frame}));
            if (const auto link = links.find(frame); link != links.end() && by.layer == 0 && !copy)
                target.links[frame + by.frame] = link->second;
        }
    }
    return {};
}

} // namespace tabard
