#pragma once

#include "core/model/assets.h"
#include "core/model/result.h"

#include <functional>

namespace tabard {

// Edits to a copy of a scene or a texture. Items are given by number, and must exist.

using DesignOperation = std::function<Result<>(Design&)>;

/// The same pointer as before if nothing changed. The result is refused if it could not be saved.
Result<DesignPtr> perform(const DesignPtr& design, const DesignOperation& operation);

/// Sets a value of the item, or else of the document, from text in which paths start at `folder`. What names
/// an item that is renamed follows it.
Result<> setValue(Design& design, std::optional<int> item, std::string_view id, std::string_view text,
                  const Path& folder);

/// What a file becomes when it is dropped at that place: a block, a background or an actor.
Result<SceneItem> itemFor(const Scene& scene, const Path& file, const Assets::Asset& asset, Point at);
/// One of that kind, where it can be seen.
SceneItem newItem(const Scene& scene, std::size_t kind);
/// Under a name that is free: a background behind the actors, and anything else in front. Returns its number.
int addItem(Scene& scene, SceneItem item);
/// What named it then names nothing.
void removeItem(Scene& scene, int item);
void moveItem(Scene& scene, int item, int to);
/// Of a block, a viewport, a clip rectangle or a crowd's area; null for the others.
Size* extentOf(SceneItem& item);

/// A crowd that fills the world gets an area of that size, which can be moved and resized.
void giveArea(const Scene& scene, SceneItem& item);

} // namespace tabard
