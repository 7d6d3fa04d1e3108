#pragma once

#include "core/render/device_frame.h"
#include "core/render/map_painter.h"
#include "core/render/role.h"
#include "core/surface/prepared_sprite.h"

namespace tabard {

/// A role's art, loaded in one pixel format as it is first needed. It serves one thread.
class DeviceRole {
public:
    DeviceRole(std::shared_ptr<Role> role, const ArtCache::Device& device)
        : role_(std::move(role)), painter_(device)
    {
    }

    /// Turns the sprite's colour cycles. Call it before draw().
    void setTime(Milliseconds time);
    /// With the frame's pivot at `at`. `team` is among the role's.
    void draw(const MutableView& target, int frame, int team, Point at, const Warp& warp);
    MapPainter& mapPainter() { return painter_; }

private:
    /// A frame in one team. Each way of facing is prepared when it is first drawn.
    struct Look {
        const DeviceFrame::Picture* picture = nullptr;
        std::array<std::unique_ptr<const PreparedSprite>, 2> facing;
    };
    struct Loaded {
        DeviceFrame frame;
        /// From the top left corner of its art.
        Point pivot;
        std::vector<Look> teams;
    };

    std::unique_ptr<Loaded> load(int frame) const;

    std::shared_ptr<Role> role_;
    MapPainter painter_;
    std::shared_ptr<DeviceColours> colours_;
    std::vector<std::unique_ptr<Loaded>> frames_;
};

} // namespace tabard
