#include "core/surface/texture.h"

#include <bit>
#include <cmath>
#include <vector>

namespace tabard {
namespace {

/// Distances are counted in fifths of a pixel, and a diagonal step is seven.
constexpr int straightStep = 5;
constexpr int diagonalStep = 7;

std::uint8_t levelOf(double share)
{
    return static_cast<std::uint8_t>(std::lround(255 * std::clamp(share, 0.0, 1.0)));
}

Rgba over(Rgba below, Rgba above)
{
    if (above.a == 0)
        return below.a == 0 ? Rgba{} : below;
    if (above.a == 255 || below.a == 0)
        return above;
    const int kept = below.a * (255 - above.a);
    const int alpha = above.a * 255 + kept;

    const auto channel = [&](int b, int a) {
        return static_cast<std::uint8_t>((a * above.a * 255 + b * kept + alpha / 2) / alpha);
    };
    return {channel(below.r, above.r), channel(below.g, above.g), channel(below.b, above.b),
            static_cast<std::uint8_t>((alpha + 127) / 255)};
}

/// The picture's colour at a place of an area that it is spread over without stretching.
Rgba sliced(const SurfaceView& picture, int border, Size area, Point p)
{
    const auto along = [border](int at, int length, int own) {
        const int kept = std::min(border, (own - 1) / 2);
        if (at < std::min(kept, (length + 1) / 2))
            return at;
        return length - at <= kept ? own - (length - at) : kept + (at - kept) % (own - 2 * kept);
    };
    return picture.colourAt(
        {along(p.x, area.width, picture.size.width), along(p.y, area.height, picture.size.height)});
}

/// One texture's shape and what fills it. Places count from the shape's top left corner.
struct Face {
    const TextureRecipe& recipe;
    const TexturePictures& pictures;
    Size size;

    bool holds(Point p) const
    {
        if (!Rect::of(size).contains(p))
            return false;
        const double shorter = std::min(size.width, size.height) / 2.0;
        const bool circle = recipe.form == TextureRecipe::Form::Circle;
        const double radius = circle ? shorter
                              : recipe.form == TextureRecipe::Form::Rounded
                                  ? std::min<double>(recipe.radius, shorter)
                                  : 0;
        const auto past = [&](int at, int length) {
            return std::max(std::abs(at + 0.5 - length / 2.0) - (circle ? 0 : length / 2.0 - radius), 0.0);
        };
        const double x = past(p.x, size.width);
        const double y = past(p.y, size.height);
        return x * x + y * y <= radius * radius && !cutAway(p);
    }

    bool cutAway(Point p) const
    {
        const SurfaceView& stencil = pictures.stencil;
        if (stencil.size.empty())
            return false;
        const auto scaled = [](std::int64_t at, int own, std::int64_t length) {
            return static_cast<int>((2 * at + 1) * own / (2 * length));
        };
        const Rgba colour = recipe.border > 0
                                ? sliced(stencil, recipe.border, size, p)
                                : stencil.colourAt({scaled(p.x, stencil.size.width, size.width),
                                                    scaled(p.y, stencil.size.height, size.height)});
        return !colour.solid() || colour.luma() < 128;
    }

    Rgba colourAt(Point p) const
    {
        using enum TextureRecipe::Gradient;
        const double across = 1.0 * p.x / std::max(size.width - 1, 1);
        const double down = 1.0 * p.y / std::max(size.height - 1, 1);
        const std::uint8_t way =
            levelOf(recipe.gradient == Down     ? down
                    : recipe.gradient == Across ? across
                                                : 2 * std::hypot(across - 0.5, down - 0.5));
        Rgba colour = mix(recipe.from, recipe.to, way).withAlpha(mix(recipe.from.a, recipe.to.a, way));
        const auto add = [&](Rgba pattern) {
            colour = over(colour, pattern.withAlpha(levelOf(pattern.a * recipe.patternAlpha / 255)));
        };
        if (!pictures.panel.size.empty())
            colour = over(colour, sliced(pictures.panel, recipe.border, size, p));
        if (recipe.stripes > 0 && (p.x + p.y) / recipe.stripes % 2 == 0)
            add(recipe.stripeColour);
        if (!pictures.pattern.size.empty())
            add(sliced(pictures.pattern, 0, size, p));
        return colour;
    }

    Rgba emblemAt(Point p) const
    {
        const Size own = pictures.emblem.size;
        const Point at = p - Point{(size.width - own.width) / 2, (size.height - own.height) / 2};
        return Rect::of(own).contains(at) ? pictures.emblem.colourAt(at) : Rgba{};
    }
};

/// For each pixel of the body, how far it is from the face, which has that margin.
std::vector<int> distancesTo(const Face& face, Size body, int margin)
{
    std::vector<int> distances(body.area());
    forEachPoint(body, [&](Point p, std::size_t i) {
        distances[i] = face.holds(p - Point{margin, margin}) ? 0 : 1 << 29;
    });
    // Down the picture, and then down the picture turned round.
    for (int pass = 0; pass < 2; ++pass) {
        forEachPoint(body, [&](Point p, std::size_t i) {
            if (distances[i] == 0)
                return;
            for (const Point step : {Point{-1, 0}, {-1, -1}, {0, -1}, {1, -1}})
                if (const Point from = p + step; Rect::of(body).contains(from))
                    distances[i] = std::min(
                        distances[i], distances[static_cast<std::size_t>(from.y) * body.width + from.x] +
                                          (step.x * step.y == 0 ? straightStep : diagonalStep));
        });
        std::ranges::reverse(distances);
    }
    return distances;
}

Point middleOf(Size size)
{
    return {size.width / 2, size.height / 2};
}

void drawLine(const MutableView& target, const TextureRecipe& recipe, Point start)
{
    const int steps = std::max(std::abs(recipe.line.x), std::abs(recipe.line.y));
    const int width = recipe.lineWidth;
    for (int step = 0; steps > 0 && step <= steps; ++step) {
        const auto along = [&](int length) {
            return static_cast<int>(std::lround(1.0 * length * step / steps)) - width / 2;
        };
        const MutableView dot =
            target.part(Rect::at(start + Point{along(recipe.line.x), along(recipe.line.y)}, {width, width}));
        forEachPoint(dot.size, [&](Point p, std::size_t) { dot.set(p, recipe.lineColour.bits()); });
    }
}

} // namespace

Rect textureBounds(const TextureRecipe& recipe, Size size)
{
    Rect bounds = Rect::of(size);
    if (recipe.line != Point{})
        bounds = bounds.united(Rect::at(middleOf(size) + recipe.line, {}).grown(recipe.lineWidth));
    if (!recipe.powerOfTwo)
        return bounds;
    const auto padded = [](int length) {
        return static_cast<int>(std::bit_ceil(static_cast<unsigned>(length)));
    };
    const Size whole{padded(bounds.width), padded(bounds.height)};
    return Rect::at(bounds.origin() - middleOf({whole.width - bounds.width, whole.height - bounds.height}),
                    whole);
}

GeneratedTexture generateTexture(const TextureRecipe& recipe, Size size, const TexturePictures& pictures,
                                 Rgba team)
{
    const Rect bounds = textureBounds(recipe, size);
    GeneratedTexture made{Surface(bounds.size(), formats::abgr8888), Surface(bounds.size(), formats::index8),
                          Rect::at(Point{} - bounds.origin(), size)};
    drawLine(made.colours.view(), recipe, made.body.origin() + middleOf(size));
    const MutableView body = made.colours.view().part(made.body);
    const MutableView mask = made.mask.view().part(made.body);

    const int reach = std::max(recipe.glow, recipe.rings[2] > 0 ? 2 : recipe.rings[1] > 0 ? 1 : 0);
    const int margin = std::min(reach, (std::min(size.width, size.height) - 1) / 2);
    const Face face{recipe, pictures, {size.width - 2 * margin, size.height - 2 * margin}};
    const std::vector<int> distances = distancesTo(face, size, margin);
    const auto outside = [&](Point p) {
        return !Rect::of(size).contains(p) || distances[static_cast<std::size_t>(p.y) * size.width + p.x] > 0;
    };
    forEachPoint(size, [&](Point p, std::size_t i) {
        Rgba colour = Rgba::fromBits(body.at(p));
        const int distance = (distances[i] + straightStep / 2) / straightStep;
        if (distance == 0) {
            const Point at = p - Point{margin, margin};
            const Rgba emblem = face.emblemAt(at);
            colour = over(over(colour, face.colourAt(at)), multiplied(emblem, team.opaque()));
            mask.set(p, emblem.a);
        } else if (const double left = 1 - 1.0 * distances[i] / straightStep / (recipe.glow + 1); left > 0) {
            colour =
                over(colour, recipe.glowColour.withAlpha(levelOf(left * left * recipe.glowColour.a / 255)));
        }
        if (distance < std::ssize(recipe.rings) &&
            (distance > 0 || outside({p.x - 1, p.y}) || outside({p.x + 1, p.y}) || outside({p.x, p.y - 1}) ||
             outside({p.x, p.y + 1})))
            colour =
                over(colour, recipe.ringColour.withAlpha(static_cast<std::uint8_t>(recipe.rings[distance])));
        body.set(p, colour.bits());
    });
    return made;
}

} // namespace tabard
