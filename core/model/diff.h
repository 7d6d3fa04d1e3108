#pragma once

#include "core/model/sprite.h"

namespace tabard {

/// What differs between two sprites. Equal pointers end the search, so it costs as much as the edit.
struct SpriteDiff {
    struct CelChange {
        CelPlace place;
        Rect area; ///< Whole chunks.
    };

    /// The canvas, the number of frames, or the list of layers and how they show.
    bool structure = false;
    bool palette = false;
    /// The palette has changed, and the art is drawn from it.
    bool recoloured = false;
    bool timeline = false;
    bool teams = false;
    bool selection = false;
    /// Complete only if the structure is the same.
    std::vector<CelChange> cels;

    /// Whether any frame may look different with no team applied, whatever `cels` says.
    bool allArt() const { return structure || recoloured; }

    /// For a view that has seen nothing yet.
    static SpriteDiff everything() { return {true, true, true, true, true, true, {}}; }
};

SpriteDiff diff(const Sprite& before, const Sprite& after);

/// Roughly how much memory `sprite` holds that `other` does not share.
std::size_t bytesNotShared(const Sprite& sprite, const Sprite& other);

} // namespace tabard
