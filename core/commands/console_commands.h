#pragma once

#include "core/commands/console.h"

namespace tabard {

using Words = std::span<const std::string>;

struct ConsoleCommand {
    std::string_view name;
    /// A word in brackets may be left out, and one with dots repeated. Completion goes by these words.
    std::string_view usage;
    Message help;
    /// It gets as many words as its usage allows.
    Result<Reply> (*run)(Session&, Words);
};

std::span<const ConsoleCommand> consoleCommands();

} // namespace tabard
