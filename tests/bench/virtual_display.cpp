#include "tests/bench/virtual_display.h"

#include <csignal>
#include <cstring>
#include <set>
#include <sys/prctl.h>

namespace tabard::bench {
namespace {

constexpr int width = 1920;
constexpr int height = 1080;

} // namespace

VirtualDisplay::VirtualDisplay() : screen_(folder_.filePath("Xvfb_screen0"))
{
    server_.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); });
    server_.start("Xvfb", {"-displayfd", "1", "-noreset", "-nolisten", "tcp", "-nocursor", "-fbdir",
                           folder_.path(), "-screen", "0", QString("%1x%2x24").arg(width).arg(height)});
    while (!server_.canReadLine() && server_.waitForReadyRead()) {
    }
    if (server_.canReadLine() && screen_.open(QFile::ReadOnly)) {
        name_ = ":" + server_.readLine().trimmed();
        bytes_ = screen_.map(0, screen_.size());
    }
}

VirtualDisplay::~VirtualDisplay()
{
    server_.terminate();
    server_.waitForFinished();
}

bool VirtualDisplay::painted()
{
    // The pixels are the end of the file. A window that has only been mapped is of one colour.
    const uchar* pixels = bytes_ + screen_.size() - qint64{4} * width * height;
    std::set<std::uint32_t> colours;
    for (int y = 0; y < height * 2 / 3; y += 13) {
        for (int x = 0; x < width * 2 / 3; x += 17) {
            std::uint32_t colour = 0;
            std::memcpy(&colour, pixels + std::ptrdiff_t{4} * (y * width + x), 3);
            colours.insert(colour);
        }
    }
    return colours.size() > 4;
}

} // namespace tabard::bench
