#include "widgets/workspace/document.h"

namespace tabard {

SpritePtr Document::spriteIn(const Content& content) const
{
    static const auto none = std::make_shared<const Sprite>(Sprite::blank({1, 1}, ColourMode::Rgba, {}));
    if (!content.map)
        return content.design ? none : content.sprite;
    const std::vector<MapPicture>& pictures = content.map->pictures;
    return picture < std::ssize(pictures) && pictures[picture].sprite ? pictures[picture].sprite : none;
}

Content Document::with(const SpritePtr& sprite) const
{
    if (shownDesign)
        return history.current();
    if (!isMap())
        return {sprite, {}};
    TileMap map = *currentMap();
    if (sprite == current() || picture >= std::ssize(map.pictures) || !map.pictures[picture].sprite ||
        !map.pictures[picture].paintable)
        return history.current();
    map.pictures[picture].sprite = sprite;
    map.pictures[picture].edited = true;
    return {{}, std::make_shared<const TileMap>(std::move(map))};
}

bool Document::modified() const
{
    if (shownDesign)
        return orphaned || pendingEdit || !savedDesign || *savedDesign != *currentDesign();
    return orphaned || pendingEdit ||
           (isMap() ? !savedMap || !currentMap()->sharesAllWith(*savedMap)
                    : !saved || !current()->sharesAllWith(*saved));
}

} // namespace tabard
