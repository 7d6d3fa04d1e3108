#include "tests/support/sprites.h"

#include "core/commands/load.h"
#include "core/render/flatten.h"
#include "core/render/recolouring.h"
#include "core/render/region_fit.h"
#include "core/surface/convert.h"

namespace tabard::test {
namespace {

constexpr std::string_view letters = ".rgbwk";
constexpr std::string_view capitals = ".RGBWK";
constexpr std::array letterColours{magenta, red, green, blue, Rgba::grey(255), Rgba::grey(0)};

} // namespace

SpritePtr spriteOf(std::initializer_list<std::string_view> rows, ColourMode mode)
{
    Sprite sprite =
        Sprite::blank({static_cast<int>(rows.begin()->size()), static_cast<int>(rows.size())}, mode, "Art");
    sprite.palette = std::make_shared<const Palette>(letterColours);
    if (sprite.indexed())
        sprite.transparentIndex = 0;
    Draft draft(sprite);
    draft.cel({}).update(sprite.bounds(), [&](Texel, Point p) {
        const char letter = rows.begin()[p.y][p.x];
        const bool masked = letters.find(letter) == std::string_view::npos;
        const std::size_t index = (masked ? capitals : letters).find(letter);
        return index == 0 ? Texel{}
                          : Texel{sprite.texelOf(static_cast<PaletteIndex>(index)).value,
                                  masked ? TeamMark::full(0) : TeamMark{}};
    });
    fitRegions(draft);
    return draft.snapshot();
}

std::string lettersOf(const Sprite& sprite, int frame)
{
    const TexelImage image = flatten(sprite, frame);
    std::string text;
    forEachPoint(sprite.size, [&](Point p, std::size_t i) {
        const auto index =
            std::ranges::find(letterColours, sprite.colourOf(image[i])) - letterColours.begin();
        text += p.x == 0 && p.y > 0 ? "/" : "";
        text += image[i].clear() ? '.'
                : index == 0 || index == std::ssize(letters)
                    ? '?'
                    : (image[i].mark.masked() ? capitals : letters)[index];
    });
    return text;
}

SpritePtr randomSprite(Dice& dice)
{
    const Size size{dice.between(1, dice.oneIn(6) ? 140 : 24), dice.between(1, dice.oneIn(8) ? 80 : 16)};
    Sprite sprite = Sprite::blank(size, dice.oneIn(2) ? ColourMode::Indexed : ColourMode::Rgba, "base");
    const bool softAlpha = dice.oneIn(4);
    const bool softMask = dice.oneIn(3);
    const bool painted = !sprite.indexed() && dice.oneIn(4);
    Palette palette;
    for (int count = dice.oneIn(5) ? 250 : dice.between(2, 12); count > 0; --count)
        palette.append(dice.colour().withAlpha(softAlpha && dice.oneIn(3) ? dice.byte() : 255));
    sprite.palette = std::make_shared<const Palette>(palette);
    if (sprite.indexed() && !dice.oneIn(3))
        sprite.transparentIndex = dice.between(0, palette.size() - 1);
    if (dice.oneIn(4))
        sprite.texts = std::make_shared<const PictureTexts>(PictureTexts{{"Author", "\"Я\"\n"}});
    if (dice.oneIn(3))
        sprite.layers.push_back(std::make_shared<const Layer>(Layer::styled(
            {"верх \"1\"\n", !dice.oneIn(4),
             dice.pick(std::array{LayerKind::Art, LayerKind::ClanGreys, LayerKind::Reference}), 0,
             dice.oneIn(2), false, static_cast<std::uint8_t>(dice.oneIn(2) ? 255 : dice.byte()),
             static_cast<BlendMode>(dice.between(0, 18))})));

    Draft draft(sprite);
    const int frames = dice.between(1, 3);
    const int regions = dice.oneIn(4) ? dice.between(2, 4) : 1;
    draft.timeline() = {
        std::vector(frames, Frame{{dice.between(1, 500), dice.oneIn(2) ? 60 : 1000},
                                  {{Marker::Kind::Box, "hit", {-1, 2, 3, 4}}}}),
        {{"tag", {0, frames - 1}, static_cast<Direction>(dice.between(0, 3)), dice.between(0, 3)}}};
    draft.teamSetup() =
        TeamSetup::startingWith(static_cast<Rule>(dice.oneIn(2) ? dice.between(0, 2) : dice.between(3, 7)));
    draft.teamSetup().regions.resize(regions);
    draft.teamSetup().teams.front().paints.resize(
        regions, {dice.colour(), {static_cast<PaletteIndex>(1), dice.colour()}});
    const auto anyTexel = [&](Texel, Point) {
        Texel texel = sprite.texelOf(
            painted ? Swatch(dice.colour()) : static_cast<PaletteIndex>(dice.between(0, palette.size() - 1)));
        if (!texel.clear() && dice.oneIn(3))
            texel.mark = {static_cast<std::uint8_t>(softMask ? dice.between(1, 255) : 255),
                          static_cast<std::uint8_t>(dice.between(0, regions - 1))};
        return dice.oneIn(4) ? Texel{} : texel;
    };
    for (int layer = 0; layer < sprite.layerCount(); ++layer)
        for (int frame = 0; frame < frames; ++frame)
            draft.cel({layer, frame})
                .update(dice.oneIn(3) ? Rect::at(dice.pointIn(size), size) : sprite.bounds(), anyTexel);
    fitRegions(draft);
    draft.teamSetup().regions[0].fitted = dice.oneIn(2);
    return draft.snapshot();
}

bool sameContent(const Sprite& a, const Sprite& b)
{
    if (a.size != b.size || a.mode != b.mode || *a.palette != *b.palette ||
        a.transparentIndex != b.transparentIndex || a.colourKey != b.colourKey || a.cycles != b.cycles ||
        *a.timeline != *b.timeline || *a.texts != *b.texts || *a.teamSetup != *b.teamSetup ||
        a.layerCount() != b.layerCount())
        return false;
    for (int layer = 0; layer < a.layerCount(); ++layer) {
        if (a.layers[layer]->style() != b.layers[layer]->style() ||
            a.layers[layer]->links.size() != b.layers[layer]->links.size())
            return false;
        for (int frame = 0; frame < a.frameCount(); ++frame) {
            const CelPtr& first = a.cel({layer, frame});
            const CelPtr& second = b.cel({layer, frame});
            if (first != second && (!first || !second || first->read(a.bounds()) != second->read(a.bounds())))
                return false;
        }
    }
    return true;
}

Surface pictureOf(Size size, const std::function<Rgba(Point)>& colourAt)
{
    Surface picture(size, formats::abgr8888);
    forEachPoint(size, [&](Point p, std::size_t) { picture.view().set(p, colourAt(p).bits()); });
    return picture;
}

SpritePtr walker(int frames, bool masked, Rule rule)
{
    Draft draft(Sprite::blank({12, 12}, ColourMode::Rgba, "art"));
    draft.timeline().frames.resize(frames);
    draft.teamSetup() = TeamSetup::startingWith(rule);
    for (int frame = 0; frame < frames; ++frame)
        draft.cel({0, frame}).update({3, 1 + frame % 2, 6, 9}, [&](Texel, Point p) {
            return p.y - frame % 2 < 5 ? Texel{face, {}}
                                       : Texel{coats[(p.x - 3) / 2], masked ? TeamMark::full(0) : TeamMark{}};
        });
    fitRegions(draft);
    return draft.snapshot();
}

std::vector<Rgba> seen(std::vector<Rgba> colours)
{
    std::ranges::replace_if(colours, [](Rgba colour) { return colour.a == 0; }, Rgba{});
    return colours;
}

std::vector<Rgba> seenIn(const Sprite& sprite, int frame)
{
    return seen(Recolouring(sprite, std::nullopt).apply(flatten(sprite, frame)));
}

SpritePtr spriteIn(const Path& file)
{
    return loadSprite({&file, 1}, {}).value().sprite;
}

Texel texelOf(const Sprite& sprite, Point at, int frame)
{
    return flatten(sprite, frame).at(at);
}

SpritePtr withTexel(const SpritePtr& sprite, Point at, Texel texel, int frame)
{
    return edited(sprite, [&](Draft& draft) {
        draft.cel({0, frame}).update(Rect::at(at, {1, 1}), [&](Texel, Point) { return texel; });
        fitRegions(draft);
    });
}

std::vector<Rgba> inTeam(const Sprite& sprite, int team, int frame)
{
    return Recolouring(sprite, team).apply(flatten(sprite, frame));
}

NamedPicture named(const Surface& picture, std::string file, PictureTexts texts)
{
    return {std::make_shared<const Picture>(
                Picture{converted(picture.view(), picture.format()), std::move(texts)}),
            std::move(file)};
}

std::vector<Rgba> coloursOf(const SurfaceView& view)
{
    std::vector<Rgba> colours(view.size.area());
    forEachPoint(view.size, [&](Point p, std::size_t i) { colours[i] = view.colourAt(p); });
    return colours;
}

} // namespace tabard::test
