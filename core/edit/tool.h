#pragma once

#include "core/edit/ink.h"
#include "core/model/draft.h"
#include "core/model/message.h"

namespace tabard {

enum class Tool : std::uint8_t { Pencil, Eraser, Fill, Picker, MaskColour };

/// Whether the pencil, eraser and fill work on the colours or on the team mask.
enum class PaintTarget : std::uint8_t { Art, Mask };

struct ToolSettings {
    static constexpr int largestBrush = 64;

    Tool tool = Tool::Pencil;
    PaintTarget target = PaintTarget::Art;
    int brushSize = 1;
    bool contiguous = true;
    Swatch primary = Rgba::grey(0);
    Swatch secondary = Rgba{};

    friend bool operator==(const ToolSettings&, const ToolSettings&) = default;
};

/// Where a tool finds the pixels that it changes.
enum class Reach : std::uint8_t {
    Nothing,
    Brush,          ///< Under the brush, for as long as it is dragged.
    Flood,          ///< Like the one clicked, in this cel.
    ColourInSprite, ///< Of the colour clicked, in every cel.
};

Reach reachOf(Tool tool);
/// For the undo history.
Message labelOf(Tool tool);
/// Whether the tool, so set, changes the mask rather than the art.
bool editsMask(const ToolSettings& settings);

struct Press {
    Point at;
    /// The right button: it paints the secondary colour, or takes the mask off.
    bool secondary = false;
    /// For a brush: where to draw a straight line from.
    std::optional<Point> lineFrom;
};

/// Uses a tool whose reach is Flood or ColourInSprite, which a single click does.
void click(Draft& draft, CelPlace place, const ToolSettings& settings, const Press& press);

/// One use of a brush, from press to release. Dropping it abandons the edit.
class Stroke {
public:
    Stroke(const SpritePtr& sprite, CelPlace place, const ToolSettings& settings, const Press& press);

    void moveTo(Point at);
    /// The sprite as it looks so far: the one it started from, if nothing has changed.
    SpritePtr result() { return draft_.snapshot(); }
    Tool tool() const { return settings_.tool; }

private:
    Draft draft_;
    CelPlace place_;
    ToolSettings settings_;
    Ink ink_;
    Point last_;
};

/// What the picker finds: the colour that the visible layers show there.
Swatch pickSwatch(const Sprite& sprite, int frame, Point at);

} // namespace tabard
