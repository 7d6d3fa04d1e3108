#pragma once

#include "core/io/conventions.h"
#include "core/io/slicing.h"
#include "core/model/sprite.h"

namespace tabard {

struct ImportSettings {
    /// Without one, the whole picture is one frame, unless it is an OpenRA sheet that says otherwise.
    std::optional<Slicing> slicing;
    /// This colour is transparent.
    std::optional<Rgba> key;
    bool skipEmptyCells = false;
    /// Makes each row of the sheet a tag, if there are several rows and columns.
    bool tagRows = false;
    Duration duration;
    Convention convention = Convention::None;
    /// Without them, usualTeamIndices().
    std::optional<TeamIndices> teamIndices;
    /// In place of an indexed picture's colours, or an RGBA one's swatches.
    std::optional<Palette> palette;
    /// Gives the names of new layers and tags in the user's language.
    Message::Translate translate;
};

struct Imported {
    SpritePtr sprite;
    Notes notes;
    /// The masks and tables that were read beside the files named.
    std::vector<Path> companions;
    /// It came from a .tabard file.
    bool native = false;
    /// Of its file before that was read, if the reader noted it.
    Stamps stamps;
};

/// An indexed picture becomes an indexed sprite with the same indices, unless a mask file gives it new
/// colours. The clan convention gives two layers, so that the art under the mask is kept.
Result<Imported> importSheet(SheetFiles files, const ImportSettings& settings);

} // namespace tabard
