#include "core/render/scene_layout.h"

#include "core/model/object_geometry.h"

namespace tabard {
namespace {

/// In its own coordinates.
Rect boundsOf(const Scene& scene, const SceneItem& item, Role& role)
{
    return std::visit(
        [&]<class Part>(const Part& part) -> Rect {
            if constexpr (requires { part.size; }) {
                return Rect::at(item.at, part.size);
            } else if constexpr (std::is_same_v<Part, items::Lens>) {
                return Rect::at(item.at, {1, 1})
                    .grown(static_cast<int>(
                        std::sqrt(std::max(part.radius * part.radius - part.strength * part.strength, 16))));
            } else if constexpr (std::is_same_v<Part, items::Backdrop>) {
                return Rect::at(item.at,
                                role.sprite ? role.sprite->size : role.source.map->pixelBounds().size());
            } else if constexpr (requires { part.warp; }) {
                if constexpr (std::is_same_v<Part, items::Actor>) {
                    if (part.behaviour == items::Actor::Behaviour::Shot)
                        return {};
                    if (part.count > 1)
                        return areaOf(scene, item).grown(1);
                }
                return role.silhouette(role.usual.frameAt({}), Body().warped(part.warp))
                    .bounds.translated(item.at);
            } else {
                return {};
            }
        },
        item.part);
}

} // namespace

Point Window::shiftOf(const SceneItem& item) const
{
    return item.inWorld() ? area.origin() - rounded({corner.x * item.parallax, corner.y * item.parallax})
                          : area.origin();
}

std::vector<Window> windowsOf(const Scene& scene, const SceneState& state, Size screen, bool stage)
{
    std::vector<Window> windows;
    for (const SceneItem& item : scene.items)
        if (const auto* view = item.as<items::View>(); view && item.visible)
            windows.push_back(
                {item.name, Rect::at(item.at, view->size), state.cornerOf(scene, view->camera, view->size)});
    if (windows.empty())
        windows.push_back(
            {{}, Rect::of(screen), stage ? Position{} : state.cornerOf(scene, scene.camera, screen)});
    return windows;
}

Window screenOf(const Scene& scene, const SceneState& state, Size screen, bool stage)
{
    if (!stage)
        return {{}, Rect::of(screen)};
    const Point corner = rounded(state.cornerOf(scene, scene.camera, scene.screen));
    return {{},
            Rect::at({std::clamp(corner.x, 0, screen.width - scene.screen.width),
                      std::clamp(corner.y, 0, screen.height - scene.screen.height)},
                     scene.screen)};
}

Size stageOf(const Scene& scene)
{
    const bool divided = std::ranges::any_of(
        scene.items, [](const SceneItem& item) { return item.visible && item.as<items::View>(); });
    return divided ? scene.screen : Rect::of(scene.screen).united(Rect::of(scene.worldSize())).size();
}

std::vector<ItemPlace> placesOf(const Cast& cast, const SceneState& start)
{
    const std::vector<Window> windows = windowsOf(cast.scene, start, stageOf(cast.scene), true);
    const Window screen = screenOf(cast.scene, start, stageOf(cast.scene), true);
    std::vector<ItemPlace> places;
    for (const SceneItem& item : cast.scene.items) {
        const auto window =
            std::ranges::find_if(windows, [&](const Window& each) { return each.shows(item); });
        const Point shift = (item.inWorld() && window != windows.end() ? *window : screen).shiftOf(item);
        const Rect bounds = window != windows.end()
                                ? boundsOf(cast.scene, item, *cast.roles[places.size()]).translated(shift)
                                : Rect{};
        places.push_back({!bounds.empty() && item.inWorld() && !window->name.empty()
                              ? bounds.intersected(window->area)
                              : bounds,
                          shift});
        Role& role = *cast.roles[places.size() - 1];
        for (const Body& body :
             bounds.empty() ? std::span<const Body>() : start.bodiesOf(static_cast<int>(places.size()) - 1))
            places.back().members.push_back(
                role.silhouette(body.frameIn(role), body.warped(item.as<items::Actor>()->warp))
                    .bounds.translated(body.pixel() + shift));
    }
    return places;
}

Scene showcaseOf(const Texture& texture, const Path& file)
{
    constexpr int gap = 8;
    constexpr int caption = 12;
    constexpr int rowWidth = 280;
    Scene scene{.screen = {1, 1}, .background = Rgba::hex(0x4A5560)};
    Point next{gap, gap};
    for (const Size size : texture.sizes) {
        const Rect bounds = textureBounds(texture.recipe, size);
        const std::string name = std::to_string(size.width) + "×" + std::to_string(size.height);
        const int width = std::max(bounds.width, 6 * static_cast<int>(name.size()));
        next = next.x > gap && next.x + width > rowWidth ? Point{gap, scene.screen.height} : next;
        scene.items.push_back({name, items::Text{name}, next});
        scene.items.push_back({name, items::Block{file, size}, next + Point{0, caption} - bounds.origin()});
        next.x += width + gap;
        scene.screen = {
            std::min(std::max(scene.screen.width, next.x), limits::stage),
            std::min(std::max(scene.screen.height, next.y + caption + bounds.height + gap), limits::stage)};
    }
    return scene;
}

} // namespace tabard
