#include "core/surface/convert.h"
#include "tests/bench/screen.h"
#include "tests/support/reference.h"

#include <fmt/core.h>

namespace tabard::bench {
namespace {

/// Reads so many bytes and writes the whole screen: a copy, and then a fill or a search of the rest.
std::function<void()> moving(const std::shared_ptr<Screen>& screen, const std::shared_ptr<Surface>& source)
{
    return [screen, source] {
        const MutableView to = screen->pixels.view();
        const std::size_t written = screen->wanted.pitch();
        const std::size_t read =
            source ? source->size().area() * source->format().bytesPerPixel() / to.size.height : 0;
        for (int y = 0; y < to.size.height; ++y) {
            const std::uint8_t* from = source ? source->bytes().data() + y * read : to.pixels;
            for (std::size_t done = 0; done < read; done += written)
                std::memcpy(to.row(y), from + done, std::min(written, read - done));
            if (read < written)
                std::memset(to.row(y) + read, 0, written - read);
        }
    };
}

Contest conversion(const PixelFormat& from, const PixelFormat& to)
{
    const auto screen = std::make_shared<Screen>(to);
    const auto source = std::make_shared<Surface>(noise(screenSize, from, screenRows, 3));
    forEachPoint(screenSize, [&, art = source->view(), wanted = screen->wanted.view()](Point p, std::size_t) {
        // Peers would blend some of the others.
        if (from.hasAlpha())
            art.set(p, art.at(p) | from.masks()[PixelFormat::alphaChannel]);
        wanted.set(p, to.pack(art.colourAt(p)));
    });
    const MutableView target = screen->pixels.view();
    Contest contest = contestOn(
        screen, 1, [target, source] { convert(target, source->view()); },
        conversionPeers(target, source->view()));
    contest.copy = moving(screen, source);
    return contest;
}

Contest filling(const PixelFormat& format, std::optional<int> side)
{
    const auto screen = std::make_shared<Screen>(format);
    const Rgba colour = Rgba::hex(0xC86432);
    const Pixel value = format.pack(colour);
    std::vector<Rect> areas;
    for (const Placement& placed : side ? scatter(*side, 1) : std::vector<Placement>(1))
        areas.push_back(Rect::at(placed.at, side ? Size{*side, *side} : screenSize));
    for (const Rect area : areas)
        test::reference::draw(screen->wanted.view(), area.size(), area.origin(), Flip::None,
                              [&](Point, Pixel) { return value; });
    const MutableView target = screen->pixels.view();
    const auto ours = [target, areas, value] {
        for (const Rect area : areas)
            fill(target.part(area), value);
    };
    Contest contest =
        contestOn(screen, static_cast<int>(areas.size()), ours, fillPeers(target, areas, colour));
    contest.copy = side ? nullptr : moving(screen, nullptr);
    return contest;
}

Contest zooming(int factor)
{
    const auto screen = std::make_shared<Screen>(formats::xrgb8888);
    const auto source = std::make_shared<Surface>(
        noise({screenSize.width / factor, screenSize.height / factor}, formats::xrgb8888, {}, 4));
    forEachPoint(screenSize, [&](Point p, std::size_t) {
        screen->wanted.view().set(p, source->view().at({p.x / factor, p.y / factor}));
    });
    const MutableView target = screen->pixels.view();
    Contest contest = contestOn(
        screen, 1, [target, source, factor] { zoom(target, source->view(), factor); },
        zoomPeers(target, source->view()));
    contest.copy = moving(screen, source);
    return contest;
}

} // namespace

std::vector<Case> screenCases()
{
    using namespace formats;
    using enum Case::Kind;
    std::vector<Case> cases;
    const std::vector<std::tuple<PixelFormat, PixelFormat, Goal>> headlines{
        {rgb565, xrgb8888, {2.2, 2}}, {xrgb8888, rgb565, {2, 1.4}}, {index8, xrgb8888, {5, 1.1}},
        {rgb888, xrgb8888, {1}},      {xrgb8888, rgb888, {1}},      {rgb555, xrgb8888, {1}},
        {xrgb8888, bgr565, {1}},      {rgb565, rgb555, {1}}};
    // No peer finds the nearest entry of a palette.
    for (const auto& [fromName, from] : displayFormats) {
        for (const auto& [toName, to] : std::span(displayFormats).subspan(1)) {
            Case job{fmt::format("convert {} to {}", fromName, toName),
                     {1},
                     [from = from, to = to] { return conversion(from, to); },
                     Kernel};
            for (const auto& [source, target, goal] : headlines)
                if (source == from && target == to)
                    job = {job.name, goal, job.prepare, Headline};
            if (from != to)
                cases.push_back(job);
        }
    }
    for (const PixelFormat& format : {rgb565, rgb888, xrgb8888}) {
        const Case::Kind kind = format == rgb888 ? Kernel : Headline;
        cases.push_back({caseName("fill 32x32", format), {1}, [=] { return filling(format, 32); }, kind});
        cases.push_back(
            {caseName("fill screen", format), {1}, [=] { return filling(format, std::nullopt); }, kind});
    }
    for (const int factor : {2, 3, 4, 5, 6, 8})
        cases.push_back({caseName(fmt::format("zoom x{}", factor), xrgb8888),
                         {factor == 2 ? 1.0 : 5.0},
                         [=] { return zooming(factor); },
                         factor == 3 || factor == 4 || factor == 8 ? Headline : Kernel});
    return cases;
}

} // namespace tabard::bench
