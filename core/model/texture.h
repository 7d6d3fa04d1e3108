#pragma once

#include "core/model/message.h"
#include "core/model/sprite.h"
#include "core/surface/texture.h"

#include <filesystem>

namespace tabard {

using Path = std::filesystem::path;

/// A document: a recipe, with the pictures that it uses. Paths in it are absolute, or empty.
struct Texture {
    TextureRecipe recipe;
    Path panel;
    Path pattern;
    Path emblem;
    Path stencil;
    /// Those that are shown and exported; never empty.
    std::vector<Size> sizes{{32, 32}, {96, 32}, {48, 80}};
    /// Whose colour the emblem has, where nothing else says: a team's name, or any colour.
    std::string team = "red";

    /// In the order of TexturePictures.
    std::array<Path, 4> files() const { return {panel, pattern, emblem, stencil}; }
    friend bool operator==(const Texture&, const Texture&) = default;
};

/// A texture with all that it takes to generate it.
struct LoadedTexture {
    Texture texture;
    /// For each of its files; null if there is none, or it could not be read.
    std::array<SpritePtr, 4> pictures;
    std::vector<Team> teams;
};

using TexturePtr = std::shared_ptr<const LoadedTexture>;

struct TexturePreset {
    std::string_view name;
    Message label;
    TextureRecipe recipe;
};

std::vector<TexturePreset> texturePresets();

} // namespace tabard
