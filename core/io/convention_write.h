#pragma once

#include "core/io/sheet_export.h"

namespace tabard {

/// The part of buildExport() for the kinds that hasFixedFormat(), before scaling. Art that is previewed with
/// another rule than the game's is repainted for it. `grid` is columns and rows.
Result<Export> writeConvention(const Sprite& sprite, const ExportSettings& settings, FrameRange frames,
                               Size grid);

} // namespace tabard
