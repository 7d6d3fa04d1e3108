#pragma once

#include <functional>
#include <iosfwd>
#include <stop_token>
#include <string>
#include <vector>

namespace tabard {

struct Console {
    /// Someone is watching the error stream, so progress may be drawn on it.
    bool interactive = false;
    /// Called once by a verb that would rather finish what it is writing than be killed.
    std::function<std::stop_token()> catchInterrupt;
};

/// All of tabard-cli. `arguments` leaves out the program's name. Returns the exit status: 0 done,
/// 1 failed, 2 wrong usage.
int runCommandLine(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& err,
                   const Console& console = {});

} // namespace tabard
