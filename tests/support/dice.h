#pragma once

#include "core/surface/colour.h"
#include "core/surface/geometry.h"

#include <functional>
#include <random>

namespace tabard::test {

/// Repeatable random values.
class Dice {
public:
    explicit Dice(std::uint32_t seed) : engine_(seed) {}

    std::uint32_t bits() { return static_cast<std::uint32_t>(engine_()); }
    /// Both ends included.
    int between(int least, int most) { return least + static_cast<int>(bits() % (most - least + 1)); }
    std::uint8_t byte() { return static_cast<std::uint8_t>(bits()); }
    bool oneIn(int times) { return between(1, times) == 1; }
    Rgba colour() { return Rgba::hex(bits()); }
    Point pointIn(Size size) { return {between(0, size.width - 1), between(0, size.height - 1)}; }

    template <class Range>
    auto pick(const Range& range)
    {
        return *std::next(range.begin(), between(0, static_cast<int>(std::size(range)) - 1));
    }

private:
    std::mt19937 engine_;
};

/// Runs `property` on many seeds, under RapidCheck. It returns what went wrong, or nothing.
/// RC_PARAMS="seed=7 max_success=5000" in the environment tries other and more cases.
bool holds(const std::function<std::string(Dice&)>& property);

} // namespace tabard::test
