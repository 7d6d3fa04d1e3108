#pragma once

#include "core/model/cel.h"

#include <map>
#include <string>

namespace tabard {

enum class BlendMode : std::uint8_t {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColourDodge,
    ColourBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Colour,
    Luminosity,
    Addition,
    Subtract,
    Divide,
};

/// As Aseprite's JSON spells them, in the enum's order, which is also that of its files.
inline constexpr std::array<std::string_view, 19> blendModeNames{
    "normal",     "multiply",       "screen",     "overlay",    "darken",    "lighten", "color_dodge",
    "color_burn", "hard_light",     "soft_light", "difference", "exclusion", "hsl_hue", "hsl_saturation",
    "hsl_color",  "hsl_luminosity", "addition",   "subtract",   "divide"};

enum class LayerKind : std::uint8_t {
    Art,
    /// Has no cels. Its members come just before it in the sprite's list, one level deeper.
    Group,
    /// Shows on the canvas only, to draw over.
    Reference,
    /// An imported grey mask, not art, so unmasking a texel of it erases that texel.
    ClanGreys,
    /// The rest are a map's.
    Tiles,
    Objects,
    Image,
};

inline constexpr std::array<std::string_view, 4> layerKindNames{"art", "group", "reference", "clanGreys"};

/// All of a layer but its cels.
struct LayerStyle {
    std::string name;
    bool visible = true;
    LayerKind kind = LayerKind::Art;
    /// How many groups it is inside.
    int depth = 0;
    bool locked = false;
    /// A group whose members the timeline does not list.
    bool collapsed = false;
    /// These two have no effect in an indexed sprite.
    std::uint8_t opacity = 255;
    BlendMode blend = BlendMode::Normal;

    bool group() const { return kind == LayerKind::Group; }
    bool clanGreys() const { return kind == LayerKind::ClanGreys; }
    const LayerStyle& style() const { return *this; }
    friend bool operator==(const LayerStyle&, const LayerStyle&) = default;
};

struct Layer : LayerStyle {
    /// By frame.
    SharedArray<Cel> cels;
    /// Frames with the same number here have one cel, so that an edit to any is an edit to all.
    std::map<int, int> links;

    static Layer styled(LayerStyle style) { return {std::move(style), {}, {}}; }

    /// Sets the frame's cel, and those linked to it.
    void setCel(int frame, const CelPtr& cel)
    {
        cels.set(frame, cel);
        if (const auto link = links.find(frame); link != links.end())
            for (const auto& [other, number] : links)
                if (number == link->second)
                    cels.set(other, cel);
    }
};

} // namespace tabard
