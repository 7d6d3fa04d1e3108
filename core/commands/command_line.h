#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace tabard {

/// All of tabard-cli. `arguments` leaves out the program's name. Returns the exit status: 0 done,
/// 1 failed, 2 wrong usage.
int runCommandLine(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& err);

} // namespace tabard
