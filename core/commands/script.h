#pragma once

#include "core/commands/verbs.h"

namespace tabard {

/// Runs the console's commands, one a line, with paths that start at the script's folder. It stops at the
/// first that fails, and names its line; what earlier lines wrote stays.
Result<Report> runScript(const Path& file);

} // namespace tabard
