#include "core/io/game_sheet.h"
#include "core/render/quantise.h"
#include "core/surface/team_colour.h"

namespace tabard {
namespace {

constexpr std::string_view about =
    R"(// Team colours for a sprite exported by Tabard. This file is yours to use and change.
// Load the pictures lossless and without sRGB decoding, and draw the art with nearest filtering.
// The mask's red is coverage, and its green a column of the table, which has a row for each team.
)";

constexpr std::string_view glslHead = R"(uniform sampler2D art;
uniform sampler2D mask;
uniform sampler2D teams;
uniform int team;

in vec2 uv;
out vec4 colour;

void main()
{
    vec4 base = texture(art, uv);
)";

constexpr std::string_view godotHead = R"(shader_type canvas_item;

uniform sampler2D mask;
uniform sampler2D teams;
uniform int team = 0;

varying vec4 tint;

void vertex()
{
    tint = COLOR;
}

void fragment()
{
    vec2 uv = UV;
    vec4 base = texture(TEXTURE, uv);
)";

/// The lines that both languages share, up to the value of the result.
std::string shaderBody(bool multiplies, std::string_view result)
{
    // Godot 3 decodes sRGB in texelFetch, whatever the texture asks for.
    constexpr std::string_view lookUp = R"(    vec2 size = vec2(textureSize(mask, 0));
    vec4 mark = textureLod(mask, (floor(uv * size) + 0.5) / size, 0.0);
    vec2 cell = vec2(floor(mark.g * 255.0 + 0.5), float(team)) + 0.5;
    vec3 paint = textureLod(teams, cell / vec2(textureSize(teams, 0)), 0.0).rgb;
    )";
    return std::string(lookUp) + std::string(result) + "vec4(mix(base.rgb, " +
           (multiplies ? "base.rgb * paint" : "paint") + ", mark.r), base.a);\n}\n";
}

/// The masked art that gets a column, by region and from dark to light: all of it, if it fits.
std::vector<Texel> chooseColumns(GameSheet& sheet)
{
    TexelTally tally;
    sheet.texels.forEachRun([&](Texel texel, std::size_t, std::size_t length) {
        if (texel.mark.masked())
            tally[{texel.value.opaque(), TeamMark::full(texel.mark.region)}] +=
                static_cast<std::int64_t>(length);
    });
    std::vector<Texel> columns;
    std::array<std::vector<WeightedColour>, limits::regions> shades;
    for (const auto& [texel, count] : tally.entries()) {
        columns.push_back(texel);
        shades[texel.mark.region].push_back({sheet.sprite.colourOf(texel), count});
    }
    if (columns.size() > limits::rampSteps) {
        columns.clear();
        const auto regions =
            static_cast<int>(std::ranges::count_if(shades, [](const auto& each) { return !each.empty(); }));
        for (int region = 0; region < limits::regions; ++region)
            for (const Rgba colour : quantise(shades[region], limits::rampSteps / regions))
                columns.push_back({sheet.sprite.texelOf(colour).value, TeamMark::full(region)});
    }
    std::ranges::sort(columns, {}, [&](Texel texel) {
        return std::tuple(texel.mark.region, lightness(sheet.sprite.colourOf(texel)), texel.id());
    });
    return columns;
}

} // namespace

Export writeForEngines(GameSheet& sheet)
{
    const Sprite& sprite = sheet.sprite;
    const bool multiplies = sprite.teamSetup->rule == Rule::Multiply;
    sheet.limitMask(regionsUnder(sprite.teamSetup->rule), true);

    // Under the multiply rule a column is a region, and holds the team's own colour.
    const std::vector<Texel> columns =
        multiplies ? std::vector<Texel>(sprite.teamSetup->regions.size()) : chooseColumns(sheet);
    Sheet table = sheet.tableOf(columns);
    if (multiplies) {
        forEachPoint(table.pixels.size(), [&](Point p, std::size_t) {
            table.pixels.view().set(p, table.pixels.format().pack(sprite.teams()[p.y].paint(p.x).colour));
        });
        table.texts.push_back({std::string(multipliesKey), "yes"});
    }
    TexelMap<std::uint8_t> known;
    const auto columnOf = [&](Texel texel) {
        return known.obtain(texel, [&] {
            const auto nearest = std::ranges::min_element(columns, {}, [&](Texel column) {
                return std::tuple(
                    column.mark.region != texel.mark.region, column.value != texel.value.opaque(),
                    colourDistance(sprite.colourOf(column).opaque(), sprite.colourOf(texel).opaque()));
            });
            return multiplies ? texel.mark.region : static_cast<std::uint8_t>(nearest - columns.begin());
        });
    };
    Surface mask(sheet.texels.size(), formats::bgr888);
    forEachPoint(mask.size(), [&](Point p, std::size_t i) {
        if (const Texel texel = sheet.texels[i]; texel.mark.masked())
            mask.view().set(
                p, mask.format().pack({texel.mark.coverage, columnOf(texel),
                                       static_cast<std::uint8_t>(texel.mark.region * regionStride), 255}));
    });
    if (columns.size() + limits::regions > limits::rampSteps)
        sheet.noteMerged(columnOf);

    Export built;
    built.sheets.push_back({"", sheet.picture([&](Texel texel) { return sprite.colourOf(texel); })});
    built.sheets.push_back({std::string(maskSuffix), std::move(mask)});
    built.sheets.push_back(std::move(table));
    built.textFiles = {{".glsl", "#version 330 core\n" + std::string(about) + "\n" + std::string(glslHead) +
                                     shaderBody(multiplies, "colour = ")},
                       {".gdshader", std::string(about) + std::string(godotHead) +
                                         shaderBody(multiplies, "COLOR = tint * ")}};
    return built;
}

} // namespace tabard
