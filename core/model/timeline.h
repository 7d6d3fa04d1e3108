#pragma once

#include "core/surface/geometry.h"

#include <array>
#include <chrono>
#include <optional>
#include <string>
#include <vector>

namespace tabard {

using Milliseconds = std::chrono::milliseconds;
/// A unit of which a millisecond, and a tick at each of Duration::tickRates, is a whole number.
using Flicks = std::chrono::duration<std::int64_t, std::ratio<1, 705'600'000>>;

/// How long a frame shows: `count` milliseconds, or ticks of a game that runs at `rate` Hz.
struct Duration {
    static constexpr int millisecondRate = 1000;
    static constexpr std::array tickRates{24, 25, 30, 35, 50, 60, 70, 120, 144};

    int count = 100;
    int rate = millisecondRate;

    Flicks time() const { return Flicks(count * (Flicks::period::den / rate)); }
    /// The nearest duration in other units.
    Duration at(int otherRate) const;
    friend bool operator==(Duration, Duration) = default;
};

/// A place on a frame that a game needs to know.
struct Marker {
    enum class Kind : std::uint8_t { Pivot, Point, Box };
    static constexpr std::array<std::string_view, 3> kindNames{"pivot", "point", "box"};

    Kind kind = Kind::Pivot;
    /// Empty for the pivot. A frame has one marker of each kind and name.
    std::string name;
    /// One pixel, unless it is a box.
    Rect area;

    friend bool operator==(const Marker&, const Marker&) = default;
};

struct Frame {
    Duration duration;
    std::vector<Marker> markers;

    std::optional<Point> pivot() const;

    friend bool operator==(const Frame&, const Frame&) = default;
};

/// Frames `first` to `last`, both included, counted from 0.
struct FrameRange {
    int first = 0;
    int last = 0;

    static FrameRange between(int a, int b) { return {std::min(a, b), std::max(a, b)}; }
    int count() const { return last - first + 1; }
    bool contains(int frame) const { return frame >= first && frame <= last; }
    friend bool operator==(FrameRange, FrameRange) = default;
};

enum class Direction : std::uint8_t { Forward, Reverse, PingPong, PingPongReverse };
inline constexpr std::array<std::string_view, 4> directionNames{"forward", "reverse", "pingpong",
                                                                "pingpong_reverse"};

/// A named animation, such as "walk".
struct Tag {
    static constexpr int mostRepeats = 100;

    std::string name;
    FrameRange frames;
    Direction direction = Direction::Forward;
    /// Passes through the frames when the whole sprite plays. 0 is one cycle, which a game repeats for ever.
    int repeats = 0;

    friend bool operator==(const Tag&, const Tag&) = default;
};

/// Frames in the order in which they play; never empty.
using PlayOrder = std::vector<int>;

struct Timeline {
    /// Never empty.
    std::vector<Frame> frames{Frame{}};
    std::vector<Tag> tags;

    int frameCount() const { return static_cast<int>(frames.size()); }
    FrameRange allFrames() const { return {0, frameCount() - 1}; }

    /// The shortest tag that holds the frame, or null.
    const Tag* tagAt(int frame) const;
    /// The frames of that tag, or else all.
    FrameRange loopAround(int frame) const;

    /// One cycle of the tag. With null, the whole sprite, where each outermost tag has its direction and
    /// repeats.
    PlayOrder playOrder(const Tag* tag) const;

    struct Moment {
        int frame = 0;
        Flicks untilNext{};
    };
    /// What shows at `time` when the order repeats for ever.
    Moment at(Flicks time, const PlayOrder& order) const;

    friend bool operator==(const Timeline&, const Timeline&) = default;
};

} // namespace tabard
