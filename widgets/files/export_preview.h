#pragma once

#include "core/io/sheet_export.h"

#include <QImage>

// Pictures of an export, for any thread. Each holds only as much as makes one of reasonable size.

namespace tabard {

/// The sheets one above another. Frames that the file tells apart are laid side by side.
QImage pictureOfFiles(const std::vector<Sheet>& sheets, PictureType type);

/// The first frame read back from the files, and drawn for the first few teams by the game's rule. Null for
/// plain strips, atlases and split exports.
QImage pictureInGame(const Export& built, const Sprite& sprite, const ExportSettings& settings);

} // namespace tabard
