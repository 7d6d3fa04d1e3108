#pragma once

#include "core/model/result.h"
#include "core/render/device_frame.h"

namespace tabard {

/// The teams to draw side by side; never empty.
using Lineup = std::vector<TeamChoice>;

/// Every team, or the art as drawn if there are none.
Lineup everyTeam(const Sprite& sprite);

/// A back buffer of any format and pitch, and a sprite drawn into it with the blits that a game would
/// use. It loads frames in tiles, and keeps each until it is edited. It serves one thread at a time.
class EmulatedDisplay {
public:
    /// Clears the buffer and draws the lineup in the middle of it. Fails past the limits on size.
    Result<> draw(const SpritePtr& sprite, const DisplayMode& mode, int frame, const Lineup& lineup);

    const Surface& backBuffer() const { return buffer_; }
    Surface takeBackBuffer() && { return std::move(buffer_); }

    /// How long the last clearing and blitting took, without loading.
    std::chrono::nanoseconds drawTime() const { return drawTime_; }

private:
    void adopt(const SpritePtr& sprite, const DisplayMode& mode);
    /// By their top left corners.
    using Tiles = std::map<std::pair<int, int>, DeviceFrame>;
    Tiles& loaded(int frame, std::size_t copies);
    Pixel prepareBackground(const DisplayMode& mode, bool uncovered);

    SpritePtr sprite_;
    std::shared_ptr<DeviceColours> colours_;
    std::map<int, Tiles> frames_;
    Dithering dithering_ = Dithering::None;
    int tileSide_ = 0;
    Surface buffer_;
    std::chrono::nanoseconds drawTime_{};
};

} // namespace tabard
