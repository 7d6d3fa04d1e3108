#include "core/model/games.h"

#include "core/surface/game_colour.h"
#include "core/surface/team_colour.h"

#include <unordered_map>

namespace tabard {
namespace {

Team plain(const char* name, std::uint32_t rgb)
{
    return Team::plain(name, Rgba::hex(rgb));
}

Team ranged(const char* name, std::uint32_t middle, std::uint32_t lightest, std::uint32_t darkest)
{
    return {name, {{Rgba::hex(middle), {}, Rgba::hex(darkest), Rgba::hex(lightest)}}};
}

/// The step numbered `typical` stands for the team.
Team ramped(const char* name, int typical, std::initializer_list<std::uint32_t> steps)
{
    Team team = plain(name, steps.begin()[typical]);
    for (const std::uint32_t rgb : steps)
        team.paints[0].ramp.emplace_back(Rgba::hex(rgb));
    return team;
}

template <std::size_t Count>
constexpr std::array<Rgba, Count> coloursOf(const std::array<std::uint32_t, Count>& values)
{
    std::array<Rgba, Count> colours;
    std::ranges::transform(values, colours.begin(), Rgba::hex);
    return colours;
}

constexpr auto magentaKeys = coloursOf<19>(
    {0x3F0016, 0x55002A, 0x690039, 0x7B0045, 0x8C0051, 0x9E005D, 0xB10069, 0xC30074, 0xD6007F, 0xEC008C,
     0xEE3D96, 0xEF5BA1, 0xF172AC, 0xF287B6, 0xF49AC1, 0xF6ADCD, 0xF8C1D9, 0xFAD5E5, 0xFDE9F1});

constexpr auto dosColours = coloursOf<Palette::capacity>(
    {0x0000FF, 0x101010, 0x202020, 0x303030, 0x404040, 0x505050, 0x646464, 0x747474, 0x848484, 0x949494,
     0xA8A8A8, 0xB8B8B8, 0xC8C8C8, 0xD8D8D8, 0xE8E8E8, 0xFCFCFC, 0x343C48, 0x444C5C, 0x586070, 0x6C7484,
     0x848C98, 0x9CA0AC, 0xB0B8C4, 0xCCD0DC, 0x302C04, 0x403C0C, 0x504C14, 0x605C1C, 0x787840, 0x949464,
     0xB0B084, 0xCCCCA8, 0x482C04, 0x583C14, 0x68502C, 0x7C6848, 0x98845C, 0xB8A078, 0xD4BC94, 0xF4DCB0,
     0x400004, 0x580410, 0x701020, 0x882034, 0xA0384C, 0xBC546C, 0xCC687C, 0xDC8490, 0xEC9CA4, 0xFCBCC0,
     0xFCD000, 0xFCE83C, 0xFCFC80, 0x4C2800, 0x603C08, 0x74581C, 0x887438, 0x9C8850, 0xB09C6C, 0xC4B488,
     0x441800, 0x602C04, 0x804408, 0x9C6010, 0xB87818, 0xD49C20, 0xE8B810, 0xFCD400, 0xFCF880, 0xFCFCC0,
     0x200400, 0x401408, 0x541C10, 0x6C2C1C, 0x803828, 0x944838, 0xA85C4C, 0xB86C58, 0xC4806C, 0xD49480,
     0x083400, 0x104000, 0x205004, 0x306004, 0x40700C, 0x548414, 0x68941C, 0x80A82C, 0x1C3418, 0x2C4420,
     0x3C5830, 0x50683C, 0x687C4C, 0x80945C, 0x98B06C, 0xB4CC7C, 0x103418, 0x20482C, 0x386048, 0x4C7458,
     0x60886C, 0x78A488, 0x98C0A8, 0xB8DCC8, 0x201800, 0x381C00, 0x482804, 0x58340C, 0x684018, 0x7C542C,
     0x8C6C40, 0xA08058, 0x4C2810, 0x603418, 0x744428, 0x885438, 0xA46040, 0xB87050, 0xCC8060, 0xD49470,
     0xE0A880, 0xECBC94, 0x501C04, 0x642814, 0x783828, 0x8C4C40, 0xA06460, 0xB88888, 0x242844, 0x303454,
     0x404064, 0x505074, 0x646488, 0x8484A4, 0xACACC0, 0xD4D4E0, 0x281470, 0x402C90, 0x5840AC, 0x684CC4,
     0x7858E0, 0x8C68FC, 0xA088FC, 0xBCA8FC, 0x00186C, 0x002484, 0x0034A0, 0x0048B8, 0x0060D4, 0x1878DC,
     0x3890E8, 0x58A8F0, 0x80C4FC, 0xBCE0FC, 0x104060, 0x18506C, 0x286078, 0x347084, 0x508CA0, 0x74ACC0,
     0x9CCCDC, 0xCCF0FC, 0xAC3434, 0xD43434, 0xFC3434, 0xFC6458, 0xFC907C, 0xFCB8A0, 0xFCD8C8, 0xFCF4EC,
     0x481470, 0x5C2C8C, 0x7044A8, 0x8C64C4, 0xA888E0, 0xC8B0F8, 0xD0B8FF, 0xE8D0FC, 0x3C0000, 0x5C0000,
     0x800000, 0xA00000, 0xC40000, 0xE00000, 0xFC0000, 0xFC5000, 0xFC6C00, 0xFC8800, 0xFCA400, 0xFCC000,
     0xFCDC00, 0xFCFC00, 0xCC8808, 0xE49004, 0xFC9C00, 0xFCB030, 0xFCC464, 0xFCD898, 0x081858, 0x0C2468,
     0x14347C, 0x1C448C, 0x285CA4, 0x3878BC, 0x4898D8, 0x64ACE0, 0x5C9C34, 0x6CB040, 0x7CC84C, 0x90E05C,
     0xE0F4FC, 0xC8ECF8, 0xB4DCEC, 0x84BCD8, 0x5898AC, 0xF400F4, 0xF500F5, 0xF600F6, 0xF700F7, 0xF800F8,
     0xF900F9, 0xFA00FA, 0xFB00FB, 0xFC00FC, 0xFD00FD, 0xFE00FE, 0xFF00FF, 0x4C1808, 0x6C2C18, 0x904834,
     0xB06C54, 0xD2927E, 0xFC3C00, 0xFC5400, 0xFC6800, 0xFC7C00, 0xFC9400, 0xFCAC00, 0xFCC400, 0x400000,
     0xFF0000, 0x303000, 0x404000, 0x505000, 0xFFFF00, 0x204470, 0x244874, 0x284C78, 0x2C507C, 0x305480,
     0x486490, 0x6484A8, 0xD8F4FC, 0x6080A4, 0x44608C, 0xFFFFFF});

/// Where shades give one colour, that nearest to neutral has it.
std::unordered_map<std::uint32_t, CompanyShade> shadesOf(int region)
{
    std::unordered_map<std::uint32_t, CompanyShade> shades;
    for (int away = 0; away < neutralBrightness; ++away)
        for (const int brightness : {neutralBrightness - away, neutralBrightness + away})
            for (int step = 0; step < companySteps; ++step)
                shades.try_emplace(openTtdColour(companyRamp(region)[step], brightness).bits(),
                                   CompanyShade{step, brightness});
    return shades;
}

} // namespace

std::vector<Team> teamsOfGame(Rule rule)
{
    switch (rule) {
    case Rule::Wesnoth:
        return {ranged("red", 0xFF0000, 0xFFFFFF, 0x000000),
                ranged("blue", 0x2E419B, 0xFFFFFF, 0x0F0F0F),
                ranged("green", 0x62B664, 0xFFFFFF, 0x000000),
                ranged("purple", 0x93009D, 0xFFFFFF, 0x000000),
                ranged("black", 0x5A5A5A, 0xFFFFFF, 0x000000),
                ranged("brown", 0x945027, 0xFFFFFF, 0x000000),
                ranged("orange", 0xFF7E00, 0xFFFFFF, 0x0F0F0F),
                ranged("white", 0xE1E1E1, 0xFFFFFF, 0x1E1E1E),
                ranged("teal", 0x30CBC0, 0xFFFFFF, 0x000000),
                ranged("lightred", 0xD1620D, 0xFFFFFF, 0x000000),
                ranged("darkred", 0x8A0808, 0xFFFFFF, 0x000000),
                ranged("lightblue", 0x00A4FF, 0xFFFFFF, 0x000A21),
                ranged("brightgreen", 0x8CFF00, 0xEBFFBF, 0x2D4001),
                ranged("brightorange", 0xFFC600, 0xFFF7E6, 0x792A00),
                ranged("gold", 0xFFF35A, 0xFFF8D2, 0x994F13),
                ranged("darkblue", 0x0E2270, 0xFFFFFF, 0x00043C)};
    case Rule::Widelands:
        return {plain("royal blue", 0x4169E1), plain("red", 0xFF2900),         plain("yellow", 0xFFE800),
                plain("green", 0x3BDF03),      plain("gray", 0x808080),        plain("orange", 0xFFAC00),
                plain("purple", 0xD700DA),     plain("white", 0xFFFFFF),       plain("sky blue", 0x0078FF),
                plain("dark red", 0x680028),   plain("dark yellow", 0x786C00), plain("dark green", 0x007000),
                plain("rose", 0xFF78A0),       plain("brown", 0x943800),       plain("dark purple", 0x600054),
                plain("silver", 0xC0C0C0)};
    case Rule::OpenRa: // Red Alert's presets, which have no names in the game.
        return {plain("red", 0xF50606),     plain("blue", 0x2F86F2),   plain("green", 0x06F739),
                plain("gold", 0xF2BC18),    plain("purple", 0xC718F2), plain("orange", 0xF57606),
                plain("teal", 0x34BA93),    plain("pink", 0xF861A4),   plain("lime", 0xACF218),
                plain("sky", 0x79CEF2),     plain("rust", 0x98331F),   plain("indigo", 0x280DF6),
                plain("mint", 0x79F2AA),    plain("lilac", 0xDDB8FF),  plain("maroon", 0x391D1D),
                plain("midnight", 0x200738)};
    default:
        return {ramped("dark blue", 4,
                       {0x081858, 0x0C2468, 0x14347C, 0x1C448C, 0x285CA4, 0x3878BC, 0x4898D8, 0x64ACE0}),
                ramped("pale green", 4,
                       {0x103418, 0x20482C, 0x386048, 0x4C7458, 0x60886C, 0x78A488, 0x98C0A8, 0xB8DCC8}),
                ramped("pink", 4,
                       {0x701020, 0x882034, 0xA0384C, 0xBC546C, 0xCC687C, 0xDC8490, 0xEC9CA4, 0xFCBCC0}),
                ramped("yellow", 4,
                       {0x804408, 0x9C6010, 0xB87818, 0xD49C20, 0xE8B810, 0xFCD400, 0xFCF880, 0xFCFCC0}),
                ramped("red", 4,
                       {0x5C0000, 0x800000, 0xA00000, 0xC40000, 0xE00000, 0xFC3434, 0xFC6458, 0xFC907C}),
                ramped("light blue", 4,
                       {0x104060, 0x18506C, 0x286078, 0x347084, 0x508CA0, 0x74ACC0, 0x9CCCDC, 0xCCF0FC}),
                ramped("green", 4,
                       {0x205004, 0x306004, 0x40700C, 0x548414, 0x5C9C34, 0x6CB040, 0x7CC84C, 0x90E05C}),
                ramped("dark green", 4,
                       {0x1C3418, 0x2C4420, 0x3C5830, 0x50683C, 0x687C4C, 0x80945C, 0x98B06C, 0xB4CC7C}),
                ramped("blue", 4,
                       {0x0034A0, 0x0048B8, 0x0060D4, 0x1878DC, 0x3890E8, 0x58A8F0, 0x80C4FC, 0xBCE0FC}),
                ramped("cream", 4,
                       {0x744428, 0x885438, 0xA46040, 0xB87050, 0xCC8060, 0xD49470, 0xE0A880, 0xECBC94}),
                ramped("mauve", 4,
                       {0x242844, 0x303454, 0x404064, 0x505074, 0x646488, 0x8484A4, 0xACACC0, 0xD4D4E0}),
                ramped("purple", 4,
                       {0x281470, 0x402C90, 0x5840AC, 0x684CC4, 0x7858E0, 0x8C68FC, 0xA088FC, 0xBCA8FC}),
                ramped("orange", 4,
                       {0xB87818, 0xCC8808, 0xE49004, 0xFC9C00, 0xFCB030, 0xFCC464, 0xFCD898, 0xF4DCB0}),
                ramped("brown", 4,
                       {0x482C04, 0x583C14, 0x68502C, 0x7C6848, 0x98845C, 0xB8A078, 0xD4BC94, 0xF4DCB0}),
                ramped("grey", 4,
                       {0x414041, 0x525052, 0x626562, 0x737573, 0x838583, 0x949594, 0xA8A8A8, 0xB8B8B8}),
                ramped("white", 4,
                       {0x838583, 0x949594, 0xA8A8A8, 0xB8B8B8, 0xC8C8C8, 0xD8D8D8, 0xE8E8E8, 0xFCFCFC})};
    }
}

std::vector<Team> stratagusTeams()
{
    return {ramped("red", 0, {0xA40000, 0x7C0000, 0x5C0400, 0x440400}),
            ramped("blue", 0, {0x0C48CC, 0x0428A0, 0x001474, 0x00044C}),
            ramped("green", 0, {0x2CB494, 0x14845C, 0x04542C, 0x00280C}),
            ramped("violet", 0, {0x9848B0, 0x742C84, 0x501858, 0x2C082C}),
            ramped("orange", 0, {0xF88C14, 0xC86010, 0x983C10, 0x6C200C}),
            ramped("black", 0, {0x28283C, 0x1C1C2C, 0x141420, 0x0C0C14}),
            ramped("white", 0, {0xE0E0E0, 0x9898B4, 0x545480, 0x24284C}),
            ramped("yellow", 0, {0xFCFC48, 0xE4CC28, 0xCCA010, 0xB47400})};
}

std::span<const Rgba> wesnothKeys()
{
    return magentaKeys;
}

bool isWesnothKey(Rgba colour)
{
    return std::ranges::find(magentaKeys, colour.opaque()) != magentaKeys.end();
}

Rgba wesnothKeyFor(Rgba colour)
{
    const auto gap = [&](Rgba key) { return std::abs(wesnothLevel(key) - wesnothLevel(colour)); };
    return std::ranges::min(magentaKeys, {}, gap).withAlpha(colour.a);
}

const Palette& openTtdPalette()
{
    static const Palette palette(dosColours);
    return palette;
}

std::span<const Rgba> companyRamp(int region)
{
    return std::span(dosColours).subspan(companyIndices.at(region), companySteps);
}

CompanyShade companyShadeOf(Rgba art, int region)
{
    static const std::array shades{shadesOf(0), shadesOf(1)};
    if (const auto exact = shades.at(region).find(art.opaque().bits()); exact != shades[region].end())
        return exact->second;
    const std::span<const Rgba> ramp = companyRamp(region);
    const auto nearest = std::ranges::min_element(
        ramp, {}, [&](Rgba step) { return std::abs(lightness(step) - lightness(art)); });
    return {static_cast<int>(nearest - ramp.begin()), neutralBrightness};
}

} // namespace tabard
