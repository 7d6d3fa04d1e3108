#pragma once

#include "core/model/texel.h"

#include <vector>

namespace tabard {

/// A hash table from texels to values, quick enough to ask about every pixel. It keeps the order in
/// which texels first came, so results do not depend on hashing.
template <class Value>
class TexelMap {
public:
    struct Entry {
        Texel texel;
        Value value;
    };

    /// The texel's value, which `make()` gives if the texel is new. Valid until the next call.
    template <class Make>
    Value& obtain(Texel texel, const Make& make)
    {
        std::uint32_t& slot = slotFor(texel);
        if (slot != 0)
            return entries_[slot - 1].value;
        entries_.push_back({texel, make()});
        slot = static_cast<std::uint32_t>(entries_.size());
        if (entries_.size() * 2 > slots_.size())
            grow();
        return entries_.back().value;
    }
    Value& operator[](Texel texel)
    {
        return obtain(texel, [] { return Value{}; });
    }

    const std::vector<Entry>& entries() const { return entries_; }
    std::size_t size() const { return entries_.size(); }

private:
    std::uint32_t& slotFor(Texel texel)
    {
        const std::size_t wrap = slots_.size() - 1;
        std::size_t i = texel.id() * 0x9E3779B97F4A7C15U >> 32 & wrap;
        while (slots_[i] != 0 && entries_[slots_[i] - 1].texel != texel)
            i = (i + 1) & wrap;
        return slots_[i];
    }

    void grow()
    {
        slots_.assign(slots_.size() * 4, 0);
        for (std::size_t i = 0; i < entries_.size(); ++i)
            slotFor(entries_[i].texel) = static_cast<std::uint32_t>(i + 1);
    }

    std::vector<Entry> entries_;
    std::vector<std::uint32_t> slots_ = std::vector<std::uint32_t>(64); ///< Entry number + 1, or 0.
};

/// How often each texel occurs.
using TexelTally = TexelMap<std::int64_t>;

} // namespace tabard
