#include "core/io/sheet_export.h"
#include "core/io/aseprite.h"
#include "core/io/atlas.h"
#include "core/io/sheet_build.h"
#include "core/io/sheet_import.h"
#include "core/model/draft.h"
#include "core/surface/convert.h"

namespace tabard {
namespace {

/// Adds another export's files, with this before their suffixes, and the notes that are new.
void absorb(Export& all, Export part, const std::string& suffix)
{
    for (Sheet& sheet : part.sheets) {
        sheet.suffix.insert(0, suffix);
        all.sheets.push_back(std::move(sheet));
    }
    for (TextFile& file : part.textFiles)
        all.textFiles.push_back({suffix + file.ending, std::move(file.text)});
    for (const Message& note : part.notes)
        if (std::ranges::none_of(all.notes, [&](const Message& old) { return old.text() == note.text(); }))
            all.notes.push_back(note);
}

/// The teams that an export does not draw must not take its 256 colours.
std::pair<SpritePtr, ExportSettings> withOneTeam(const SpritePtr& sprite, ExportSettings settings)
{
    Draft draft(sprite);
    draft.teamSetup().teams.assign(settings.team ? 1 : 0,
                                   settings.team ? sprite->teams().at(*settings.team) : Team{});
    settings.team = settings.team ? TeamChoice(0) : std::nullopt;
    return {draft.snapshot(), std::move(settings)};
}

Result<Export> buildAtlas(const SpritePtr& sprite, const ExportSettings& settings,
                          const AtlasSettings& packing)
{
    if (!isStill(settings.type) || !fitsAtlas(settings.kind))
        return fail(Message::tr("that kind of file cannot be an atlas"));
    if (!settings.others.empty() && settings.kind != ExportKind::Strip)
        return fail(Message::tr("an atlas of several sprites holds them as drawn or in one team"));
    std::vector<Atlas::Source> sources{{settings.spriteName.empty() ? settings.name : settings.spriteName,
                                        sprite, settings.frames.value_or(sprite->timeline->allFrames())}};
    for (const auto& [name, other] : settings.others) {
        if (std::ranges::count(sources, name, &Atlas::Source::name) > 0)
            return fail(Message::tr("two sprites of the atlas are called “%1”").arg(name));
        sources.push_back({name, other, other->timeline->allFrames()});
    }
    const auto atlas = packAtlas(std::move(sources), packing, settings.columns, settings.team);
    if (!atlas)
        return fail(atlas);
    const std::size_t pages = atlas->pages.size();

    ExportSettings forPage = settings;
    forPage.frames.reset();
    forPage.team = settings.others.empty() ? settings.team : std::nullopt;
    Export all;
    // By the suffix of each picture of the art: there is one for each team, or just one.
    std::map<std::string, std::vector<std::string>> images;
    for (std::size_t page = 0; page < pages; ++page) {
        auto built = buildSheets(atlas->pages[page], forPage);
        if (!built)
            return built;
        const std::string number = pages > 1 ? "-" + std::to_string(page + 1) : "";
        for (const Sheet& sheet :
             std::span(built->sheets).first(settings.kind == ExportKind::Teams ? built->sheets.size() : 1))
            images[sheet.suffix].push_back(settings.name + number + sheet.suffix + settings.extension);
        absorb(all, std::move(*built), number);
    }
    for (const auto& [suffix, files] : images) {
        int page = 0;
        for (std::string& text : describeAtlas(*atlas, packing.flavour, files, settings.scale))
            all.textFiles.push_back({(++page > 1 ? "-" + std::to_string(page) : "") + suffix +
                                         (packing.flavour == AtlasFlavour::Godot ? ".tres" : ".json"),
                                     std::move(text)});
    }
    const auto turnsBack = [](const Atlas::Source& source) {
        return std::ranges::count(source.sprite->timeline->tags, Direction::PingPongReverse,
                                  &Tag::direction) > 0;
    };
    if (packing.flavour == AtlasFlavour::Phaser && std::ranges::any_of(atlas->sources, turnsBack))
        all.notes.push_back(Message::tr("Phaser plays a reversed ping-pong tag forwards."));
    if (packing.flavour == AtlasFlavour::Phaser && pages > 1)
        all.notes.push_back(
            Message::tr("It has several pages, so load it with both load.multiatlas() and load.json()."));
    if (packing.flavour == AtlasFlavour::Godot)
        all.notes.push_back(Message::tr("In Godot, set the node's texture filter to Nearest. Pivots, points "
                                        "and boxes are not in this file."));
    return all;
}

Result<Export> buildAseprite(const SpritePtr& sprite, const ExportSettings& settings)
{
    if (settings.kind != ExportKind::Strip || settings.team || settings.frames || settings.scale != 1 ||
        settings.split != Split::None || settings.atlas)
        return fail(Message::tr("an Aseprite file holds the whole sprite, as it is drawn"));
    return buildSheets(sprite, {.frames = FrameRange{}}).map([&](Export built) {
        return Export{std::move(built.sheets), {}, lossesInAseprite(*sprite), sprite};
    });
}

Result<Export> buildWhole(const SpritePtr& sprite, const ExportSettings& settings)
{
    if (const auto& packing = settings.atlas)
        return buildAtlas(sprite, settings, *packing);
    if (settings.kind == ExportKind::Clan && !isStill(settings.type))
        return fail(Message::tr("that kind of file cannot be a mask"));
    if (!settlesFormat(settings.type) || settings.kind != ExportKind::Strip)
        return buildSheets(sprite, settings);
    const auto [narrowed, changed] = withOneTeam(sprite, settings);
    return buildSheets(narrowed, changed);
}

struct Part {
    std::string name;
    SpritePtr sprite;
    std::optional<FrameRange> frames;
};

/// The layers are the outermost ones that are exported, each with its imported grey mask.
std::vector<Part> partsOf(const SpritePtr& sprite, const ExportSettings& settings)
{
    std::vector<Part> parts;
    if (settings.split == Split::Tags) {
        for (const Tag& tag : sprite->timeline->tags)
            parts.push_back({tag.name, sprite, tag.frames});
        return parts;
    }
    const std::vector<bool> exported = sprite->exportedLayers();
    for (int layer = 0; layer < sprite->layerCount(); ++layer) {
        if (sprite->layers[layer]->depth > 0 || !exported[layer])
            continue;
        Sprite alone = *sprite;
        const std::string& name = sprite->layers[layer]->name;
        const int first = sprite->firstMemberOf(layer);
        layer = sprite->greysOver(layer).value_or(layer);
        alone.layers.assign(sprite->layers.begin() + first, sprite->layers.begin() + layer + 1);
        parts.push_back({name, std::make_shared<const Sprite>(std::move(alone)), settings.frames});
    }
    return parts;
}

} // namespace

Convention conventionOf(ExportKind kind)
{
    using enum Convention;
    constexpr std::array<Convention, exportKindNames.size()> conventions{
        None, None, Clan, Ramp, Wesnoth, Widelands, OpenRa, OpenTtd, OpenTtd, Stratagus, Mask};
    return conventions[static_cast<std::size_t>(kind)];
}

Result<Export> buildExport(const SpritePtr& sprite, const ExportSettings& settings)
{
    if (sprite->gamePalette && (settings.format != formats::index8 || settlesFormat(settings.type) ||
                                hasFixedFormat(settings.kind))) {
        Sprite free = *sprite;
        free.gamePalette = nullptr;
        ExportSettings fitted = settings;
        if (takesPalette(settings.kind) && !settings.palette && !sprite->keepsIndices())
            fitted.palette = *sprite->gamePalette;
        return buildExport(std::make_shared<const Sprite>(std::move(free)), fitted);
    }
    if (settings.type == PictureType::Aseprite)
        return buildAseprite(sprite, settings);
    if (settings.split == Split::None)
        return buildWhole(sprite, settings);
    if (!settings.others.empty())
        return fail(Message::tr("an atlas of several sprites cannot be split"));
    const std::vector<Part> parts = partsOf(sprite, settings);
    if (parts.empty())
        return fail(settings.split == Split::Tags ? Message::tr("the sprite has no tags")
                                                  : Message::tr("every layer is hidden"));

    Export all;
    // A part must not take the name of another's mask or table.
    std::set<std::string> taken{std::string(maskSuffix), std::string(tableSuffix),
                                std::string(widelandsSuffix)};
    for (const Part& part : parts) {
        const std::string suffix = suffixFor(part.name, taken);
        ExportSettings own = settings;
        own.frames = part.frames;
        own.name += suffix;
        own.spriteName += settings.spriteName.empty() ? "" : suffix;
        auto built = buildWhole(part.sprite, own);
        if (!built)
            return built;
        absorb(all, std::move(*built), suffix);
    }
    return all;
}

Result<SpritePtr> readBack(const Export& built, const Sprite& sprite, const ExportSettings& settings)
{
    const auto named = [&](const Sheet& sheet) {
        return NamedPicture{std::make_shared<const Picture>(
                                Picture{converted(sheet.pixels.view(), sheet.pixels.format()), sheet.texts}),
                            {}};
    };
    SheetFiles files{.art = named(built.sheets.front())};
    for (const Sheet& sheet : built.sheets) {
        if (sheet.suffix == tableSuffix)
            files.table = named(sheet);
        else if (sheet.suffix == maskSuffix || sheet.suffix == widelandsSuffix)
            files.mask = named(sheet);
    }
    return importSheet(
               files,
               {.slicing = Slicing{{sprite.size.width * settings.scale, sprite.size.height * settings.scale},
                                   {},
                                   {}},
                .key = built.sheets.front().key ? std::optional(sprite.colourKey) : std::nullopt,
                .convention = conventionOf(settings.kind)})
        .map([](const Imported& imported) { return imported.sprite; });
}

} // namespace tabard
