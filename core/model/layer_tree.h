#pragma once

#include "core/model/layer.h"
#include "core/model/limits.h"

#include <algorithm>

// Sprites and maps list their layers bottom first, with a group's members just before it and one level
// deeper.

namespace tabard {

template <class L>
using LayerList = std::vector<std::shared_ptr<const L>>;

/// The first of the layers that are inside this one, which run up to it; itself if there are none.
template <class L>
int firstMemberOf(const LayerList<L>& layers, int layer)
{
    int first = layer;
    while (first > 0 && layers[first - 1]->depth > layers[layer]->depth)
        --first;
    return first;
}

/// Calls `visit` for the layer and then for each group around it.
template <class L, class Visit>
void forEachAround(const LayerList<L>& layers, int layer, const Visit& visit)
{
    for (int depth = layers[layer]->depth; depth >= 0; ++layer) {
        if (layers[layer]->depth == depth) {
            visit(*layers[layer]);
            --depth;
        }
    }
}

template <class L>
bool isHidden(const LayerList<L>& layers, int layer)
{
    bool hidden = false;
    forEachAround(layers, layer, [&](const L& each) { hidden = hidden || !each.visible; });
    return hidden;
}

template <class L>
bool isLocked(const LayerList<L>& layers, int layer)
{
    bool locked = false;
    forEachAround(layers, layer, [&](const L& each) { locked = locked || each.locked; });
    return locked;
}

template <class L>
Result<> checkLayers(const LayerList<L>& layers)
{
    if (std::ssize(layers) > limits::layers ||
        std::ranges::any_of(layers, [](const auto& layer) { return layer->depth > limits::groupDepth; }))
        return fail(Message::tr("the limit is %1 layers, in groups %2 deep")
                        .arg(limits::layers)
                        .arg(limits::groupDepth));
    if (layers.empty())
        return fail(Message::tr("there must be at least one layer"));
    return {};
}

template <class L>
void deepen(LayerList<L>& layers, int first, int last, int by)
{
    for (int index = first; index <= last; ++index) {
        L layer = *layers[index];
        layer.depth += by;
        layers[index] = std::make_shared<const L>(std::move(layer));
    }
}

/// Puts it just above layer `last`, at the depth of `layer`. A group takes in those two and all between.
template <class L>
int insertLayer(LayerList<L>& layers, int layer, int last, L added)
{
    added.depth = layers[layer]->depth;
    if (added.group())
        deepen(layers, firstMemberOf(layers, layer), last, 1);
    layers.insert(layers.begin() + last + 1, std::make_shared<const L>(std::move(added)));
    return last + 1;
}

/// One place up or down, which may be into or out of a group. Returns its new number.
template <class L>
int stepLayer(LayerList<L>& layers, int layer, bool up)
{
    const int first = firstMemberOf(layers, layer);
    const int depth = layers[layer]->depth;
    const int neighbour = up ? layer + 1 : first - 1;
    const auto next = neighbour >= 0 && neighbour < std::ssize(layers) ? layers[neighbour] : nullptr;
    if (up && next && next->depth > depth) { // Into the bottom of the group above.
        deepen(layers, first, layer, 1);
    } else if (up && next) { // Over a sibling, or out over its own group.
        deepen(layers, first, layer, next->depth - depth);
        std::rotate(layers.begin() + first, layers.begin() + neighbour, layers.begin() + neighbour + 1);
        ++layer;
    } else if (!up && next && next->depth == depth) { // Under a sibling, or into it if it is a group.
        deepen(layers, first, layer, next->group() ? 1 : 0);
        std::rotate(layers.begin() + neighbour, layers.begin() + first, layers.begin() + layer + 1);
        --layer;
    } else if (!up && depth > 0) { // Out of the bottom of its group.
        deepen(layers, first, layer, -1);
    }
    return layer;
}

/// Step by step until it has that number, or as near as it can.
template <class L>
void stepLayerTo(LayerList<L>& layers, int layer, int to)
{
    const bool up = to > layer;
    for (LayerList<L> before; before != layers && (up ? layer < to : layer > to);) {
        before = layers;
        layer = stepLayer(layers, layer, up);
    }
}

} // namespace tabard
