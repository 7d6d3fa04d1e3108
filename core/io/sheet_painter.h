#pragma once

#include "core/io/sheet_export.h"
#include "core/render/device_colours.h"

namespace tabard {

/// Lays a sprite's frames out as one picture, in the pixels that its file will hold.
class SheetPainter {
public:
    /// What all the sheets so far have had to give up.
    struct Losses {
        /// Opaque pixels moved off the colour key.
        std::int64_t nudged = 0;
        /// Translucent pixels made opaque or clear.
        std::int64_t hardened = 0;
    };

    /// `grid` is columns and rows.
    SheetPainter(DeviceColours& colours, const ExportSettings& settings, FrameRange frames, Size grid);

    Sheet art(TeamChoice team);
    /// The grey mask of a sprite with the same frames.
    Sheet mask(const Sprite& masked) const;
    const Losses& losses() const { return losses_; }

private:
    using Alphas = std::vector<std::uint8_t>;

    Rect cellOf(int frame) const;
    void keyIndexed(Sheet& sheet, const Alphas& alphas);
    void keyDirect(Sheet& sheet, const Alphas& alphas);

    DeviceColours& colours_;
    const Sprite& sprite_;
    const ExportSettings& settings_;
    FrameRange frames_;
    int columns_;
    Size size_;
    Losses losses_;
};

} // namespace tabard
