#include "core/commands/map_storage.h"

#include "core/commands/map_commands.h"
#include "core/edit/map_operations.h"

#include <algorithm>
#include <set>

namespace tabard {
namespace {

/// Reads the pictures that are `stale` again. One that is half written stays as it was.
MapPtr reread(TileMap map, const std::function<bool(const MapPicture&)>& stale)
{
    const auto tilesets = map.tilesets;
    for (MapPicture& picture : map.pictures) {
        if (!stale(picture))
            continue;
        if (auto read = readMapPicture(picture.file)) {
            read->declared = picture.size();
            picture = std::move(*read);
        }
    }
    followColumns(map, false);
    // Those that were not renumbered need no saving.
    for (std::size_t n = 0; n < tilesets.size(); ++n)
        if (*map.tilesets[n] == *tilesets[n])
            map.tilesets[n] = tilesets[n];
    return std::make_shared<const TileMap>(std::move(map));
}

/// The artist has agreed to replace `chosen`, if that is not known.
bool changedElsewhere(const Path& file, const TileMap& map, const MapFileState& state, const Path& chosen)
{
    const Stamp now = stampOf(file);
    if (now == Stamp::Missing)
        return false;
    if (const auto picture = std::ranges::find(map.pictures, file, &MapPicture::file);
        picture != map.pictures.end())
        return !state.isCurrent(*picture);
    const auto was = state.files.byName().find(pathText(file));
    return was != state.files.byName().end() ? was->second != now : file != chosen;
}

} // namespace

bool MapFileState::isCurrent(const MapPicture& picture) const
{
    const auto later = rewritten.find({picture.file, picture.read});
    return stampOf(picture.file) == (later != rewritten.end() ? later->second : picture.read);
}

Result<SavedMap> saveMap(const MapPtr& map, const MapPtr& earlier, const Path& file, MapFileState state,
                         bool replaces)
{
    // After a reload has been undone, the tiles' numbers must still suit the picture that games will load.
    const auto stale = [&](const MapPicture& picture) {
        return picture.sprite && !picture.edited && !state.isCurrent(picture);
    };
    SavedMap saved{
        withPictureFiles(std::ranges::any_of(map->pictures, stale) ? reread(*map, stale) : map, file)};
    const auto files = encodeMap(*saved.map, file, earlier.get());
    if (!files)
        return fail(files, pathText(file));
    for (const OutputFile& each : *files)
        if (!replaces && changedElsewhere(each.path, *saved.map, state, file))
            saved.changedElsewhere.push_back(each.path);
    if (!saved.changedElsewhere.empty())
        return saved;
    if (const auto written = writeFiles(*files); !written)
        return fail(written);
    for (const OutputFile& each : *files) {
        state.files.remove(each.path);
        state.files.add(each.path);
        if (const auto picture = std::ranges::find(saved.map->pictures, each.path, &MapPicture::file);
            picture != saved.map->pictures.end())
            state.rewritten[{each.path, picture->read}] = stampOf(each.path);
    }
    saved.state = std::move(state);
    return saved;
}

RepaintedMap withChangedPictures(const TileMap& map, const TileMap& saved, const Stamps& before)
{
    TileMap changed = map;
    Stamps ofSprites;
    Notes notes;
    changed.sprites.clear();
    changed.textures.clear();
    loadObjectFiles(changed, ofSprites, notes);
    std::set<Path> stale;
    bool losesPaint = false;
    for (const auto& [name, stamp] : before.byName()) {
        const Path file = pathFromText(name);
        const auto ours = std::ranges::find(map.pictures, file, &MapPicture::file);
        if (stampOf(file) == stamp || (ours == map.pictures.end() && ofSprites.byName().contains(name)))
            continue;
        if (ours == map.pictures.end())
            return {};
        const auto old = std::ranges::find(saved.pictures, file, &MapPicture::file);
        losesPaint =
            losesPaint || (ours->edited && (old == saved.pictures.end() || old->sprite != ours->sprite));
        stale.insert(file);
    }
    return {
        reread(std::move(changed), [&](const MapPicture& picture) { return stale.contains(picture.file); }),
        losesPaint};
}

} // namespace tabard
