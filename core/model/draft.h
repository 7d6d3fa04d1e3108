#pragma once

#include "core/model/cel_draft.h"
#include "core/model/sprite.h"

namespace tabard {

/// A sprite being edited. Each part is cloned when first asked for, so the sprite it started from
/// never changes, and dropping a draft is all it takes to abandon an edit.
///
/// References that it hands out last until the next call of snapshot() or current().
class Draft {
public:
    explicit Draft(SpritePtr start);
    explicit Draft(Sprite start);
    Draft(Draft&&) = default;
    Draft& operator=(Draft&&) = default;
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() = default;

    CelDraft& cel(CelPlace place);
    Layer& layer(int index);
    Palette& palette();
    Timeline& timeline();
    TeamSetup& teamSetup();

    /// For edits to the sprite's own members: `change` gets a copy with every edit so far.
    template <class Change>
    void reshape(const Change& change)
    {
        Sprite sprite = current();
        change(sprite);
        if (!sprite.sharesAllWith(*frozen_) || sprite.selection != frozen_->selection)
            frozen_ = std::make_shared<const Sprite>(std::move(sprite));
    }

    /// The sprite with every edit so far: the same pointer as before if they changed nothing.
    SpritePtr snapshot();
    /// The same, for reading in the middle of an operation.
    const Sprite& current() { return *snapshot(); }

private:
    SpritePtr frozen_;
    std::map<CelPlace, CelDraft> cels_;
    std::map<int, Layer> layers_;
    std::optional<Palette> palette_;
    std::optional<Timeline> timeline_;
    std::optional<TeamSetup> teamSetup_;
};

} // namespace tabard
