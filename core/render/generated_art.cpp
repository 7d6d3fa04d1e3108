#include "core/render/generated_art.h"

#include "core/model/draft.h"
#include "core/model/spelling.h"
#include "core/model/task.h"
#include "core/render/flatten.h"
#include "core/render/recolouring.h"
#include "core/surface/blit.h"
#include "core/surface/convert.h"

namespace tabard {
namespace {

/// These frames one above another, as drawn, with every clear pixel 0.
Surface coloursOfFrames(const Sprite& sprite, int frames)
{
    Surface column({sprite.size.width, sprite.size.height * frames}, formats::abgr8888);
    Steps steps(frames);
    for (int frame = 0; frame < frames; ++frame) {
        steps.next();
        std::vector<Rgba> colours = Recolouring(sprite, std::nullopt).apply(flatten(sprite, frame));
        std::ranges::replace_if(colours, [](Rgba colour) { return colour.a == 0; }, Rgba{});
        blit(column.view(), viewOf(colours, sprite.size), {0, frame * sprite.size.height});
    }
    return column;
}

Result<GeneratedTexture> generateIn(const LoadedTexture& texture, const TextureRecipe& recipe, Size size,
                                    Rgba team)
{
    const Rect bounds = textureBounds(recipe, size);
    return limits::checkImage(bounds.width, bounds.height).map([&] {
        std::array<Surface, 4> pictures;
        std::ranges::transform(texture.pictures, pictures.begin(), [](const SpritePtr& sprite) {
            return sprite ? coloursOfFrames(*sprite, 1) : Surface();
        });
        if (!texture.texture.emblem.empty() && !texture.pictures[2])
            pictures[2] = crossOf({16, 16});
        return generateTexture(
            recipe, size, {pictures[0].view(), pictures[1].view(), pictures[2].view(), pictures[3].view()},
            team);
    });
}

} // namespace

Surface crossOf(Size size)
{
    Surface cross(size, formats::abgr8888);
    forEachPoint(size, [&](Point p, std::size_t) {
        const int along = p.y * size.width / size.height;
        const bool line = std::abs(p.x - along) <= size.width / 16 ||
                          std::abs(size.width - 1 - p.x - along) <= size.width / 16;
        cross.view().set(p, Rgba::hex(line ? 0xFFFFFF : 0xE02020).bits());
    });
    return cross;
}

std::optional<Rgba> teamColourOf(const LoadedTexture& texture, const std::string& team)
{
    const auto meant = TeamSetup{.teams = texture.teams}.resolve(team);
    if (!meant)
        return team.empty() ? std::optional(Rgba::grey(255)) : std::nullopt;
    return std::holds_alternative<int>(*meant) ? texture.teams[std::get<int>(*meant)].paint(0).colour
                                               : std::get<Rgba>(*meant);
}

Result<GeneratedTexture> generate(const LoadedTexture& texture, Size size, const std::string& team,
                                  std::optional<Point> line)
{
    TextureRecipe recipe = texture.texture.recipe;
    recipe.line = line.value_or(recipe.line);
    return generateIn(
        texture, recipe, size,
        teamColourOf(texture, team.empty() ? texture.texture.team : team).value_or(Rgba::grey(255)));
}

Result<SpritePtr> bakeTexture(const LoadedTexture& texture, Size size, const std::string& layerName)
{
    return generateIn(texture, texture.texture.recipe, size, Rgba::grey(255))
        .map([&](const GeneratedTexture& made) {
            Draft draft(spriteOfColours(made.colours.view(), made.body.origin(), made.mask.view()));
            draft.layer(0).name = layerName;
            draft.teamSetup() = {.rule = Rule::Multiply, .teams = texture.teams};
            return draft.snapshot();
        });
}

SpritePtr spriteOfColours(const SurfaceView& colours, Point pivot, const SurfaceView& mask)
{
    Draft draft(Sprite::blank(colours.size, ColourMode::Rgba, {}));
    draft.cel({}).update(Rect::of(colours.size), [&](Texel, Point p) {
        return Texel{Rgba::fromBits(colours.at(p)),
                     {static_cast<std::uint8_t>(mask.pixels ? mask.at(p) : 0)}};
    });
    draft.timeline().frames[0].markers = {{Marker::Kind::Pivot, {}, Rect::at(pivot, {1, 1})}};
    return draft.snapshot();
}

Result<SpritePtr> spriteOfText(const items::Text& text, const Sprite* font)
{
    const BitmapFont letters =
        font ? BitmapFont(coloursOfFrames(*font, font->frameCount()).view(),
                          {font->frameCount() > 1 ? font->size : text.cell, text.letters, text.proportional})
             : BitmapFont::builtIn(formats::abgr8888, Rgba::grey(255).bits(), text.proportional);
    const Size inked = letters.measure(text.text);
    return limits::checkImage(inked.width + 1, inked.height + 1).map([&] {
        Surface ink({inked.width + 1, inked.height + 1}, formats::abgr8888);
        letters.draw(ink.view(), text.text, {}, text.alignment);
        Surface picture(ink.size(), ink.format());
        forEachPoint(inked, [&](Point p, std::size_t) {
            const Rgba own = ink.view().colourAt(p);
            if (own.a == 0)
                return;
            picture.view().set(p, multiplied(own, text.colour).bits());
            picture.view().set(p + Point{1, 1}, text.shadow.withAlpha(mix(0, own.a, text.shadow.a)).bits());
        });
        return spriteOfColours(picture.view(), {inked.width * static_cast<int>(text.alignment) / 2, 0});
    });
}

} // namespace tabard
