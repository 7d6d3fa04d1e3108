// Expanding indices through a table. Gathers are slower than either way here.
#include "core/surface/kernels/kernels.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace tabard::kernels {
namespace {

using Table = std::array<Pixel, 256>;

/// Four indices are read at once, and two pixels written, since memory ports are what a core runs out of.
template <int Bytes>
void lookUpRows(const Job job, const Table& table)
{
    std::array<std::uint64_t, 256> first{};
    std::array<std::uint64_t, 256> second{};
    for (int n = 0; n < 256; ++n) {
        first[n] = table[n];
        second[n] = first[n] << 8 * Bytes;
    }
    for (int y = 0; y < job.size.height; ++y) {
        const std::uint8_t* from = job.source.start + y * job.source.pitch;
        std::uint8_t* to = job.target.start + y * job.target.pitch;
        std::ptrdiff_t x = 0;
        // Two pixels of three bytes are written as eight bytes, so another pixel has to follow.
#pragma GCC unroll 2
        for (; x + 4 < job.size.width; x += 4) {
            std::uint32_t indices = 0;
            std::memcpy(&indices, from + x, sizeof indices);
            const std::uint64_t left = first[indices & 0xFF] | second[indices >> 8 & 0xFF];
            const std::uint64_t right = first[indices >> 16 & 0xFF] | second[indices >> 24];
            std::memcpy(to + x * Bytes, &left, std::bit_ceil(2U * Bytes));
            std::memcpy(to + (x + 2) * Bytes, &right, std::bit_ceil(2U * Bytes));
        }
        for (; x < job.size.width; ++x)
            std::memcpy(to + x * Bytes, &table[from[x]], Bytes);
    }
}

#ifdef __x86_64__
// NOLINTBEGIN(portability-simd-intrinsics): Highway 1.0 has no look-up in more than 16 bytes
/// With AVX-512 VBMI, one byte of all 256 entries fits in four registers. Rows have at least 64 pixels.
[[gnu::target("avx512f,avx512bw,avx512vbmi")]] void lookUpInRegisters(const Job job, const Table& table)
{
    alignas(64) std::uint8_t planes[4][256];
    for (int n = 0; n < 4 * 256; ++n)
        planes[n % 4][n / 4] = static_cast<std::uint8_t>(table[n / 4] >> n % 4 * 8);
    __m512i quarters[4][4];
    std::memcpy(quarters, planes, sizeof planes);
    // Unpacking stays within blocks of 16 bytes, so the indices are first put where that will need them.
    const __m512i order = _mm512_set_epi32(15, 11, 7, 3, 14, 10, 6, 2, 13, 9, 5, 1, 12, 8, 4, 0);
    for (int y = 0; y < job.size.height; ++y) {
        for (int next = 0; next < job.size.width; next += 64) {
            const std::ptrdiff_t x = std::min(next, job.size.width - 64);
            const __m512i read = _mm512_loadu_si512(job.source.start + y * job.source.pitch + x);
            const __m512i indices = _mm512_permutex2var_epi32(read, order, read);
            const __mmask64 upper = _mm512_movepi8_mask(indices);
            __m512i bytes[4];
#pragma GCC unroll 4
            for (int n = 0; n < 4; ++n)
                bytes[n] = _mm512_mask_blend_epi8(
                    upper, _mm512_permutex2var_epi8(quarters[n][0], indices, quarters[n][1]),
                    _mm512_permutex2var_epi8(quarters[n][2], indices, quarters[n][3]));
            const __m512i low[2] = {_mm512_unpacklo_epi8(bytes[0], bytes[1]),
                                    _mm512_unpackhi_epi8(bytes[0], bytes[1])};
            const __m512i high[2] = {_mm512_unpacklo_epi8(bytes[2], bytes[3]),
                                     _mm512_unpackhi_epi8(bytes[2], bytes[3])};
            std::uint8_t* const to = job.target.start + y * job.target.pitch + 4 * x;
            _mm512_storeu_si512(to, _mm512_unpacklo_epi16(low[0], high[0]));
            _mm512_storeu_si512(to + 64, _mm512_unpackhi_epi16(low[0], high[0]));
            _mm512_storeu_si512(to + 128, _mm512_unpacklo_epi16(low[1], high[1]));
            _mm512_storeu_si512(to + 192, _mm512_unpackhi_epi16(low[1], high[1]));
        }
    }
}
// NOLINTEND(portability-simd-intrinsics)
#endif

} // namespace

void lookUp(const Job& job, const Table& table)
{
#ifdef __x86_64__
    if (job.targetBytes == 4 && job.size.width >= 64 && vectorBytes() == 64 &&
        __builtin_cpu_supports("avx512vbmi")) {
        lookUpInRegisters(job, table);
        return;
    }
#endif
    constexpr std::array byTarget{lookUpRows<1>, lookUpRows<2>, lookUpRows<3>, lookUpRows<4>};
    byTarget[job.targetBytes - 1](job, table);
}

} // namespace tabard::kernels
