#pragma once

#include "core/io/sheet_export.h"
#include "core/model/texel_map.h"

namespace tabard {

/// A sprite's frames flattened side by side, from which a game's files are made.
struct GameSheet {
    const Sprite& sprite;
    TexelImage texels;
    Notes notes;

    /// Leaves only the marks that a game with so many regions, and soft coverage or none, can hold.
    void limitMask(int regions, bool soft);

    /// Each texel's colour is `colourOf(texel)`. The picture is indexed if the sprite is and that changes
    /// none.
    Surface picture(const std::function<Rgba(Texel)>& colourOf) const;

    /// A row for each team, with these texels in its colours.
    Sheet tableOf(std::span<const Texel> shades) const;

    /// Adds a note if the count is not 0. The message has %1 for it.
    void note(Message message, std::int64_t count);
    /// Notes how many of the masked shades are left when each becomes `shadeOf(texel)`.
    void noteMerged(const std::function<std::uint32_t(Texel)>& shadeOf);
};

/// Ramp, OpenRA, OpenTTD at 8 bits, and Stratagus.
Result<Export> writeIndexed(GameSheet& sheet, const ExportSettings& settings);

/// Art, mask, table and shaders for any engine.
Export writeForEngines(GameSheet& sheet);

} // namespace tabard
