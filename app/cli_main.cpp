#include "core/commands/command_line.h"

#include <csignal>
#include <iostream>
#include <unistd.h>

int main(int argc, char** argv)
{
    // Past a limit on file size, fail and clean up rather than die.
    std::signal(SIGXFSZ, SIG_IGN);
    return tabard::runCommandLine({argv + 1, argv + argc}, std::cout, std::cerr,
                                  {.interactive = isatty(STDERR_FILENO) != 0});
}
