#pragma once

#include "core/model/result.h"
#include "core/model/scene.h"

namespace tabard {

// Pictures that are made rather than drawn, as sprites whose pivot says where they are placed.

/// A team's colour by its name, or any colour; nothing if it is neither.
std::optional<Rgba> teamColourOf(const LoadedTexture& texture, const std::string& team);
/// With no `team`, in the texture's own. A `line` takes the place of the recipe's.
Result<GeneratedTexture> generate(const LoadedTexture& texture, Size size, const std::string& team,
                                  std::optional<Point> line = {});
/// The emblem is masked, and takes the teams' colours by the rule `multiply`.
Result<SpritePtr> bakeTexture(const LoadedTexture& texture, Size size, const std::string& layerName);

/// Of one frame in abgr8888, with a byte of team coverage for each pixel unless `mask` is empty.
SpritePtr spriteOfColours(const SurfaceView& colours, Point pivot, const SurfaceView& mask = {});
/// `font` is null for the built-in one.
Result<SpritePtr> spriteOfText(const items::Text& text, const Sprite* font);
/// What stands for a file that is missing: a red cross, in abgr8888.
Surface crossOf(Size size);

} // namespace tabard
