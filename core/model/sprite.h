#pragma once

#include "core/model/layer.h"
#include "core/model/selection.h"
#include "core/model/team.h"
#include "core/model/timeline.h"
#include "core/surface/palette.h"

namespace tabard {

/// Palette entries that rotate by one place each step, as water and fire did on 8-bit screens.
struct ColourCycle {
    int first = 0;
    int last = 0;
    Milliseconds step{100};

    friend bool operator==(ColourCycle, ColourCycle) = default;
};

/// A text chunk of a PNG, such as its author or licence, in UTF-8.
struct PictureText {
    std::string key;
    std::string value;

    friend bool operator==(const PictureText&, const PictureText&) = default;
};
using PictureTexts = std::vector<PictureText>;

/// A document. Once shared it never changes, so any thread may read it; an edit makes a new sprite
/// that shares every part it left alone. No pointer in it is null, except where it says so.
struct Sprite {
    Size size;
    ColourMode mode = ColourMode::Rgba;
    /// What an indexed sprite's indices mean; only the artist's swatches in an RGBA one.
    std::shared_ptr<const Palette> palette = std::make_shared<const Palette>();
    /// The index that stands for blank texels in files. Its palette entry keeps its colour.
    std::optional<std::uint8_t> transparentIndex;
    /// The colour that stands for clear texels in files without alpha.
    Rgba colourKey = Rgba::hex(0xFF00FF);
    /// Bottom first; never empty.
    std::vector<std::shared_ptr<const Layer>> layers;
    std::shared_ptr<const Timeline> timeline = std::make_shared<const Timeline>();
    std::shared_ptr<const TeamSetup> teamSetup;
    /// For indexed sprites.
    std::vector<ColourCycle> cycles;
    /// From the picture that it was imported from; exported PNGs get them back.
    std::shared_ptr<const PictureTexts> texts = std::make_shared<const PictureTexts>();
    /// The frames in a row of the game's sheet that it was imported from; 0 if that had one row.
    int sheetColumns = 0;
    /// The palette of its project's 8-bit display, or null. It is not saved with the sprite.
    std::shared_ptr<const Palette> gamePalette;
    /// Null when nothing is selected.
    std::shared_ptr<const Selection> selection;

    /// One empty layer and frame, no palette, and the mode's usual rule and teams.
    static Sprite blank(Size size, ColourMode mode, std::string layerName);

    bool indexed() const { return mode == ColourMode::Indexed; }
    Rect bounds() const { return Rect::of(size); }
    int frameCount() const { return timeline->frameCount(); }
    int layerCount() const { return static_cast<int>(layers.size()); }
    const std::vector<Team>& teams() const { return teamSetup->teams; }
    const CelPtr& cel(CelPlace place) const { return layers[place.layer]->cels[place.frame]; }

    /// The first of the layers that are inside this one, which run up to it; itself if there are none.
    int firstMemberOf(int layer) const;
    bool hidden(int layer) const;
    bool locked(int layer) const;
    /// For each layer, whether it is part of the picture that a game gets.
    std::vector<bool> exportedLayers() const;

    /// The imported grey mask that lies right over this layer, unless it is hidden or locked. It is moved,
    /// copied and erased with the layer.
    std::optional<int> greysOver(int layer) const;

    /// What still floats on the cel, or null.
    const Floating* floatingOn(CelPlace place) const;
    /// The greys that go with what is moved or copied from the cel. What was pasted over the art has none.
    std::optional<CelPlace> greysWith(CelPlace place) const;

    /// Null if nothing is selected.
    const PixelSet* selected() const
    {
        return selection && !selection->pixels.empty() ? &selection->pixels : nullptr;
    }
    /// What is selected on the canvas, or all of the canvas.
    PixelSet selectedOrAll() const
    {
        return selected() ? selected()->intersected(PixelSet(bounds())) : PixelSet(bounds());
    }

    /// Whether the two would be saved alike because they share every part but the selection.
    bool sharesAllWith(const Sprite& other) const;

    /// Whether it is indexed, and its indices mean the same in the game's palette, if there is one.
    bool keepsIndices() const;

    /// Blank outside the canvas.
    Texel texelAt(CelPlace place, Point p) const;

    /// Whether its rule mixes by coverage. If not, half or more counts as all.
    bool softMask() const;
    /// Whether a texel so marked changes with the team.
    bool takesTeam(TeamMark mark) const
    {
        return mark.region < regionsUnder(teamSetup->rule) && (softMask() ? mark.masked() : mark.solid());
    }

    /// The art's colour, with no team.
    Rgba colourOf(Texel texel) const
    {
        return !indexed() || texel.clear() ? texel.value : (*palette)[texel.index()];
    }
    Rgba colourOf(const Swatch& swatch) const;

    /// The unmasked texel that painting with the swatch leaves. In an indexed sprite a free colour
    /// becomes the nearest entry.
    Texel texelOf(const Swatch& swatch) const;
    Swatch swatchOf(Texel texel) const;

    /// Calls `visit(place, chunk, area)` for each chunk that is not blank.
    template <class Visit>
    void forEachChunk(const Visit& visit) const
    {
        for (int layer = 0; layer < layerCount(); ++layer) {
            layers[layer]->cels.forEach([&](int frame, const Cel& cel) {
                cel.chunks.forEach([&](int index, const Chunk& chunk) {
                    visit(CelPlace{layer, frame}, chunk, cel.grid.area(index));
                });
            });
        }
    }

    bool hasMask() const;
    /// What the cels count towards the limit on a file's contents.
    std::int64_t texelBytes() const;
    /// Indices that no texel and no ramp uses: those past the palette's end, then the rest from the top down.
    std::vector<std::uint8_t> unusedIndices() const;
};

using SpritePtr = std::shared_ptr<const Sprite>;

/// The palette's indices, without the transparent one.
std::vector<std::uint8_t> paintableIndices(const Palette& palette, std::optional<std::uint8_t> transparent);

/// Of a game's palette: the entry with alpha 0, or else the one of the key's colour, or else the first.
std::uint8_t clearEntryOf(const Palette& palette, Rgba key);

} // namespace tabard
