#pragma once

#include <chrono>
#include <string>
#include <vector>

namespace tabard {

using Milliseconds = std::chrono::milliseconds;

/// Frames `first` to `last`, both included, counted from 0.
struct FrameRange {
    int first = 0;
    int last = 0;

    int count() const { return last - first + 1; }
    bool contains(int frame) const { return frame >= first && frame <= last; }
    friend bool operator==(FrameRange, FrameRange) = default;
};

/// A named animation, such as "walk".
struct Tag {
    std::string name;
    FrameRange frames;

    friend bool operator==(const Tag&, const Tag&) = default;
};

/// When each frame shows.
struct Timeline {
    static constexpr Milliseconds usualDuration{100};

    /// One a frame; never empty, and each at least 1 ms.
    std::vector<Milliseconds> durations{usualDuration};
    std::vector<Tag> tags;

    int frameCount() const { return static_cast<int>(durations.size()); }
    FrameRange allFrames() const { return {0, frameCount() - 1}; }

    /// The shortest tag that holds the frame, or null.
    const Tag* tagAt(int frame) const;
    /// What plays while the frame is edited: its tag, or else everything.
    FrameRange loopAround(int frame) const;

    struct Moment {
        int frame = 0;
        Milliseconds untilNext{};
    };
    /// What shows at `time` when `loop` repeats for ever.
    Moment at(Milliseconds time, FrameRange loop) const;

    friend bool operator==(const Timeline&, const Timeline&) = default;
};

} // namespace tabard
