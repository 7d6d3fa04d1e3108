#include "core/edit/design_operations.h"

#include "core/model/design_fields.h"
#include "core/model/limits.h"

namespace tabard {
namespace {

void rename(Design& design, const std::string& old, const std::string& now)
{
    const auto follow = [&](const Fields& fields) {
        for (const Field& field : fields)
            if (field.names >= Field::Names::Actor && *std::get<std::string*>(field.value) == old)
                *std::get<std::string*>(field.value) = now;
    };
    follow(fieldsOf(design));
    for (SceneItem& item : std::get<Scene>(design).items)
        follow(fieldsOf(item));
}

} // namespace

Result<DesignPtr> perform(const DesignPtr& design, const DesignOperation& operation)
{
    Design copy = *design;
    return operation(copy).and_then([&] { return checkDesign(copy); }).map([&] {
        return copy == *design ? design : std::make_shared<const Design>(std::move(copy));
    });
}

Result<> setValue(Design& design, std::optional<int> item, std::string_view id, std::string_view text,
                  const Path& folder)
{
    const Fields fields = item ? fieldsOf(std::get<Scene>(design).items[*item]) : fieldsOf(design);
    const auto field = std::ranges::find(fields, id, &Field::id);
    const Message wrong = Message::tr("“%1” is wrong").arg(id);
    if (field == fields.end())
        return fail(Message(wrong).because(Message::tr("there is no such setting")));
    const std::string old = field->text(folder);
    if (const auto done = field->set(text, folder); !done)
        return fail(Message(wrong).because(done.error().cause));
    if (id == "name" && !old.empty())
        rename(design, old, std::string(text));
    // One slow shot that passes through everything would look broken.
    if (auto* actor = item && id == "behaviour"
                          ? std::get_if<items::Actor>(&std::get<Scene>(design).items[*item].part)
                          : nullptr;
        actor && actor->behaviour == items::Actor::Behaviour::Shot && actor->count == 1 &&
        actor->speed == items::Actor().speed) {
        actor->count = 20;
        actor->speed = 200;
        actor->collision = items::Actor::Collision::Box;
    }
    return {};
}

Result<SceneItem> itemFor(const Scene& scene, const Path& file, const Assets::Asset& asset, Point at)
{
    if (const auto* error = std::get_if<Error>(&asset))
        return fail(error->cause, file.string());
    SceneItem item{file.stem().string(), items::Backdrop{file}};
    if (const auto* texture = std::get_if<TexturePtr>(&asset)) {
        const Size size = (*texture)->texture.sizes.front();
        item.part = items::Block{file, size};
        item.at = at - Point{size.width / 2, size.height / 2};
    } else if (const auto* found = std::get_if<SpritePtr>(&asset)) {
        const Sprite& sprite = **found;
        const std::vector<Tag>& tags = sprite.timeline->tags;
        if (sprite.size.width >= scene.screen.width) {
            item.part = items::Backdrop{file, {.across = true}};
            item.at.y = sprite.size.height >= scene.screen.height ? 0 : at.y - sprite.size.height / 2;
        } else {
            item.part =
                items::Actor{file, tags.empty() ? "" : tags[0].name,
                             sprite.teams().empty() || !sprite.hasMask() ? "" : sprite.teams()[0].name};
            item.at = at;
        }
    }
    return item;
}

SceneItem newItem(const Scene& scene, std::size_t kind)
{
    SceneItem item = SceneItem::ofKind(kind);
    const Size* extent = extentOf(item);
    const Size size = extent ? *extent : Size{};
    if (!item.as<items::Backdrop>())
        item.at = {(scene.screen.width - size.width) / 2, (scene.screen.height - size.height) / 2};
    return item;
}

int addItem(Scene& scene, SceneItem item)
{
    const std::string stem = item.name.substr(0, item.name.find_last_not_of("0123456789") + 1);
    std::set<std::string_view> taken;
    for (const SceneItem& each : scene.items)
        taken.insert(each.name);
    for (int number = 2; taken.contains(item.name); ++number)
        item.name = stem + std::to_string(number);
    const auto behind = [](const SceneItem& each) {
        return each.as<items::Backdrop>() || each.as<items::Stars>();
    };
    const auto place = behind(item) ? std::ranges::find_if_not(scene.items, behind) : scene.items.end();
    const auto added = scene.items.insert(place, std::move(item));
    return static_cast<int>(added - scene.items.begin());
}

void removeItem(Scene& scene, int item)
{
    const std::string name = scene.items[item].name;
    scene.items.erase(scene.items.begin() + item);
    Design design = std::move(scene);
    rename(design, name, {});
    scene = std::get<Scene>(std::move(design));
}

void moveItem(Scene& scene, int item, int to)
{
    SceneItem moved = std::move(scene.items[item]);
    scene.items.erase(scene.items.begin() + item);
    scene.items.insert(scene.items.begin() + std::clamp<std::ptrdiff_t>(to, 0, std::ssize(scene.items)),
                       std::move(moved));
}

Size* extentOf(SceneItem& item)
{
    return std::visit(
        [](auto& part) -> Size* {
            if constexpr (requires { part.size; })
                return &part.size;
            else if constexpr (requires { part.area; })
                return part.count > 1 ? &part.area : nullptr;
            else
                return nullptr;
        },
        item.part);
}

void giveArea(const Scene& scene, SceneItem& item)
{
    if (auto* actor = std::get_if<items::Actor>(&item.part);
        actor && actor->count > 1 && actor->area == Size{}) {
        actor->area = item.onScreen ? scene.screen : scene.worldSize();
        item.at = {actor->area.width / 2, actor->area.height / 2};
    }
}

} // namespace tabard
