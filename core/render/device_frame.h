#pragma once

#include "core/render/device_colours.h"
#include "core/surface/team_blit.h"

#include <map>

namespace tabard {

/// A part of a frame, loaded as a game would load it: already in the display's format, with a colour key and
/// a mask, so that drawing it for any team is a single blit.
///
/// A frame that is dithered, or has translucent pixels or more than 255 masked shades, is instead baked for
/// each team. At 8 bits, alpha is all or nothing.
class DeviceFrame {
public:
    DeviceFrame(std::shared_ptr<DeviceColours> colours, int frame, Rect area);

    /// In the display's format, unless it is to be blended.
    struct Picture {
        Surface pixels;
        std::optional<Pixel> key;
        bool blended = false;
    };

    /// With the team's colours in it, which draws faster where memory is no object.
    const Picture& baked(TeamChoice team);

    /// Does whatever draw() would otherwise have to do first.
    void prepare(TeamChoice team);
    /// The target has the format of the colours.
    void draw(const MutableView& target, Point at, TeamChoice team);

private:
    enum class Method : std::uint8_t { AsDrawn, Clan, Shades, Baked };

    Method chooseMethod();

    const ShadeTable& shadeTable(int team);
    Picture bake(TeamChoice team) const;

    std::shared_ptr<DeviceColours> colours_;
    TexelImage texels_;
    std::map<TeamChoice, Picture> pictures_;
    std::optional<Method> method_;
    Surface mask_;
    std::vector<Texel> shades_;
    std::map<int, ShadeTable> tables_;
};

} // namespace tabard
