#include "core/model/scene.h"

#include "core/model/limits.h"

#include <set>

namespace tabard {

SceneItem SceneItem::ofKind(std::size_t kind)
{
    using namespace items;
    const std::array<Part, kindNames.size()> parts{Backdrop{}, Stars{},    Actor{}, Text{}, Block{},
                                                   View{},     ClipArea{}, Lens{},  Fade{}};
    return {.name = std::string(kindNames.at(kind)),
            .part = parts.at(kind),
            .onScreen = std::holds_alternative<Text>(parts.at(kind))};
}

Message SceneItem::labelOf(std::size_t kind)
{
    return std::array{Message::tr("Background"),     Message::tr("Stars"), Message::tr("Actor"),
                      Message::tr("Text"),           Message::tr("Block"), Message::tr("Viewport"),
                      Message::tr("Clip Rectangle"), Message::tr("Lens"),  Message::tr("Fade")}
        .at(kind);
}

Path SceneItem::file() const
{
    return std::visit(
        [](const auto& each) -> Path {
            if constexpr (requires { each.file; })
                return each.file;
            else if constexpr (requires { each.font; })
                return each.font;
            else
                return {};
        },
        part);
}

std::optional<int> Scene::find(std::string_view name) const
{
    const auto found = name.empty() ? items.end() : std::ranges::find(items, name, &SceneItem::name);
    return found == items.end() ? std::nullopt : std::optional(static_cast<int>(found - items.begin()));
}

std::optional<Point> lineOf(const Scene& scene, const SceneItem& item)
{
    const auto* block = item.as<items::Block>();
    const auto linked = block ? scene.find(block->link) : std::nullopt;
    const auto* other = linked ? scene.items[*linked].as<items::Block>() : nullptr;
    if (!linked || !other)
        return std::nullopt;
    return scene.items[*linked].at - item.at +
           Point{other->size.width / 2 - block->size.width / 2,
                 other->size.height / 2 - block->size.height / 2};
}

bool fitsLink(Point line)
{
    return Rect{0, 0, 1, 1}.grown(limits::line).contains(line);
}

Result<> checkDesign(const Design& design)
{
    std::int64_t bytes = 0;
    const auto count = [&](const TextureRecipe& recipe, Size size) {
        bytes += static_cast<std::int64_t>(textureBounds(recipe, size).size().area() * 2 * sizeof(Texel));
    };
    const auto* scene = std::get_if<Scene>(&design);
    if (!scene) {
        for (const Size size : std::get<Texture>(design).sizes)
            count(std::get<Texture>(design).recipe, size);
        return limits::checkDecodedBytes(bytes);
    }
    std::set<std::string_view> names;
    std::int64_t actors = 0;
    for (const SceneItem& item : scene->items) {
        if (item.name.empty())
            return fail(Message::tr("each item needs a name"));
        if (!names.insert(item.name).second)
            return fail(Message::tr("two items are called “%1”").arg(item.name));
        if (!Rect{0, 0, 1, 1}.grown(limits::reach).contains(item.at))
            return fail(Message::tr("“%1” would be too far away").arg(item.name));
        if (const auto* actor = item.as<items::Actor>())
            actors += actor->count;
        if (const auto* block = item.as<items::Block>()) {
            const Point line = lineOf(*scene, item).value_or(Point{});
            count({.line = fitsLink(line) ? line : Point{}}, block->size);
        }
    }
    if (std::ssize(scene->items) > limits::items || actors > limits::actors)
        return fail(
            Message::tr("a scene has at most %1 items and %2 actors").arg(limits::items).arg(limits::actors));
    return limits::checkDecodedBytes(bytes);
}

} // namespace tabard
