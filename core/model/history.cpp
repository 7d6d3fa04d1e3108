#include "core/model/history.h"

#include "core/model/diff.h"
#include "core/model/map_diff.h"

#include <utility>

namespace tabard {

History::History(Content start, std::size_t budget) : budget_(budget)
{
    states_.push_back({std::move(start), Message::tr("Open")});
}

void History::commit(Content content, Message label)
{
    if (content == current())
        return;
    for (; redoLabel(); states_.pop_back())
        bytes_ -= states_.back().cost;

    const auto* scene = std::get_if<Scene>(current().design.get());
    const std::size_t cost = content.design
                                 ? sizeof(Design) + (scene ? scene->items.size() * sizeof(SceneItem) : 0)
                             : content.map ? bytesNotShared(*current().map, *content.map)
                                           : bytesNotShared(*current().sprite, *content.sprite);
    states_.push_back({std::move(content), std::move(label), cost});
    bytes_ += cost;
    while (bytes_ > budget_ && states_.size() > 2) {
        states_.pop_front();
        bytes_ -= std::exchange(states_.front().cost, 0);
    }
    position_ = states_.size() - 1;
}

void History::undo()
{
    if (undoLabel())
        --position_;
}

void History::redo()
{
    if (redoLabel())
        ++position_;
}

} // namespace tabard
