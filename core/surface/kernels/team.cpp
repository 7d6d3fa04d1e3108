// Kernels that recolour for a team as they copy.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/surface/kernels/team.cpp"
#include <hwy/foreach_target.h>

#include "core/surface/kernels/pixels-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tabard::kernels::HWY_NAMESPACE {
namespace {

template <class C>
struct ClanKernel {
    using D = typename C::D;
    KeyTest<D> key;
    hn::Vec<D> colourBits;
    hn::Vec<D> clanBits;

    HWY_INLINE explicit ClanKernel(const Clan& clan)
        : key(clan.key), colourBits(broadcast(D(), clan.colourBits)), clanBits(broadcast(D(), clan.clanBits))
    {
    }
    HWY_INLINE auto operator()(const C& at) const
    {
        const auto art = at.source();
        const auto grey = at.mask();
        const auto masked = hn::Ne(hn::And(grey, colourBits), hn::Zero(D()));
        return at.where(hn::Or(masked, key.drawn(art)), hn::IfThenElse(masked, hn::And(grey, clanBits), art));
    }
};

template <class C>
struct ShadesKernel {
    using D = typename C::D;
    KeyTest<D> key;
    const ShadeTable* table;
    int lastShade;

    HWY_INLINE explicit ShadesKernel(const Shades& shades)
        : key(shades.key), table(shades.table), lastShade(shades.table->shades())
    {
    }

    // A byte shuffle looks up 16 entries, so the table is read in banks of 16, one byte of the pixel at
    // a time. The upper bytes of each lane are zero, and so read as zero.
    template <int Byte = 0, class Indices>
    HWY_INLINE hn::Vec<D> readBank(int first, Indices indices) const
    {
        const auto entries = hn::LoadDup128(hn::DFromV<Indices>(), table->plane(Byte) + first);
        const auto low = hn::BitCast(D(), hn::TableLookupBytesOr0(entries, indices));
        if constexpr (Byte + 1 == C::targetBytes)
            return low;
        else
            return hn::Or(low, hn::ShiftLeft<8>(readBank<Byte + 1>(first, indices)));
    }

    HWY_INLINE hn::Vec<D> lookUp(hn::Vec<D> shades) const
    {
        if constexpr (lanesOf<D> == 1) {
            Pixel pixel = 0;
            for (int byte = 0; byte < C::targetBytes; ++byte)
                pixel |= Pixel{table->plane(byte)[hn::GetLane(shades)]} << 8 * byte;
            return broadcast(D(), pixel);
        } else {
            const hn::Repartition<std::uint8_t, D> bytes;
            const auto pastBank =
                hn::Set(bytes, 0x70); // Added to 16 or more, it sets the bit that reads as 0.
            auto indices = hn::BitCast(bytes, shades);
            auto pixels = readBank(0, hn::SaturatedAdd(indices, pastBank));
            for (int first = 16; HWY_UNLIKELY(first <= lastShade); first += 16) {
                indices = hn::Sub(indices, hn::Set(bytes, 16));
                pixels = hn::Or(pixels, readBank(first, hn::SaturatedAdd(indices, pastBank)));
            }
            return pixels;
        }
    }

    HWY_INLINE auto operator()(const C& at) const
    {
        const auto art = at.source();
        const auto shades = at.template mask<1>();
        const auto masked = hn::Ne(shades, hn::Zero(D()));
        return at.where(hn::Or(masked, key.drawn(art)), hn::IfThenElse(masked, lookUp(shades), art));
    }
};

template <class C>
struct RampKernel {
    using D = typename C::D;
    KeyTest<D> key;
    hn::Vec<D> first;
    hn::Vec<D> count;
    hn::Vec<D> to;

    HWY_INLINE explicit RampKernel(const Ramp& ramp)
        : key(ramp.key), first(broadcast(D(), ramp.shift.first)), count(broadcast(D(), ramp.shift.count)),
          to(broadcast(D(), ramp.shift.to))
    {
    }
    HWY_INLINE auto operator()(const C& at) const
    {
        const auto art = at.source();
        const auto step = hn::Sub(art, first);
        return at.where(key.drawn(art), hn::IfThenElse(hn::Lt(step, count), hn::Add(step, to), art));
    }
};

void runClan(const Job& job, const Clan& clan)
{
    run<ClanKernel>(job, clan);
}

void runShades(const Job& job, const Shades& shades)
{
    run<ShadesKernel>(job, shades);
}

void runRamp(const Job& job, const Ramp& ramp)
{
    runAtDepth<RampKernel, 1>(job, ramp);
}

} // namespace
} // namespace tabard::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tabard::kernels {

HWY_EXPORT(runClan);
HWY_EXPORT(runShades);
HWY_EXPORT(runRamp);

void clan(const Job& job, const Clan& clan)
{
    HWY_DYNAMIC_DISPATCH(runClan)(job, clan);
}

void shades(const Job& job, const Shades& shades)
{
    HWY_DYNAMIC_DISPATCH(runShades)(job, shades);
}

void ramp(const Job& job, const Ramp& ramp)
{
    HWY_DYNAMIC_DISPATCH(runRamp)(job, ramp);
}

} // namespace tabard::kernels
#endif
