#include "core/surface/prepared_sprite.h"

#include "core/surface/convert.h"
#include "core/surface/kernels/kernels.h"

#include <memory_resource>
#include <ranges>

namespace tabard {
namespace {

using kernels::Pieces;

/// Cuts the runs of pixels that pass `test` into pieces for a target of that depth, filled from `pixels`.
template <class Test>
Pieces cut(const SurfaceView& pixels, int targetBytes, const Test& test)
{
    const auto log2 = [](int value) {
        return static_cast<int>(std::bit_width(static_cast<unsigned>(value))) - 1;
    };
    std::array<std::vector<Pieces::Place>, Pieces::lengths> byLength;
    for (int y = 0; y < pixels.size.height; ++y) {
        const auto add = [&](int power, int x) {
            byLength[power].push_back({static_cast<std::uint16_t>(x), static_cast<std::uint16_t>(y)});
        };
        for (int x = 0, end = 0; x < pixels.size.width; x = ++end) {
            while (end < pixels.size.width && test(Point{end, y}))
                ++end;
            if (end == x)
                continue;
            const int power = log2(std::min(end - x, Pieces::mostBytes / targetBytes));
            for (; x + (1 << power) <= end; x += 1 << power)
                add(power, x);
            if (const int last = log2(end - x - 1) + 1; x < end)
                add(last, end - (1 << last));
        }
    }
    Pieces pieces;
    for (int power = Pieces::lengths - 1; power >= 0; --power) {
        pieces.counts[power] = static_cast<std::uint32_t>(byLength[power].size());
        for (const Pieces::Place place : byLength[power]) {
            pieces.places.push_back(place);
            pieces.pixels.insert(pieces.pixels.end(), pixels.address({place.x, place.y}),
                                 pixels.address({place.x + (1 << power), place.y}));
        }
    }
    return pieces;
}

bool fitsPieces(Size size)
{
    return std::max(size.width, size.height) <= UINT16_MAX;
}

} // namespace

PreparedSprite::PreparedSprite(SurfaceView art, const PixelFormat& target, Flip flip,
                               const kernels::Key& clear)
    : target_(target), size_(art.size)
{
    const auto blank = [&](int y) {
        return std::ranges::all_of(std::views::iota(0, art.size.width),
                                   [&](int x) { return (art.at({x, y}) & clear.bits) == clear.value; });
    };
    int top = 0;
    int bottom = art.size.height;
    while (top < bottom && blank(top))
        ++top;
    while (top < bottom && blank(bottom - 1))
        --bottom;
    top_ = flip == Flip::Vertical || flip == Flip::Both ? art.size.height - bottom : top;
    memory_ = Surface({art.size.width, bottom - top}, art.format);
    art_ = memory_.view();
    art.palette = nullptr;
    blit(memory_.view(), art, {0, -top_}, flip);
}

PreparedSprite PreparedSprite::keyed(const SurfaceView& art, Pixel key, Flip flip)
{
    const kernels::Key clear = kernels::Key::of(art.format, key);
    PreparedSprite sprite(art, art.format, flip, clear);
    sprite.key_ = clear.value;
    // With a clear pixel's unused bits zeroed, the kernel can compare a pixel whole.
    const MutableView own = sprite.memory_.view();
    forEachPoint(own.size, [&](Point p, std::size_t) {
        if ((own.at(p) & clear.bits) == clear.value)
            own.set(p, clear.value);
    });
    if (!fitsPieces(art.size))
        return sprite;
    const int bytes = art.format.bytesPerPixel();
    sprite.opaque_ = cut(own, bytes, [&](Point p) { return own.at(p) != clear.value; });
    // A piece takes about as long as a vector of the plain blit, or 0.3 of that at 24 bits.
    sprite.piecesWinUpTo_ =
        own.size.area() * bytes * 10 / (sprite.opaque_.places.size() * (bytes == 3 ? 3 : 10) + 1);
    return sprite;
}

PreparedSprite PreparedSprite::blended(const SurfaceView& art, const PixelFormat& target, Flip flip)
{
    kernels::require(kernels::blends(art.format, target), "tabard::PreparedSprite: unsuitable formats");
    // Blending is quickest where the channels lie as the target's do.
    const PixelFormat& layout =
        target.masks()[0] == formats::abgr8888.masks()[0] ? formats::abgr8888 : formats::argb8888;
    PreparedSprite sprite(converted(art, layout).view(), target, flip,
                          {layout.masks()[PixelFormat::alphaChannel], 0});
    if (!fitsPieces(art.size))
        return sprite;
    const SurfaceView own = sprite.art_;
    const auto alphaAt = [&](Point p) { return own.address(p)[PixelFormat::alphaChannel]; };
    const int bytes = target.bytesPerPixel();
    sprite.opaque_ = cut(converted(own, target).view(), bytes, [&](Point p) { return alphaAt(p) == 255; });
    sprite.translucent_ = cut(own, bytes, [&](Point p) { return alphaAt(p) != 0 && alphaAt(p) != 255; });
    // Moving a piece takes about a fifth of the time of blending a vector. A translucent one moves twice.
    const std::size_t moves = sprite.opaque_.places.size() + 2 * sprite.translucent_.places.size();
    const std::size_t skipped = sprite.memory_.bytes().size() -
                                std::min(sprite.translucent_.pixels.size(), sprite.memory_.bytes().size());
    sprite.piecesWinUpTo_ = skipped * 10 / (moves * 2 + 1);
    return sprite;
}

void PreparedSprite::draw(const MutableView& target, Point at) const
{
    kernels::require(target.format == target_, "tabard::PreparedSprite: the target has another format");
    if (at.y >= target.size.height)
        return;
    at.y += top_;
    const Rect area = Rect::at(at, art_.size).intersected(Rect::of(target.size));
    // Every piece is looked at, however few show.
    if (kernels::vectorBytes() > piecesWinUpTo_ || 4 * area.size().area() <= art_.size.area())
        drawPlainly(target, at);
    else
        drawPieces(target, at, area);
}

void PreparedSprite::drawPlainly(const MutableView& target, Point at) const
{
    const auto job = kernels::clip(target, art_, nullptr, at, Flip::None);
    if (job && key_)
        kernels::exactlyKeyed(*job, *key_);
    else if (job)
        kernels::alpha(*job, {art_.format, target_});
}

void PreparedSprite::drawPieces(const MutableView& target, Point at, Rect shown) const
{
    const kernels::PieceJob job{{target.address(shown.origin()), target.pitch},
                                shown.translated(Point{} - at),
                                shown.size() != art_.size,
                                target_.bytesPerPixel()};
    kernels::scatter(job, opaque_, opaque_.pixels.data());
    if (translucent_.places.empty())
        return;

    // What lies under the translucent pieces is gathered into one row, which is blended as any other.
    const auto count = static_cast<int>(translucent_.pixels.size() / sizeof(Pixel));
    alignas(64) std::array<std::byte, 16384> stack; // NOLINT(cppcoreguidelines-pro-type-member-init)
    std::pmr::monotonic_buffer_resource memory(stack.data(), stack.size());
    auto* row =
        static_cast<std::uint8_t*>(memory.allocate(static_cast<std::size_t>(count) * job.targetBytes, 64));
    if (job.clipped)
        std::memset(row, 0, static_cast<std::size_t>(count) * job.targetBytes);
    kernels::gather(job, translucent_, row);
    kernels::alpha({{row}, {translucent_.pixels.data()}, {}, {count, 1}, job.targetBytes},
                   {art_.format, target_});
    kernels::scatter(job, translucent_, row);
}

} // namespace tabard
