#pragma once

#include "core/surface/surface.h"

#include <array>

namespace tabard {

/// Gives each colour an index of its own, in the order in which they are met, while there are at most 256.
class ExactPalette {
public:
    /// From a 32-bit format into an indexed view of the same size. False once the colours are too many.
    bool index(const MutableView& indices, const SurfaceView& colours);
    const Palette& palette() const { return palette_; }

private:
    struct Slot {
        Pixel value = 0;
        int index = -1;
    };
    static constexpr int slotBits = 12;

    std::array<Slot, 1 << slotBits> slots_;
    Palette palette_;
};

} // namespace tabard
