#include "core/commands/asset_files.h"

#include "core/commands/map_commands.h"
#include "core/commands/project_sprite.h"
#include "core/io/design_file.h"
#include "core/io/project_file.h"
#include "core/io/sprite_file.h"
#include "core/model/parallel.h"
#include <atomic>

namespace tabard {
namespace {

Assets::Asset loadAsset(const Path& file, Stamps& inputs)
{
    inputs.add(file);
    const auto held = [](const auto& result) {
        return result ? Assets::Asset(*result) : Assets::Asset(result.error());
    };
    if (isDesignFile(file))
        return held(loadTexture(file, inputs));
    if (!isMapFile(file))
        return held(loadObjectSprite(file, inputs));
    return held(loadMap(file).map([&](const LoadedMap& loaded) {
        inputs.add(loaded.inputs);
        return loaded.map;
    }));
}

/// Each gives back the same pointer unless an open document changes what it shows.
struct Editing {
    const std::map<Path, Content>& open;

    Content at(const Path& file) const { return open.contains(file) ? open.at(file) : Content(); }

    Error operator()(const Path& /*file*/, const Error& error) const { return error; }

    SpritePtr operator()(const Path& file, const SpritePtr& sprite) const
    {
        // A picture may be open cut into frames, which its file knows nothing of.
        const SpritePtr edited = at(file).sprite;
        return edited && (extensionOf(file) == spriteExtension || (sprite && sprite->size == edited->size))
                   ? edited
                   : sprite;
    }

    TexturePtr operator()(const Path& file, const TexturePtr& saved) const
    {
        if (!saved)
            return saved;
        const DesignPtr design = at(file).design;
        const auto* edited = std::get_if<Texture>(design.get());
        LoadedTexture now{edited ? *edited : saved->texture, {}, saved->teams};
        for (std::size_t n = 0; const Path& picture : now.texture.files()) {
            now.pictures[n] =
                (*this)(picture, picture == saved->texture.files()[n] ? saved->pictures[n]
                                                                      : assets.get<SpritePtr>(picture));
            ++n;
        }
        return now.texture == saved->texture && now.pictures == saved->pictures
                   ? saved
                   : std::make_shared<const LoadedTexture>(std::move(now));
    }

    MapPtr operator()(const Path& file, const MapPtr& saved) const
    {
        const MapPtr base = at(file).map ? at(file).map : saved;
        TileMap now = *base;
        // One of another width would scramble the tiles.
        for (MapPicture& picture : now.pictures)
            if (const SpritePtr edited = (*this)(picture.file, picture.sprite);
                edited && edited->size == picture.size() && !picture.edited)
                picture.sprite = edited;
        for (auto& [name, sprite] : now.sprites)
            sprite = (*this)(pathFromText(name), sprite);
        for (auto& [name, texture] : now.textures)
            texture = (*this)(pathFromText(name), texture);
        return now.pictures == base->pictures && now.sprites == base->sprites &&
                       now.textures == base->textures
                   ? base
                   : std::make_shared<const TileMap>(std::move(now));
    }

    const Assets& assets;
};

} // namespace

Result<SpritePtr> loadObjectSprite(const Path& file, Stamps& inputs)
{
    inputs.add(file);
    const ProjectPtr project = readProjectOf(file).value_or(nullptr);
    if (project)
        inputs.add(projectFileIn(project->folder));
    return loadIn(project.get(), {{file}}).map([&](const ProjectSprite& loaded) {
        inputs.add(loaded.inputs);
        return loaded.sprite;
    });
}

Result<TexturePtr> loadTexture(const Path& file, Stamps& inputs)
{
    inputs.add(file);
    return readDesign(file).and_then([&](const DesignPtr& design) -> Result<TexturePtr> {
        const auto* texture = std::get_if<Texture>(design.get());
        if (!texture)
            return fail(Message::tr("it is a scene, which cannot be part of anything else"), pathText(file));
        Assets pictures;
        if (const ProjectPtr project = readProjectOf(file).value_or(nullptr)) {
            inputs.add(projectFileIn(project->folder));
            pictures.teams = project->teams;
        }
        for (const Path& picture : filesOf(*design))
            pictures.files.emplace(picture, loadObjectSprite(picture, inputs).value_or(nullptr));
        return pictures.complete(*texture);
    });
}

Stamps LoadedAssets::allInputs() const
{
    Stamps all;
    for (const auto& each : inputs)
        all.add(each.second);
    return all;
}

LoadedAssets loadAssets(const std::set<Path>& files, const Project* project, const LoadedAssets& earlier)
{
    const std::vector<Path> list(files.begin(), files.end());
    std::vector<std::pair<Assets::Asset, Stamps>> read(list.size(), {SpritePtr(), {}});
    std::atomic<std::int64_t> bytes = 0;
    parallelFor(list.size(), [&](std::size_t n) {
        auto& [asset, inputs] = read[n];
        if (const auto known = earlier.inputs.find(list[n]);
            known != earlier.inputs.end() && known->second.again() == known->second)
            read[n] = {earlier.assets->files.at(list[n]), known->second};
        else if (const auto fits = limits::checkDecodedBytes(bytes); !fits)
            asset = fits.error();
        else
            asset = loadAsset(list[n], inputs);
        if (const auto* sprite = std::get_if<SpritePtr>(&asset))
            bytes += (*sprite)->texelBytes();
    });
    Assets assets{{}, project ? project->palette : nullptr, project ? project->teams : std::vector<Team>()};
    LoadedAssets loaded;
    for (std::size_t n = 0; n < list.size(); ++n) {
        assets.files.emplace(list[n], std::move(read[n].first));
        loaded.inputs.emplace(list[n], std::move(read[n].second));
    }
    loaded.assets = std::make_shared<const Assets>(std::move(assets));
    return loaded;
}

Assets withEdits(Assets assets, const std::map<Path, Content>& open)
{
    for (auto& entry : assets.files)
        entry.second = std::visit(
            [&](const auto& held) { return Assets::Asset(Editing{open, assets}(entry.first, held)); },
            entry.second);
    return assets;
}

bool dependsOn(const LoadedAssets& loaded, const std::set<Path>& files, const Path& file)
{
    return std::ranges::any_of(files, [&](const Path& each) {
        return loaded.inputs.contains(each) && loaded.inputs.at(each).byName().contains(pathText(file));
    });
}

} // namespace tabard
