#pragma once

#include "core/surface/surface.h"
#include "core/surface/warp.h"

#include <chrono>
#include <filesystem>
#include <string>
#include <vector>

namespace tabard {

// Tabard::loader, for games: exported files on the screen in three calls. It needs only the surface headers.
// Failures throw std::runtime_error, which names the file and the cause.

/// What a strip or a sheet cannot say itself.
struct StripLayout {
    /// So many frames in a row, or else cells of this size.
    int frames = 0;
    Size cell;
    /// This colour is clear.
    std::optional<Rgba> key;
    int millisecondsAFrame = 100;
};

/// One tag in one team. It serves one thread.
class __attribute__((visibility("default"))) GameAnimation {
public:
    GameAnimation(GameAnimation&& other) noexcept;
    GameAnimation& operator=(GameAnimation&& other) noexcept;
    GameAnimation(const GameAnimation&) = delete;
    GameAnimation& operator=(const GameAnimation&) = delete;
    ~GameAnimation();

    /// It loops. The frame's pivot, or else its middle, lands on `at`. Each frame is made ready for the
    /// screen's format and palette when it is first drawn.
    void draw(const MutableView& screen, Point at, std::chrono::milliseconds time,
              const Warp& warp = {}) const;

private:
    friend class GameSprite;
    struct Parts;
    explicit GameAnimation(std::unique_ptr<Parts> parts);
    std::unique_ptr<Parts> parts_;
};

class __attribute__((visibility("default"))) GameSprite {
public:
    /// A strip, with its mask if one lies beside it; an atlas's JSON; or any file that the editor opens.
    explicit GameSprite(const std::filesystem::path& file, const StripLayout& layout = {});

    /// An empty tag is every frame. The team is a name or a colour such as "#C86432"; empty, the art as
    /// drawn.
    GameAnimation animation(const std::string& tag, const std::string& team = {}) const;

    Size size() const;
    std::vector<std::string> tags() const;
    std::vector<std::string> teams() const;
    /// For an 8-bit screen that shows it in every team. Entry 0 is clear.
    Palette palette() const;

private:
    struct Parts;
    std::shared_ptr<const Parts> parts_;
};

} // namespace tabard
