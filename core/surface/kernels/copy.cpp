// Kernels that move pixels unchanged: fill, copy and keyed copy.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/surface/kernels/copy.cpp"
#include <hwy/foreach_target.h>

#include "core/surface/kernels/pixels-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tabard::kernels::HWY_NAMESPACE {
namespace {

template <class C>
struct FillKernel {
    hn::Vec<typename C::D> value;

    HWY_INLINE explicit FillKernel(Pixel pixel) : value(broadcast(typename C::D(), pixel)) {}
    HWY_INLINE auto operator()(const C&) const { return value; }
};

template <class C>
struct CopyKernel {
    HWY_INLINE explicit CopyKernel(std::nullptr_t) {}
    HWY_INLINE auto operator()(const C& at) const { return at.source(); }
};

template <class C>
struct KeyedKernel {
    KeyTest<typename C::D> isKey;

    HWY_INLINE explicit KeyedKernel(Key settings) : isKey(settings) {}
    HWY_INLINE auto operator()(const C& at) const
    {
        const auto pixels = at.source();
        return at.unless(isKey(pixels), pixels);
    }
};

template <class C>
struct ExactKeyKernel {
    hn::Vec<typename C::D> key;

    HWY_INLINE explicit ExactKeyKernel(Pixel pixel) : key(broadcast(typename C::D(), pixel)) {}
    HWY_INLINE auto operator()(const C& at) const
    {
        const auto pixels = at.source();
        return at.unless(hn::Eq(pixels, key), pixels);
    }
};

void runExactlyKeyed(const Job& job, Pixel key)
{
    run<ExactKeyKernel>(job, key);
}

void runFill(const Job& job, Pixel value)
{
    run<FillKernel>(job, value);
}

void runCopy(const Job& job)
{
    run<CopyKernel>(job, nullptr);
}

void runKeyed(const Job& job, Key key)
{
    run<KeyedKernel>(job, key);
}

} // namespace
} // namespace tabard::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tabard::kernels {

void fill(const Job& job, Pixel value)
{
    TABARD_DISPATCH(runFill, job, value);
}

void copy(const Job& job)
{
    TABARD_DISPATCH(runCopy, job);
}

void keyed(const Job& job, Key key)
{
    TABARD_DISPATCH(runKeyed, job, key);
}

void exactlyKeyed(const Job& job, Pixel key)
{
    TABARD_DISPATCH(runExactlyKeyed, job, key);
}

} // namespace tabard::kernels
#endif
