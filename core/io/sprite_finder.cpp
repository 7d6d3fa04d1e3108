#include "core/io/sprite_finder.h"

#include "core/model/limits.h"
#include "core/model/pixel_set.h"
#include "core/surface/blit.h"
#include <numeric>

namespace tabard {
namespace {

struct Blob {
    Rect bounds;
    Spans spans;
    std::int64_t pixels = 0;

    void add(Span span)
    {
        bounds = bounds.united(span.area());
        spans.push_back(span);
        pixels += span.right - span.left;
    }
};

/// The parts whose pixels touch, at corners too.
std::vector<Blob> blobsOf(const Spans& spans)
{
    std::vector<std::size_t> parent(spans.size());
    std::iota(parent.begin(), parent.end(), 0);
    const auto rootOf = [&](std::size_t n) {
        while (parent[n] != n)
            n = parent[n] = parent[parent[n]];
        return n;
    };
    for (std::size_t n = 0, above = 0; n < spans.size(); ++n) {
        while (std::pair(spans[above].y, spans[above].right) < std::pair(spans[n].y - 1, spans[n].left))
            ++above;
        for (std::size_t other = above; spans[other].y < spans[n].y && spans[other].left <= spans[n].right;
             ++other)
            parent[rootOf(other)] = rootOf(n);
    }
    std::vector<Blob> blobs;
    std::vector<std::size_t> numbers(spans.size());
    for (std::size_t n = 0; n < spans.size(); ++n) {
        std::size_t& number = numbers[rootOf(n)];
        if (number == 0) {
            blobs.emplace_back();
            number = blobs.size();
        }
        blobs[number - 1].add(spans[n]);
    }
    return blobs;
}

int gapBetween(Rect a, Rect b)
{
    return std::max({a.x - b.right(), b.x - a.right(), a.y - b.bottom(), b.y - a.bottom(), 0});
}

/// A part is loose if it is much smaller than the part that the typical pixel belongs to.
std::vector<Blob> withLoosePartsJoined(std::vector<Blob> blobs)
{
    std::ranges::sort(blobs, {}, [](const Blob& blob) { return std::pair(-blob.pixels, blob.spans[0]); });
    std::int64_t rest =
        std::accumulate(blobs.begin(), blobs.end(), std::int64_t{0},
                        [](std::int64_t sum, const Blob& blob) { return sum + blob.pixels; }) /
        2;
    const std::int64_t typical =
        std::ranges::find_if(blobs, [&](const Blob& blob) { return (rest -= blob.pixels) <= 0; })->pixels;
    const auto loose =
        std::ranges::find_if(blobs, [&](const Blob& blob) { return 6 * blob.pixels < typical; });
    std::vector<Rect> bodies;
    std::ranges::transform(blobs.begin(), loose, std::back_inserter(bodies), &Blob::bounds);
    for (auto part = loose; part != blobs.end(); ++part) {
        const auto nearest =
            std::ranges::min_element(bodies, {}, [&](Rect body) { return gapBetween(body, part->bounds); });
        for (const Span span : part->spans)
            blobs[nearest - bodies.begin()].add(span);
    }
    blobs.erase(loose, blobs.end());
    return blobs;
}

/// A sprite is in a row if its middle is above the foot of the row's first.
std::vector<std::vector<Blob>> rowsOf(std::vector<Blob> blobs)
{
    const auto middle = [](const Blob& blob) { return blob.bounds.y + blob.bounds.height / 2; };
    std::ranges::sort(blobs, {}, [&](const Blob& blob) { return std::pair(middle(blob), blob.spans[0]); });
    std::vector<std::vector<Blob>> rows;
    for (Blob& blob : blobs) {
        if (rows.empty() || middle(blob) >= rows.back().front().bounds.bottom())
            rows.emplace_back();
        rows.back().push_back(std::move(blob));
    }
    for (std::vector<Blob>& row : rows)
        std::ranges::sort(row, {}, [](const Blob& blob) { return std::pair(blob.bounds.x, blob.spans[0]); });
    return rows;
}

} // namespace

Result<RegularSheet> gatherSprites(const Picture& picture, std::optional<Rgba> key)
{
    const SurfaceView view = picture.view();
    std::optional<Pixel> ground;
    const PixelSet drawn = pixelsWhere(Rect::of(view.size), [&, unwanted = keyIn(view, key)](Point p) {
        const Rgba colour = view.colourAt(p);
        const bool clear = colour.a == 0 || colour.opaque() == unwanted;
        ground = clear && !ground ? view.at(p) : ground;
        return !clear;
    });
    if (drawn.empty() || !ground)
        return fail(Message::tr("no sprites stand out; is the colour key right?"));
    std::vector<Blob> blobs = blobsOf(drawn.spans());
    if (const auto fits = limits::checkFrames(std::ssize(blobs)); !fits)
        return fail(fits);

    const std::vector<std::vector<Blob>> rows = rowsOf(withLoosePartsJoined(std::move(blobs)));
    Size cell;
    std::ptrdiff_t columns = 0;
    for (const std::vector<Blob>& row : rows) {
        columns = std::max(columns, std::ssize(row));
        for (const Blob& blob : row)
            cell = {std::max(cell.width, blob.bounds.width), std::max(cell.height, blob.bounds.height)};
    }
    if (const auto fits = limits::checkImage(columns * cell.width, std::ssize(rows) * cell.height); !fits)
        return fail(fits);

    const Slicing slicing{cell, {}, {}};
    Picture sheet{
        Surface({static_cast<int>(columns) * cell.width, static_cast<int>(rows.size()) * cell.height},
                view.format),
        picture.texts};
    if (view.palette)
        sheet.setPalette(*view.palette);
    fill(sheet.view(), ground.value_or(0));
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            const Rect from = rows[y][x].bounds;
            const Point shift = slicing.cellAt({x, y}).origin() +
                                Point{(cell.width - from.width) / 2, cell.height - from.height} -
                                from.origin();
            for (const Span span : rows[y][x].spans)
                blit(sheet.view(), view.part(span.area()), span.area().origin() + shift);
        }
    }
    return RegularSheet{std::make_shared<const Picture>(std::move(sheet)), slicing};
}

} // namespace tabard
