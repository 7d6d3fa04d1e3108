#pragma once

#include "core/surface/colour.h"

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace tabard {

/// Up to 256 colours. An index past the end reads as opaque black.
class Palette {
public:
    static constexpr int capacity = 256;

    Palette() { colours_.fill(Rgba::grey(0)); }
    /// Takes the first 256.
    explicit Palette(std::span<const Rgba> colours);

    /// Entry n is the grey of level n.
    static Palette ofGreys();

    int size() const { return size_; }
    bool full() const { return size_ == capacity; }
    Rgba operator[](int index) const { return colours_[index]; }
    std::span<const Rgba> colours() const { return std::span(colours_).first(size_); }
    /// All 256 entries, those past the end too.
    std::span<const Rgba> entries() const { return colours_; }

    /// Grows the palette to hold `index`, which is 0 to 255.
    void set(int index, Rgba colour);
    /// The palette must not be full. Returns the new index.
    std::uint8_t append(Rgba colour);
    std::optional<std::uint8_t> find(Rgba colour) const;

    friend bool operator==(const Palette&, const Palette&) = default;

private:
    std::array<Rgba, capacity> colours_;
    int size_ = 0;
};

/// Finds the palette entry nearest to a colour, the lowest index among equals. It remembers recent
/// answers, so one matcher serves one thread.
class PaletteMatcher {
public:
    explicit PaletteMatcher(const Palette& palette);
    /// Chooses among `candidates` only; with none, every answer is 0.
    PaletteMatcher(const Palette& palette, std::span<const std::uint8_t> candidates);

    std::uint8_t nearest(Rgba colour)
    {
        Entry& remembered = recent_[colour.bits() * 0x9E3779B1U >> (32 - recentBits)];
        if (remembered.colour != colour)
            remembered = {colour, search(colour)};
        return remembered.index;
    }

private:
    struct Entry {
        Rgba colour;
        std::uint8_t index = 0;
    };
    static constexpr int recentBits = 12;

    void prepare();
    std::uint8_t search(Rgba colour) const;

    std::vector<Entry> byGreen_;
    std::vector<Entry> recent_;
};

} // namespace tabard
