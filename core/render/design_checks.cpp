#include "core/render/design_checks.h"

#include "core/model/design_fields.h"
#include "core/model/spelling.h"

namespace tabard {
namespace {

using Names = Field::Names;

std::optional<Message> faultOfFile(const Path& file, const SceneItem* item, const Assets& assets)
{
    const auto found = assets.files.find(file);
    if (found == assets.files.end())
        return std::nullopt;
    if (const auto* error = std::get_if<Error>(&found->second))
        return error->cause;
    if (item && item->as<items::Block>()) {
        const auto texture = assets.get<TexturePtr>(file);
        if (!texture)
            return Message::tr("it is not a texture");
        for (std::size_t n = 0; const Path& picture : texture->texture.files())
            if (!texture->pictures[n++] && !picture.empty())
                return Message::tr("%1 cannot be read").arg(picture.filename().string());
    } else if (!assets.get<SpritePtr>(file) &&
               !(item && item->as<items::Backdrop>() && assets.get<MapPtr>(file))) {
        return Message::tr("it is not a sprite or a picture");
    }
    return std::nullopt;
}

} // namespace

Notes problemsOf(const Design& design, std::optional<int> number, const Assets& assets)
{
    const SceneItem* item = number ? &std::get<Scene>(design).items[*number] : nullptr;
    Design whole = item ? Design() : design;
    SceneItem part = item ? *item : SceneItem();
    const Fields fields = item ? fieldsOf(part) : fieldsOf(whole);
    Notes problems;
    const auto add = [&](const Message& text) {
        problems.push_back(item ? Message::tr("“%1”").arg(item->name).because(text) : text);
    };
    if (item && !fitsLink(lineOf(std::get<Scene>(design), *item).value_or(Point{})))
        add(Message::tr("a line is at most %1 pixels long").arg(limits::line));
    bool hasArt = true;
    for (const Field& field : fields) {
        const std::string text = field.text({});
        if (const auto* file = std::get_if<Path*>(&field.value)) {
            if (const auto fault = faultOfFile(**file, item, assets))
                add(Message::tr("%1 is marked and kept").arg((*file)->filename().string()).because(*fault));
            else if (text.empty() && field.id == "file")
                add(Message::tr("choose its file"));
            hasArt = !item || assets.get<SpritePtr>(**file) || assets.get<TexturePtr>(**file);
        }
        if (field.names == Names::Nothing || !field.applies || text.empty() ||
            (field.names <= Names::Team && !hasArt))
            continue;
        const std::vector<std::string> known = namesFor(field.names, design, number, assets);
        TeamSetup teams;
        for (const std::string& name : field.names == Names::Team ? known : std::vector<std::string>())
            if (name != items::Actor::everyTeam)
                teams.teams.push_back({name, {}});
        if (std::ranges::count(known, text) == 0 && (field.names != Names::Team || !teams.resolve(text)))
            add(Message(field.label).because(Message::tr("there is no “%1”").arg(text)));
    }
    return problems;
}

std::vector<std::string> namesFor(Names names, const Design& design, std::optional<int> item,
                                  const Assets& assets)
{
    const auto* scene = std::get_if<Scene>(&design);
    const SceneItem* own = scene && item ? &scene->items[*item] : nullptr;
    const SpritePtr sprite = own && own->as<items::Actor>() ? assets.get<SpritePtr>(own->file()) : nullptr;
    if (names == Names::Tag)
        return sprite ? namesOf(sprite->timeline->tags) : std::vector<std::string>();
    std::vector<std::string> found;
    if (names == Names::Team) {
        found = namesOf(sprite ? sprite->teams() : assets.complete({})->teams);
        if (sprite)
            found.emplace(found.begin(), items::Actor::everyTeam);
        return found;
    }
    for (const SceneItem& other : scene ? std::span(scene->items) : std::span<const SceneItem>()) {
        const auto* actor = other.as<items::Actor>();
        // An actor names only what it fires.
        const bool fits = names == Names::Actor   ? actor && (!own || !own->as<items::Actor>() ||
                                                            actor->behaviour == items::Actor::Behaviour::Shot)
                          : names == Names::Block ? other.as<items::Block>() != nullptr
                                                  : other.as<items::View>() != nullptr;
        if (fits && &other != own)
            found.push_back(other.name);
    }
    return found;
}

std::vector<DesignProblem> problemsOf(const Design& design, const Assets& assets)
{
    std::vector<DesignProblem> problems;
    const auto* scene = std::get_if<Scene>(&design);
    for (int number = -1; number < (scene ? std::ssize(scene->items) : 0); ++number) {
        const std::optional<int> item = number < 0 ? std::nullopt : std::optional(number);
        for (const Message& text : problemsOf(design, item, assets))
            problems.push_back({item, text});
    }
    return problems;
}

} // namespace tabard
