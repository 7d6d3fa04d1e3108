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
    KeyTest<D> isKey;
    hn::Vec<D> colourBits;
    hn::Vec<D> clanBits;

    HWY_INLINE explicit ClanKernel(const Clan& clan)
        : isKey(clan.key), colourBits(broadcast(D(), clan.colourBits)),
          clanBits(broadcast(D(), clan.clanBits))
    {
    }
    HWY_INLINE auto operator()(const C& at) const
    {
        const auto art = at.source();
        const auto grey = at.mask();
        const auto plain = hn::Eq(hn::And(grey, colourBits), hn::Zero(D()));
        return at.unless(hn::And(plain, isKey(art)), hn::IfThenElse(plain, art, hn::And(grey, clanBits)));
    }
};

/// As many shades as one shuffle looks up, from `shade` on: whole pixels in lanes of four bytes, or else a
/// byte of the pixel at a time. What it gives for other shades means nothing.
template <class D, bool WholePixels = sizeof(hn::TFromD<D>) == 4>
class ShadeBank {
public:
    static constexpr int size = lanesOf<D>;

    static constexpr int firstShade = 1;

    HWY_INLINE ShadeBank(const ShadeTable& table, int shade)
        : pixels_(hn::LoadU(D(), table.pixels() + shade - 1))
    {
    }
    HWY_INLINE hn::Vec<D> operator()(hn::Vec<D> shades) const
    {
        const auto lanes = hn::And(hn::Sub(shades, broadcast(D(), 1)), broadcast(D(), size - 1));
        return hn::TableLookupLanes(pixels_, hn::IndicesFromVec(D(), lanes));
    }

private:
    hn::Vec<D> pixels_;
};

template <class D>
class ShadeBank<D, false> {
public:
    static constexpr int size = 16;
    static constexpr int firstShade = 0;

    HWY_INLINE ShadeBank(const ShadeTable& table, int shade)
        : low_(hn::LoadDup128(Bytes(), table.plane(0) + shade)),
          high_(hn::LoadDup128(Bytes(), table.plane(1) + shade))
    {
    }
    HWY_INLINE hn::Vec<D> operator()(hn::Vec<D> shades) const
    {
        const auto indices = hn::BitCast(Bytes(), hn::And(shades, broadcast(D(), size - 1)));
        const auto low = hn::BitCast(D(), hn::TableLookupBytes(low_, indices));
        if constexpr (sizeof(hn::TFromD<D>) == 1)
            return low;
        else
            return hn::Or(hn::And(low, broadcast(D(), 0xFF)),
                          hn::ShiftLeft<8>(hn::BitCast(D(), hn::TableLookupBytes(high_, indices))));
    }

private:
    using Bytes = hn::Repartition<std::uint8_t, D>;
    hn::Vec<Bytes> low_;
    hn::Vec<Bytes> high_;
};

template <class D>
class ShadeLookUp {
public:
    HWY_INLINE explicit ShadeLookUp(const ShadeTable& table)
        : table_(&table), first_(table, Bank::firstShade), lastShade_(table.shades())
    {
    }
    HWY_INLINE hn::Vec<D> operator()(hn::Vec<D> shades) const
    {
        auto pixels = first_(shades);
        for (int shade = Bank::firstShade + Bank::size; HWY_UNLIKELY(shade <= lastShade_);
             shade += Bank::size)
            pixels =
                hn::IfThenElse(hn::Lt(shades, broadcast(D(), shade)), pixels, Bank(*table_, shade)(shades));
        return pixels;
    }

private:
    using Bank = ShadeBank<D>;
    const ShadeTable* table_;
    Bank first_;
    int lastShade_;
};

template <class D>
class OneShadeLookUp {
public:
    HWY_INLINE explicit OneShadeLookUp(const ShadeTable& table) : pixels_(table.pixels()) {}
    HWY_INLINE hn::Vec<D> operator()(hn::Vec<D> shade) const
    {
        return broadcast(D(), pixels_[(hn::GetLane(shade) - 1) & 0xFF]);
    }

private:
    const Pixel* pixels_;
};

template <class C>
struct ShadesKernel {
    using D = typename C::D;
    KeyTest<D> isKey;
    std::conditional_t<lanesOf<D> == 1, OneShadeLookUp<D>, ShadeLookUp<D>> lookUp;

    HWY_INLINE explicit ShadesKernel(const Shades& shades) : isKey(shades.key), lookUp(*shades.table) {}
    HWY_INLINE auto operator()(const C& at) const
    {
        const auto art = at.source();
        const auto shades = at.template mask<1>();
        const auto plain = hn::Eq(shades, hn::Zero(D()));
        return at.unless(hn::And(plain, isKey(art)), hn::IfThenElse(plain, art, lookUp(shades)));
    }
};

template <class C>
struct RampKernel {
    using D = typename C::D;
    KeyTest<D> isKey;
    hn::Vec<D> first;
    hn::Vec<D> count;
    hn::Vec<D> to;

    HWY_INLINE explicit RampKernel(const Ramp& ramp)
        : isKey(ramp.key), first(broadcast(D(), ramp.shift.first)), count(broadcast(D(), ramp.shift.count)),
          to(broadcast(D(), ramp.shift.to))
    {
    }
    HWY_INLINE auto operator()(const C& at) const
    {
        const auto art = at.source();
        const auto step = hn::Sub(art, first);
        return at.unless(isKey(art), hn::IfThenElse(hn::Lt(step, count), hn::Add(step, to), art));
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

void clan(const Job& job, const Clan& clan)
{
    TABARD_DISPATCH(runClan, job, clan);
}

void shades(const Job& job, const Shades& shades)
{
    TABARD_DISPATCH(runShades, job, shades);
}

void ramp(const Job& job, const Ramp& ramp)
{
    TABARD_DISPATCH(runRamp, job, ramp);
}

} // namespace tabard::kernels
#endif
