#include "core/model/assets.h"

namespace tabard {

TexturePtr Assets::complete(const Texture& texture) const
{
    LoadedTexture loaded{texture, {}, teams.empty() ? TeamSetup::startingWith(Rule::Multiply).teams : teams};
    std::ranges::transform(texture.files(), loaded.pictures.begin(),
                           [this](const Path& file) { return get<SpritePtr>(file); });
    return std::make_shared<const LoadedTexture>(std::move(loaded));
}

std::set<Path> filesOf(const Design& design)
{
    std::set<Path> files;
    if (const auto* scene = std::get_if<Scene>(&design))
        std::ranges::transform(scene->items, std::inserter(files, files.end()), &SceneItem::file);
    else
        std::ranges::copy(std::get<Texture>(design).files(), std::inserter(files, files.end()));
    files.erase(Path());
    return files;
}

} // namespace tabard
