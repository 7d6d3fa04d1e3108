#include "core/model/chunk.h"

#include "core/model/texel_map.h"

namespace tabard {

Chunk::Chunk(TexelImage texels) : TexelImage(std::move(texels))
{
    dropEmptyMarks();
    if (marks().empty())
        return;
    TexelMap<int> sums;
    forEachRun([&](Texel texel, std::size_t, std::size_t length) {
        if (texel.mark.masked() && !texel.clear())
            sums[{texel.value.opaque(), TeamMark::full(texel.mark.region)}] +=
                static_cast<int>(length) * texel.mark.coverage;
    });
    maskedColours.reserve(sums.size());
    for (const auto& [texel, coverage] : sums.entries())
        maskedColours.push_back({texel.value, texel.mark.region, coverage});
}

} // namespace tabard
