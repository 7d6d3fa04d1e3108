// The kernel that draws all the layers of a map's cell at once.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/surface/kernels/tiles.cpp"
#include <hwy/foreach_target.h>

#include "core/surface/kernels/pixels-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tabard::kernels::HWY_NAMESPACE {
namespace {

/// A keyed tile, by where it lies from the job's source.
struct Overlay {
    std::ptrdiff_t offset = 0;
    Pixel key = 0;
};

/// The job's source, or else the target, under `Count` keyed tiles.
template <int Count, bool OverTarget>
struct Stack {
    template <class C>
    struct Kernel {
        std::array<Overlay, Count> overlays;

        HWY_INLINE explicit Kernel(const Overlay* bottomFirst)
        {
            std::copy_n(bottomFirst, Count, overlays.begin());
        }
        HWY_INLINE auto operator()(const C& at) const
        {
            auto pixels = OverTarget ? at.target() : at.source();
            for (const Overlay& overlay : overlays) {
                const auto above = at.template read<C::targetBytes>(at.sourceRow + overlay.offset);
                pixels =
                    hn::IfThenElse(hn::Eq(above, broadcast(typename C::D(), overlay.key)), pixels, above);
            }
            return pixels;
        }
    };
};

/// `Width` is the job's, if it is known: the usual tiles get loops that are unrolled.
template <int Bytes, int Width, int Count, bool OverTarget>
HWY_INLINE void drawStack(Job job, const Overlay* overlays)
{
    if constexpr (Width > 0)
        job.size.width = Width;
    runFitted<Stack<Count, OverTarget>::template Kernel, Bytes, false, hn::ScalableTag<LaneFor<Bytes>>>(
        job, overlays);
}

template <int Bytes, int Width>
HWY_INLINE void drawCell(const Job& job, bool based, const Overlay* overlays, int count)
{
    const int fused = based ? std::min(count, 2) : 0;
    if (based && fused == 0)
        drawStack<Bytes, Width, 0, false>(job, overlays);
    else if (fused == 1)
        drawStack<Bytes, Width, 1, false>(job, overlays);
    else if (fused == 2)
        drawStack<Bytes, Width, 2, false>(job, overlays);
    for (int n = fused; n < count; ++n)
        drawStack<Bytes, Width, 1, true>(job, overlays + n);
}

template <int Bytes>
HWY_NOINLINE void drawAnyCell(const Job& job, bool based, const Overlay* overlays, int count)
{
    drawCell<Bytes, 0>(job, based, overlays, count);
}

/// One row of cells. `job` has its first pixel and its height, and `skipped` rows of each tile lie above it.
template <int Bytes, int Width>
void drawRow(const Tiles& tiles, Job job, std::size_t rowStart, int skipped, std::vector<Overlay>& stack)
{
    const int width = tiles.bank->tileSize().width;
    const std::span entries = tiles.bank->entries();
    const std::span layers = tiles.map.layers;
    const std::uint8_t* const pixels = tiles.bank->pixels() + skipped * job.source.pitch;
    Overlay* const top = stack.data() + stack.size();
    const int columns = tiles.map.size.width;
    int column = floorDivided(tiles.scroll.x, width);
    int inset = wrappedIn(tiles.scroll.x, width);
    column = tiles.wraps ? wrappedIn(column, columns) : column;
    for (int left = tiles.target.size.width; left > 0; inset = 0) {
        job.size.width = std::min(width - inset, left);
        Overlay* bottom = top;
        const TileBank::Entry* base = nullptr;
        for (std::size_t layer = column >= 0 && column < columns ? layers.size() : 0; layer > 0 && !base;
             --layer) {
            const TileBank::Number number = layers[layer - 1][rowStart + column];
            require(number < entries.size(), "tabard::drawTiles: no such tile");
            const TileBank::Entry& entry = entries[number];
            base = entry.opaque ? &entry : nullptr;
            bottom[-1] = {entry.offset, entry.key};
            bottom -= number != 0 && !entry.opaque ? 1 : 0;
        }
        const std::ptrdiff_t start = base ? base->offset : 0;
        for (Overlay* overlay = bottom; overlay != top; ++overlay)
            overlay->offset -= start;
        job.source.start = pixels + start + inset * Bytes;
        if (Width > 0 && job.size.width == Width)
            drawCell<Bytes, Width>(job, base != nullptr, bottom, static_cast<int>(top - bottom));
        else
            drawAnyCell<Bytes>(job, base != nullptr, bottom, static_cast<int>(top - bottom));
        job.target.start += job.size.width * Bytes;
        left -= job.size.width;
        column = tiles.wraps && column + 1 == columns ? 0 : column + 1;
    }
}

template <int Bytes>
void drawAtDepth(const Tiles& tiles)
{
    const Size tile = tiles.bank->tileSize();
    const auto draw = tile.width == 16   ? drawRow<Bytes, 16>
                      : tile.width == 32 ? drawRow<Bytes, 32>
                                         : drawRow<Bytes, 0>;
    std::vector<Overlay> stack(tiles.map.layers.size());
    int row = floorDivided(tiles.scroll.y, tile.height);
    for (int y = 0, skipped = wrappedIn(tiles.scroll.y, tile.height); y < tiles.target.size.height;
         ++row, skipped = 0) {
        const int height = std::min(tile.height - skipped, tiles.target.size.height - y);
        row = tiles.wraps ? wrappedIn(row, tiles.map.size.height) : row;
        if (row >= 0 && row < tiles.map.size.height)
            draw(tiles,
                 {{tiles.target.row(y), tiles.target.pitch},
                  {nullptr, std::ptrdiff_t{tile.width} * Bytes},
                  {},
                  {0, height},
                  Bytes},
                 static_cast<std::size_t>(row) * tiles.map.size.width, skipped, stack);
        y += height;
    }
}

void runTiles(const Tiles& tiles)
{
    constexpr std::array byDepth{drawAtDepth<1>, drawAtDepth<2>, drawAtDepth<3>, drawAtDepth<4>};
    byDepth[tiles.target.format.bytesPerPixel() - 1](tiles);
}

} // namespace
} // namespace tabard::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tabard::kernels {

void tiles(const Tiles& tiles)
{
    TABARD_DISPATCH(runTiles, tiles);
}

} // namespace tabard::kernels
#endif
