#include "core/surface/convert.h"

#include "core/surface/kernels/kernels.h"

namespace tabard {
namespace {

bool sameMeaning(const SurfaceView& a, const SurfaceView& b)
{
    return a.format == b.format && (!a.format.indexed() || !a.palette || !b.palette ||
                                    a.palette == b.palette || *a.palette == *b.palette);
}

void copyRows(kernels::Job job)
{
    job.size.width *= job.targetBytes;
    job.targetBytes = 1;
    // The C library copies long rows fastest, but its call costs more than a sprite's row.
    constexpr int longRow = 1024;
    if (job.size.width < longRow) {
        kernels::copy(job);
        return;
    }
    for (int y = 0; y < job.size.height; ++y)
        std::memcpy(job.target.start + y * job.target.pitch, job.source.start + y * job.source.pitch,
                    job.size.width);
}

std::array<Pixel, 256> tableFor(const MutableView& target, const Palette& palette)
{
    std::array<Pixel, 256> table{};
    if (target.format.indexed()) {
        PaletteMatcher matcher(*target.palette);
        for (int index = 0; index < Palette::capacity; ++index)
            table[index] = matcher.nearest(palette[index]);
        return table;
    }
    // Converting the palette as a one-row picture is much quicker than packing entry by entry.
    std::array<std::uint8_t, sizeof table> packed{};
    const MutableView row{packed.data(), {Palette::capacity, 1}, 0, target.format};
    convert(row, viewOf(palette.entries(), row.size));
    for (int index = 0; index < Palette::capacity; ++index) {
        std::memcpy(&table[index], row.address({index, 0}), sizeof(Pixel));
        table[index] &= ~Pixel{0} >> (32 - target.format.bitsPerPixel());
    }
    return table;
}

void matchColours(const MutableView& target, const SurfaceView& source)
{
    PaletteMatcher matcher(*target.palette);
    std::vector<Rgba> colours(source.size.width);
    for (int y = 0; y < source.size.height; ++y) {
        const SurfaceView row = source.part({0, y, source.size.width, 1});
        convert(mutableViewOf(colours, row.size), row);
        std::ranges::transform(colours, target.row(y), [&](Rgba colour) { return matcher.nearest(colour); });
    }
}

} // namespace

void convert(const MutableView& target, const SurfaceView& source)
{
    kernels::require(target.size == source.size, "tabard::convert: the sizes differ");
    const auto job = kernels::clip(target, source, nullptr, {}, Flip::None);
    if (!job)
        return;
    if (sameMeaning(target, source)) {
        copyRows(*job);
        return;
    }
    kernels::require((!source.format.indexed() || source.palette) &&
                         (!target.format.indexed() || target.palette),
                     "tabard::convert: a palette is missing");
    if (source.format.indexed())
        kernels::lookUp(*job, tableFor(target, *source.palette));
    else if (target.format.indexed())
        matchColours(target, source);
    else
        kernels::convert(*job, {source.format, target.format});
}

Surface converted(const SurfaceView& source, const PixelFormat& format, RowLayout layout)
{
    Surface result(source.size, format, layout);
    if (format.indexed() && source.palette)
        result.setPalette(*source.palette);
    convert(result.view(), source);
    return result;
}

} // namespace tabard
