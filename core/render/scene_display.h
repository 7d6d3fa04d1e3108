#pragma once

#include "core/model/display_mode.h"
#include "core/render/device_role.h"
#include "core/render/scene_state.h"

namespace tabard {

struct SceneShot {
    /// Without a resolution or a background, it has the scene's. Nothing is dithered.
    DisplayMode mode;
    /// Boxes, pivots and contacts.
    bool overlays = false;
    /// For editing: the whole world, and no fades.
    bool stage = false;
};

/// A back buffer of any format and pitch, and a scene drawn into it. It serves one thread at a time.
class SceneDisplay {
public:
    /// Fails past the limits on size.
    Result<> draw(const std::shared_ptr<const Cast>& cast, const SceneState& state, const SceneShot& shot);

    const Surface& backBuffer() const { return buffer_; }
    Surface takeBackBuffer() && { return std::move(buffer_); }
    std::chrono::nanoseconds drawTime() const { return drawTime_; }

private:
    void adopt(const std::shared_ptr<const Cast>& cast, const PixelFormat& format, Rgba background);

    std::shared_ptr<const Cast> cast_;
    ArtCache::Device device_;
    Rgba background_;
    /// For each item.
    std::vector<std::shared_ptr<DeviceRole>> art_;
    Surface buffer_;
    std::chrono::nanoseconds drawTime_{};
};

} // namespace tabard
