#pragma once

#include "core/model/message.h"
#include "core/model/scene.h"
#include "core/model/tile_map.h"

#include <deque>

namespace tabard {

/// What a document holds: one of these.
struct Content {
    SpritePtr sprite;
    MapPtr map;
    DesignPtr design;

    friend bool operator==(const Content&, const Content&) = default;
};

/// Undo, as a list of the document's past values. The oldest are dropped to stay within a budget of
/// bytes, but the last step can always be undone.
class History {
public:
    static constexpr std::size_t usualBudget = std::size_t{512} << 20;

    explicit History(Content start, std::size_t budget = usualBudget);

    const Content& current() const { return states_[position_].content; }

    /// Adds a step and forgets any that were undone. Does nothing if it is the current one.
    void commit(Content content, Message label);

    /// The name of the step that undo() or redo() would act on; null if there is none.
    const Message* undoLabel() const { return position_ > 0 ? &states_[position_].label : nullptr; }
    const Message* redoLabel() const
    {
        return position_ + 1 < states_.size() ? &states_[position_ + 1].label : nullptr;
    }
    void undo();
    void redo();

    /// The states, oldest first, each named by the step that led to it.
    int count() const { return static_cast<int>(states_.size()); }
    int position() const { return static_cast<int>(position_); }
    const Message& label(int state) const { return states_[state].label; }
    void goTo(int state) { position_ = std::clamp(state, 0, count() - 1); }

    /// What the steps hold beyond the newest.
    std::size_t bytes() const { return bytes_; }

private:
    struct State {
        Content content;
        Message label;        ///< Of the step that led here.
        std::size_t cost = 0; ///< What the state before holds that this one does not.
    };

    std::deque<State> states_;
    std::size_t position_ = 0;
    std::size_t bytes_ = 0;
    std::size_t budget_;
};

} // namespace tabard
