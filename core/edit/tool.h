#pragma once

#include "core/edit/ink.h"
#include "core/edit/selection_operations.h"

namespace tabard {

enum class Tool : std::uint8_t {
    Pencil,
    Eraser,
    Spray,
    Fill,
    Gradient,
    Picker,
    Line,
    Rectangle,
    Ellipse,
    Contour,
    Polygon,
    Text,
    SelectRectangle,
    SelectEllipse,
    Lasso,
    Wand,
    Move,
    MaskColour,
    MaskHue,
    Marker,
    Hand,
    Zoom,
};

/// How a tool follows the pointer.
enum class Trace : std::uint8_t {
    /// The window handles it.
    None,
    Click,
    /// Adds to what it has drawn.
    Freehand,
    /// Drawn afresh from the press to the pointer.
    TwoPoints,
    /// Drawn afresh around the pointer's whole path.
    Loop,
    /// The same around a corner for each click.
    Corners,
};

enum class Effect : std::uint8_t { None, Paint, Erase, Select, Move, MaskColour, Mark };

/// Which pixels the trace stands for.
enum class Figure : std::uint8_t { Brush, Spray, Flood, Gradient, Line, Rectangle, Ellipse, Polygon };

/// A tool is a row of data.
struct ToolTraits {
    Trace trace;
    Effect effect;
    Figure figure;
    /// For the undo history.
    Message (*label)();

    bool inks() const { return effect == Effect::Paint || effect == Effect::Erase; }
    bool usesBrush() const
    {
        return inks() && figure != Figure::Flood && figure != Figure::Gradient && trace != Trace::None;
    }
    bool closed() const
    {
        return figure == Figure::Rectangle || figure == Figure::Ellipse || figure == Figure::Polygon;
    }
};

const ToolTraits& traitsOf(Tool tool);

/// Whether the painting tools work on the colours or on the team mask.
enum class PaintTarget : std::uint8_t { Art, Mask };

struct ToolSettings {
    static constexpr int largestBrush = 64;

    Tool tool = Tool::Pencil;
    PaintTarget target = PaintTarget::Art;
    /// What masking gives a pixel.
    int region = 0;
    int coveragePercent = 100;
    int brushSize = 1;
    BrushShape brushShape = BrushShape::Round;
    /// If there is one, the pencil paints with it.
    std::shared_ptr<const Clip> pictureBrush;
    /// Takes the doubled corners out of a line of one pixel.
    bool pixelPerfect = false;
    /// A pen's pressure sets the size, up to `brushSize`.
    bool pressure = true;
    InkMode ink = InkMode::Normal;
    int opacity = 255;
    bool filled = false;
    bool contiguous = true;
    int tolerance = 0;
    bool radial = false;
    Ink::Symmetry symmetry;
    Resampling resampling = Resampling::Nearest;
    Marker::Kind markerKind = Marker::Kind::Pivot;
    std::string markerName;
    Swatch primary = Rgba::grey(0);
    Swatch secondary = Rgba{};
    /// What is selected in the palette, if it is more than one entry.
    std::optional<EntryRange> entries;

    friend bool operator==(const ToolSettings&, const ToolSettings&) = default;
};

/// The sprite may have fewer regions than the settings know of.
TeamMark markFor(const Sprite& sprite, const ToolSettings& settings);

/// Whether the tool, so set, changes the mask rather than the art.
bool editsMask(const ToolSettings& settings);

/// The right button paints the second colour, shades the other way, or takes the mask off.
Ink inkFor(const SpritePtr& sprite, CelPlace place, const ToolSettings& settings, bool secondary);

/// Go over the selection, or the whole cel, as the pencil and the eraser would.
void fillSelection(Draft& draft, CelPlace place, const ToolSettings& settings);
/// What floats is taken away whole, and uncovers what it was over.
void eraseSelection(Draft& draft, CelPlace place, const ToolSettings& settings);

/// What the picker finds: the colour that the visible layers show there.
Swatch pickSwatch(const Sprite& sprite, int frame, Point at);

} // namespace tabard
