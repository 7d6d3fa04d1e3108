#pragma once

#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace tabard {

/// Numbers sorted into buckets in linear time. Within a bucket they keep their order.
class Buckets {
public:
    struct Entry {
        std::uint32_t bucket = 0;
        std::uint32_t number = 0;
    };

    Buckets(std::span<const Entry> entries, std::size_t count) : starts_(count + 2), numbers_(entries.size())
    {
        for (const Entry entry : entries)
            ++starts_[entry.bucket + 2];
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        for (const Entry entry : entries)
            numbers_[starts_[entry.bucket + 1]++] = entry.number;
    }

    std::span<const std::uint32_t> all() const { return numbers_; }
    std::span<const std::uint32_t> operator[](std::size_t bucket) const
    {
        return all().subspan(starts_[bucket], starts_[bucket + 1] - starts_[bucket]);
    }

private:
    std::vector<std::uint32_t> starts_;
    std::vector<std::uint32_t> numbers_;
};

} // namespace tabard
