#pragma once

#include "core/io/file.h"
#include "core/model/scene.h"
#include "core/model/sprite.h"
#include "core/model/tile_map.h"

namespace tabard::bench {

Path sample(const char* name);

/// Full of art, a quarter of it masked.
SpritePtr busySprite(int side, int frames, int layers);
/// One full layer, of 64 tiles of 16x16.
MapPtr busyMap(int side);
/// The sample soldier's frames over and over, each a little moved, in its eight teams.
SpritePtr longSoldier(int frames, int scale);

/// Ships of 32x32 in eight teams, which bounce off each other by pixel over the sample map.
Scene crowdOf(int actors, Size world);

} // namespace tabard::bench
