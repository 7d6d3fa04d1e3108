#pragma once

#include <chrono>
#include <optional>

namespace tabard {

/// Measures frames per second, rightly however seldom or often it is asked.
///
/// Counting the frames in a polling interval is off by up to one frame, which at 100 ms is 10 FPS. So
/// this divides by the time between frames, from the last one before the previous poll to the latest.
class FrameRateMeter {
public:
    /// Since any fixed moment.
    using Time = std::chrono::nanoseconds;

    void frameShown(Time now);
    /// 0 until two frames have been shown. When frames stop, it falls towards 0.
    double poll(Time now);

private:
    std::optional<Time> windowStart_;
    Time lastFrame_{};
    int frames_ = 0;
    double rate_ = 0;
};

} // namespace tabard
