#pragma once

#include "core/io/slicing.h"
#include "core/model/sprite.h"

namespace tabard {

/// How a game's files mark the team-coloured parts.
enum class Convention : std::uint8_t {
    None,
    Clan, ///< A second picture: black, or the grey that the team's colour is ANDed with.
    Ramp, ///< A run of palette indices. Team n has the n-th run of that length.
};

struct IndexRange {
    int first = 0;
    int last = 15;
};

struct ImportSettings {
    /// Without one, the whole picture is one frame.
    std::optional<Slicing> slicing;
    /// This colour is transparent.
    std::optional<Rgba> key;
    bool skipEmptyCells = false;
    /// Makes each row of the sheet a tag, if there are several rows and columns.
    bool tagRows = false;
    Duration duration;
    Convention convention = Convention::None;
    IndexRange teamIndices;
    /// Gives the names of new layers and tags in the user's language.
    Message::Translate translate;
};

/// A picture, and the name that errors give it.
struct NamedPicture {
    SurfaceView view;
    std::string file;
};

struct Imported {
    SpritePtr sprite;
    Notes notes;
};

/// An indexed picture becomes an indexed sprite with the same indices. The clan convention needs
/// `mask`, and gives an RGBA sprite of two layers, so that the art under the mask is kept.
Result<Imported> importSheet(const NamedPicture& sheet, const std::optional<NamedPicture>& mask,
                             const ImportSettings& settings);

} // namespace tabard
