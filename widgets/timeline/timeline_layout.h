#pragma once

#include "core/edit/layer_operations.h"
#include "core/model/layer_tree.h"
#include "core/model/tile_map.h"

#include <QRect>

#include <numeric>

namespace tabard {

/// Where the timeline's parts lie in its view. Names stay at the left and tags and numbers at the top,
/// while the cels scroll under them.
struct TimelineLayout {
    static constexpr int usualNameWidth = 168;
    static constexpr int iconWidth = 22;

    static constexpr int indent = 24;
    static constexpr int tagHeight = 18;
    static constexpr int numberHeight = 17;
    static constexpr int mostLanes = 4;

    TimelineLayout(const Sprite& sprite, QPoint scrolled)
        : frames(sprite.frameCount()), scroll(scrolled), cellSide(sprite.layerCount() > 1 ? 37 : 53)
    {
        listRows(sprite.layers);
        stackTags(sprite.timeline->tags);
    }
    /// A map has no frames, so its layers' names take the whole width.
    TimelineLayout(const TileMap& map, QPoint scrolled, int width)
        : frames(0), scroll(scrolled), nameWidth(width), cellSide(26), headerHeight(0)
    {
        listRows(map.layers);
    }

    template <class L>
    void listRows(const LayerList<L>& layers)
    {
        for (int layer = static_cast<int>(layers.size()) - 1; layer >= 0; --layer) {
            rows.push_back(layer);
            if (layers[layer]->collapsed)
                layer = firstMemberOf(layers, layer);
        }
    }

    int frames;
    QPoint scroll;
    int nameWidth = usualNameWidth;
    /// The layer in each row, from the top. Members of a collapsed group have none.
    std::vector<int> rows;
    int cellSide;
    struct PlacedTag {
        FrameRange frames;
        int lane = 0;
    };
    /// By the tag's number.
    std::vector<PlacedTag> tags;
    int headerHeight = tagHeight + numberHeight;

    /// Tags that overlap go in lanes, the longer above.
    void stackTags(const std::vector<Tag>& all)
    {
        std::vector<int> order(all.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, {},
                          [&](int n) { return std::tuple(all[n].frames.first, -all[n].frames.last, n); });
        std::array<int, mostLanes> freeFrom{};
        tags.resize(all.size());
        for (const int n : order) {
            int lane = 0;
            while (lane < mostLanes - 1 && freeFrom[lane] > all[n].frames.first)
                ++lane;
            freeFrom[lane] = all[n].frames.last + 1;
            tags[n] = {all[n].frames, lane};
            headerHeight = std::max(headerHeight, (lane + 1) * tagHeight + numberHeight);
        }
    }

    int rowCount() const { return static_cast<int>(rows.size()); }
    QSize contentSize() const
    {
        return {nameWidth + frames * cellSide, headerHeight + rowCount() * cellSide};
    }

    int leftOf(int frame) const { return nameWidth + frame * cellSide - scroll.x(); }
    /// A layer with no row is in its group's.
    int topOf(int layer) const
    {
        const auto row =
            static_cast<int>(std::ranges::upper_bound(rows, layer, std::greater()) - rows.begin()) - 1;
        return headerHeight + row * cellSide - scroll.y();
    }

    QRect cel(CelPlace place) const { return {leftOf(place.frame), topOf(place.layer), cellSide, cellSide}; }
    QRect block(CelRange range) const
    {
        return cel({range.layers.first, range.frames.first}) | cel({range.layers.last, range.frames.last});
    }
    QRect number(int frame) const
    {
        return {leftOf(frame), headerHeight - numberHeight, cellSide, numberHeight};
    }
    QRect tag(int index) const
    {
        const auto [range, lane] = tags[index];
        return {leftOf(range.first), lane * tagHeight, range.count() * cellSide, tagHeight};
    }
    std::optional<int> tagAt(QPoint position) const
    {
        for (int index = static_cast<int>(tags.size()) - 1; index >= 0 && position.x() >= nameWidth; --index)
            if (tag(index).contains(position))
                return index;
        return std::nullopt;
    }
    QRect name(int layer) const { return {0, topOf(layer), nameWidth, cellSide}; }
    /// A layer's eye is icon 0, its padlock 1, and a group's arrow 2.
    QRect icon(int layer, int number, int depth = 0) const
    {
        return {4 + number * iconWidth + std::min(depth, 2) * indent + std::clamp(depth - 2, 0, 4) * 4,
                topOf(layer), iconWidth, cellSide};
    }

    /// Whether that is on the left or right edge of these cels or of their numbers, by which they are
    /// dragged.
    bool grips(CelRange range, QPoint position) const
    {
        constexpr int grip = 7;
        const QRect cels = block(range);
        const QRect area =
            position.y() < headerHeight ? number(range.frames.first) | number(range.frames.last) : cels;
        return position.x() >= nameWidth && area.contains(position) &&
               !area.adjusted(grip, 0, -grip, 0).contains(position);
    }

    /// The nearest frame and layer.
    CelPlace placeAt(QPoint position) const
    {
        return {rows[std::clamp((position.y() + scroll.y() - headerHeight) / cellSide, 0, rowCount() - 1)],
                std::clamp((position.x() + scroll.x() - nameWidth) / cellSide, 0, std::max(frames - 1, 0))};
    }
};

} // namespace tabard
