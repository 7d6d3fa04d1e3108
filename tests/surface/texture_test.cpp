#include "core/model/texture.h"
#include "core/surface/blit.h"
#include "tests/support/dice.h"
#include "tests/support/suite.h"

#include <bit>

namespace tabard::test {
namespace {

TextureRecipe preset(std::string_view name)
{
    const std::vector<TexturePreset> all = texturePresets();
    return std::ranges::find(all, name, &TexturePreset::name)->recipe;
}

Rgba at(const GeneratedTexture& made, Point p)
{
    return made.colours.view().colourAt(made.body.origin() + p);
}

constexpr TextureRecipe bare{.from = {}, .to = {}, .rings = {}};

} // namespace

class TextureTest : public QObject {
    Q_OBJECT
private slots:
    void presetsHaveTheArticlesGradients()
    {
        for (const auto& [name, top, bottom] :
             {std::tuple("stone", Rgba{248, 249, 251, 255}, Rgba{186, 191, 187, 255}),
              {"default", {141, 202, 255, 255}, {108, 164, 225, 255}},
              {"goal", {247, 193, 68, 210}, {237, 120, 3, 200}}}) {
            TextureRecipe recipe = preset(name);
            recipe.rings = {};
            recipe.stripes = 0;
            const GeneratedTexture made = generateTexture(recipe, {9, 41});
            QVERIFY(at(made, {4, 0}) == top && at(made, {4, 40}) == bottom);
            QCOMPARE(at(made, {4, 20}).r, (top.r + bottom.r) / 2);
        }
    }

    void presetsHaveTheArticlesRings()
    {
        const GeneratedTexture blue = generateTexture(preset("default"), {20, 20});
        QVERIFY((at(blue, {10, 0}) == Rgba{0, 0, 0, 10} && at(blue, {10, 1}) == Rgba{0, 0, 0, 30}));
        QVERIFY(at(blue, {10, 2}) == mix(Rgba{141, 202, 255, 255}, Rgba::grey(0), 150));
        const GeneratedTexture stone = generateTexture(preset("stone"), {200, 7});
        QVERIFY((at(stone, {0, 3}) == Rgba{50, 60, 40, 10} && at(stone, {198, 3}) == Rgba{50, 60, 40, 40}));
    }

    void aPatternIsRepeatedAtSixTenths()
    {
        const std::array dots{Rgba::grey(255), Rgba{}, Rgba{}};
        const GeneratedTexture made = generateTexture(bare, {100, 2}, {.pattern = viewOf(dots, {3, 1})});
        QVERIFY((at(made, {99, 1}) == Rgba{255, 255, 255, 153} && at(made, {98, 1}) == Rgba{}));
    }

    void aCircleLiesInAClearPowerOfTwo()
    {
        const GeneratedTexture made =
            generateTexture({.form = TextureRecipe::Form::Circle, .rings = {}, .powerOfTwo = true}, {40, 40});
        QVERIFY((made.colours.size() == Size{64, 64} && made.body == Rect{12, 12, 40, 40}));
        QVERIFY(at(made, {0, 20}).a == 255 && at(made, {-1, 20}).a == 0 && at(made, {4, 4}).a == 0);
    }

    void nineSlicesKeepTheirCorners()
    {
        std::array<Rgba, 16> panel{};
        for (std::uint8_t n = 0; Rgba & each : panel)
            each = Rgba::grey(n++);
        TextureRecipe recipe = bare;
        recipe.border = 1;
        const GeneratedTexture made = generateTexture(recipe, {7, 3}, {.panel = viewOf(panel, {4, 4})});
        std::vector<int> levels;
        forEachPoint({7, 3}, [&](Point p, std::size_t) { levels.push_back(at(made, p).r); });
        QVERIFY(
            (levels == std::vector{0, 1, 2, 1, 2, 1, 3, 4, 5, 6, 5, 6, 5, 7, 12, 13, 14, 13, 14, 13, 15}));
    }

    void anEmblemTakesTheTeamsColourAndAStencilCuts()
    {
        const std::array emblem{Rgba::grey(255)};
        const std::array stencil{Rgba::grey(255), Rgba::grey(255), Rgba::grey(0)};
        const GeneratedTexture made = generateTexture(
            {.rings = {}}, {9, 3}, {.emblem = viewOf(emblem, {1, 1}), .stencil = viewOf(stencil, {3, 1})},
            Rgba::hex(0xC86432));
        QVERIFY(at(made, {4, 1}) == Rgba::hex(0xC86432) && at(made, {5, 1}).a == 255 &&
                at(made, {6, 1}).a == 0);
        QVERIFY(made.mask.view().at({4, 1}) == 255 && made.mask.view().at({3, 1}) == 0);
    }

    void aLineAndAGlowFitAtAnySize()
    {
        QVERIFY(holds([](Dice& dice) -> std::string {
            const Size size{dice.between(1, 40), dice.between(1, 40)};
            const TextureRecipe recipe{
                .line = {dice.between(45, 90) * dice.pick(std::array{-1, 1}), dice.between(-90, 90)},
                .lineWidth = dice.between(1, 5),
                .glow = dice.between(0, 9),
                .form = static_cast<TextureRecipe::Form>(dice.between(0, 2)),
                .powerOfTwo = dice.oneIn(2)};
            const GeneratedTexture made = generateTexture(recipe, size);
            const Point middle{size.width / 2, size.height / 2};
            if (recipe.powerOfTwo && !std::has_single_bit(made.colours.size().area()))
                return "no power of two";
            if (at(made, middle).a != 255)
                return "the middle is empty";
            return at(made, middle + recipe.line) == recipe.lineColour ? "" : "the line falls short";
        }));
    }
};

TABARD_SUITE(TextureTest)

} // namespace tabard::test

#include "texture_test.moc"
