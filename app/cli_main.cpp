#include "core/commands/command_line.h"

#include <csignal>
#include <iostream>
#include <thread>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace {

/// The first Ctrl+C asks to stop, and a second kills.
std::stop_token catchInterrupt()
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    const std::stop_source source;
    std::thread([signals, source] {
        int caught = 0;
        sigwait(&signals, &caught);
        std::stop_source(source).request_stop();
        sigwait(&signals, &caught);
        std::_Exit(1);
    }).detach();
    return source.get_token();
}

} // namespace

int main(int argc, char** argv)
{
    // Past a limit on file size, fail and clean up rather than die.
    std::signal(SIGXFSZ, SIG_IGN);
#ifdef __GLIBC__
    // Freed pictures are used again, rather than being given back to the system and faulted in anew.
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 256 << 20);
#endif
    return tabard::runCommandLine({argv + 1, argv + argc}, std::cout, std::cerr,
                                  {isatty(STDERR_FILENO) != 0, catchInterrupt});
}
