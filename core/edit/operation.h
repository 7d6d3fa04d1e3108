#pragma once

#include "core/model/draft.h"
#include "core/model/result.h"

namespace tabard {

using Operation = std::function<Result<>(Draft&)>;

/// An edit that cannot fail returns nothing.
template <class Edit>
Operation asOperation(Edit change)
{
    return [change = std::move(change)](Draft& draft) -> Result<> {
        if constexpr (std::is_void_v<decltype(change(draft))>) {
            change(draft);
            return {};
        } else {
            return change(draft);
        }
    };
}

/// How the window and the command line make every edit. Afterwards the fitted regions follow the art
/// again, and the result is refused if it could not be saved. A request to stop ends it soon, with an error.
Result<SpritePtr> perform(const SpritePtr& sprite, const Operation& operation,
                          const std::stop_token& stop = {});

} // namespace tabard
