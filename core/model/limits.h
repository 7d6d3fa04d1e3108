#pragma once

#include "core/model/result.h"

#include <cstdint>

namespace tabard::limits {

inline constexpr int side = 65535;
inline constexpr std::int64_t imagePixels = std::int64_t{1} << 28;
inline constexpr int frames = 65535;
inline constexpr int layers = 1024;
inline constexpr int groupDepth = 64;
inline constexpr std::int64_t decodedBytes = std::int64_t{1} << 31;
/// That a file's slices may make.
inline constexpr int markers = 1 << 22;
inline constexpr int teams = 32;
inline constexpr int regions = 4;
inline constexpr int rampSteps = 256;
inline constexpr int milliseconds = 65535;
/// Of a map. Its cells are limited as a picture's pixels are.
inline constexpr int tilesets = 255;
inline constexpr int tilesInSet = 1 << 20;
inline constexpr int mapPixels = 1 << 23;
/// Of a scene. Its screen, its world and a texture have at most `stage` pixels a side, and items
/// lie within `reach` of its corner.
inline constexpr int items = 2000;
inline constexpr int actors = 200'000;
inline constexpr int reach = 1'000'000;
inline constexpr int stage = 8192;
/// Of a texture's connector, each way.
inline constexpr int line = 2048;
inline constexpr int sceneMilliseconds = 600'000;
/// Of row alignment, and of extra padding.
inline constexpr int rowSlack = 4096;

/// Call these before allocating.
Result<> checkImage(std::int64_t width, std::int64_t height);
Result<> checkFrames(std::int64_t count);
Result<> checkDecodedBytes(std::int64_t bytes);

} // namespace tabard::limits
