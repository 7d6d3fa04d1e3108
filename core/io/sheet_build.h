#pragma once

#include "core/io/sheet_export.h"

#include <set>

namespace tabard {

/// buildExport() for one strip or grid.
Result<Export> buildSheets(const SpritePtr& sprite, const ExportSettings& settings);

/// A name as part of a file's: safe on every system, and unlike those before it.
std::string suffixFor(const std::string& name, std::set<std::string>& taken);

} // namespace tabard
