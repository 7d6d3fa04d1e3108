// Expanding indices through a table. Gathers are slower than this scalar loop.
#include "core/surface/kernels/kernels.h"

namespace tabard::kernels {
namespace {

template <int Bytes>
void lookUpRows(const Job job, const Pixel* table)
{
    for (int y = 0; y < job.size.height; ++y) {
        const std::uint8_t* from = job.source.start + y * job.source.pitch;
        std::uint8_t* to = job.target.start + y * job.target.pitch;
#pragma GCC unroll 8
        for (std::ptrdiff_t x = 0; x < job.size.width; ++x)
            std::memcpy(to + x * Bytes, &table[from[x]], Bytes);
    }
}

} // namespace

void lookUp(const Job& job, const std::array<Pixel, 256>& table)
{
    constexpr std::array byTarget{lookUpRows<1>, lookUpRows<2>, lookUpRows<3>, lookUpRows<4>};
    byTarget[job.targetBytes - 1](job, table.data());
}

} // namespace tabard::kernels
