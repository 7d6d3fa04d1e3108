#include "core/io/options.h"

#include "core/io/option_syntax.h"

#include "core/model/limits.h"
#include "core/render/suggestion.h"

namespace tabard {
namespace {

using Section = Option::Section;
using Texts = std::vector<std::string>;

const Recipe& usual()
{
    static const Recipe recipe;
    return recipe;
}

/// Makes the options for the members of one part of a recipe, which `Steps` lead to.
template <auto... Steps>
struct Part {
    std::vector<Option>& options;
    Section section;

    static auto& in(auto& recipe) { return (recipe.*....*Steps); }

    template <class Owner, class Member, class Value>
    void add(std::string_view name, Member Owner::* member, const Syntax<Value>& syntax,
             const char* help) const
    {
        constexpr bool repeats = std::is_same_v<Member, std::vector<Value>>;
        const auto set = [=](Recipe& recipe, std::string_view text) {
            const std::optional<Value> value = syntax.parse(text);
            if (!value)
                return false;
            if constexpr (repeats)
                (in(recipe).*member).push_back(*value);
            else
                in(recipe).*member = Member(*value);
            return true;
        };
        const auto given = [=](const Recipe& recipe) {
            const Member& value = in(recipe).*member;
            Texts texts;
            if constexpr (repeats)
                std::ranges::transform(value, std::back_inserter(texts), syntax.spell);
            else if (const std::optional<Value> one = value; one && value != in(usual()).*member)
                texts.push_back(syntax.spell(*one));
            return texts;
        };
        using enum Option::Kind;
        options.push_back({section, name,
                           repeats                      ? List
                           : std::is_same_v<Value, int> ? Number
                                                        : Text,
                           syntax.shape, help, set, given});
    }

    /// It gives the member the value that it does not usually have.
    template <class Owner>
    void flag(std::string_view name, bool Owner::* member, const char* help) const
    {
        const bool flagged = !(in(usual()).*member);
        options.push_back(
            {section,
             name,
             Option::Kind::Flag,
             {},
             help,
             [=](Recipe& recipe, std::string_view) {
                 in(recipe).*member = flagged;
                 return true;
             },
             [=](const Recipe& recipe) { return Texts(in(recipe).*member == flagged ? 1 : 0); }});
    }
};

void addReading(std::vector<Option>& options)
{
    using namespace syntax;
    using R = ReadOptions;
    const Part<&Recipe::source, &Source::read> read{options, Section::Reading};
    const Part<&Recipe::source, &Source::read, &R::rawLayout> raw{options, Section::Reading};
    read.add("frames", &R::frames, number(1, limits::frames), "Cut a strip into this many frames");
    read.add("cell", &R::cell, size(), "Cut a sheet into cells of this size");
    read.add("offset", &R::offset, point(), "Where the first cell starts");
    read.add("spacing", &R::spacing, point(), "The gap between cells");
    read.flag("guess", &R::guess, "Take the grid, the key and the convention from the files, unless given");
    read.flag("find-sprites", &R::findSprites, "Make a frame of each sprite of an irregular sheet");
    read.add("raw", &R::raw, size(), "The file is a dump of pixels of this size");
    raw.add("raw-format", &RawLayout::format, format(), "Its pixel format; default rgb565");
    raw.add("raw-pitch", &RawLayout::pitch, number(1), "Its bytes from row to row");
    raw.add("raw-skip", &RawLayout::skip, number(0), "Bytes before its first pixel");
    raw.flag("raw-big-endian", &RawLayout::bigEndian, "Its pixels have the high byte first");
    read.add("key", &R::key, colour(), "This colour is transparent");
    read.flag("skip-empty", &R::skipEmpty, "Leave out cells with nothing in them");
    read.flag("tag-rows", &R::tagRows, "Make each row of the sheet a tag");
    read.add("from", &R::from, oneOf<Convention>(conventionNames), "How the files mark the team's parts");
    read.add("mask", &R::mask, file(), "The mask, if it is not NAME_mask or NAME_pc");
    read.add("palette", &R::palette, file(), "The colours that the picture's indices mean");
    read.add("team-indices", &R::teamIndices, indices(),
             "The team's palette entries; a slash starts the next region");
}

void addEditing(std::vector<Option>& options)
{
    using namespace syntax;
    using E = EditOptions;
    const Part<&Recipe::source, &Source::edits> edit{options, Section::Editing};
    edit.add("mask-colour", &E::maskColours, colour(), "Mask this colour in every frame; may be repeated");
    edit.add("mask-hue", &E::maskHues, colour(),
             "Mask this colour with its shadows and highlights; may be repeated");
    edit.add("hue-tolerance", &E::hueTolerance, number(0, 180), "In degrees; default 18");
    edit.add("mask-from", &E::maskFrom, file(),
             "Mask what has another colour in this picture of the same unit");
    edit.flag("soft", &E::softMask, "Those two give partial coverage");
    edit.add("rule", &E::rule, oneOf<Rule>(ruleNames), "How masked pixels are recoloured");
    edit.flag("repaint", &E::repaint, "Redraw the masked art in the colours that the rule wants");
    edit.add("suggest-teams", &E::suggestTeams, number(1, mostSuggestedTeams),
             "Start with this many teams that stay apart");
    edit.flag("clear-teams", &E::clearTeams, "Start with no teams");
    edit.add("remove-team", &E::removeTeams, text("TEAM"), "May be repeated");
    edit.add("rename-team", &E::renameTeams, renaming(), "May be repeated");
    edit.add("set-team", &E::setTeams, teamColour(), "Recolour a team, or add it; may be repeated");
    edit.flag("drop-texts", &E::dropTexts, "Forget the text chunks of the picture that was imported");
    edit.add("duration", &E::duration, number(1, limits::milliseconds), "Milliseconds for every frame");
}

void addDrawing(std::vector<Option>& options)
{
    using namespace syntax;
    using D = DrawOptions;
    const Part<&Recipe::draw> draw{options, Section::Drawing};
    const Part<&Recipe::draw, &D::rows> rows{options, Section::Drawing};
    draw.add("team", &D::team, text("TEAM"),
             "A team's name, its number from 0, or '#RRGGBB'; default: as drawn");
    draw.add("tag", &D::tag, text("NAME"), "Only the frames of this tag");
    draw.add("format", &D::format, format(), "The pixel format; default argb8888");
    draw.add("dither", &D::dithering, oneOf<Dithering>(ditheringNames), "At 8 and 16 bits; default none");
    rows.add("pitch-align", &RowLayout::alignment, number(1, limits::rowSlack),
             "Round each row up to a multiple of this many bytes");
    rows.add("pitch-pad", &RowLayout::padding, number(0, limits::rowSlack),
             "Bytes added to each row after that");
    draw.add("background", &D::background, colour(), "Behind the picture");
    draw.flag("no-objects", &D::noObjects, "Leave out a map's object layers");
    draw.add("scale", &D::scale, number(1, limits::side), "Whole-number zoom");
}

void addExporting(std::vector<Option>& options)
{
    using namespace syntax;
    const Part<> sheet{options, Section::Sheet};
    sheet.add("to", &Recipe::to, target(),
              "One strip (default), one for each team, an atlas, or a game's or a library's files");
    sheet.add("to-palette", &Recipe::palette, file(), "The game's palette, to which the art is fitted");
    sheet.add("to-indices", &Recipe::teamIndices, indices(), "The team's entries in the exported palette");
    sheet.add("to-clear", &Recipe::clearIndex, number(0, Palette::capacity - 1),
              "The entry of clear pixels in it");
    sheet.add("frame", &Recipe::frame, number(0), "Only this frame, from 0");
    sheet.add("columns", &Recipe::columns, number(1, limits::frames),
              "Frames in a row; default: all, or as a game's sheet came");
    sheet.add("split", &Recipe::split, oneOf<Split>(splitNames), "Files for each tag, or each layer");
    sheet.add("header", &Recipe::header,
              oneOf<PictureType>({{"adafruit", PictureType::Adafruit},
                                  {"tft_espi", PictureType::TftEspi},
                                  {"gba", PictureType::Gba}}),
              "What a .h file is for, beside another --to");
    sheet.flag("big-endian", &Recipe::bigEndian, "In a raw file, each pixel's high byte first");

    using A = AtlasSettings;
    const Part<&Recipe::packing> atlas{options, Section::Atlas};
    Part<>{options, Section::Atlas}.add("atlas", &Recipe::atlas, oneOf<AtlasFlavour>(atlasFlavourNames),
                                        "Pack any kind of export, with this description");
    atlas.flag("no-trim", &A::trims, "Keep clear margins");
    atlas.flag("no-merge", &A::mergesDuplicates, "Store equal frames again");
    atlas.flag("drop-empty", &A::dropsEmpty, "Leave out frames with nothing in them");
    atlas.flag("power-of-two", &A::powerOfTwo, "Round each page's sides up");
    atlas.add("padding", &A::padding, number(0, A::widestGap), "Between frames; default 1");
    atlas.add("extrude", &A::extrusion, number(0, A::widestGap), "Repeat each frame's edge outwards");
    atlas.add("page", &A::pageSide, number(1, limits::side), "The longest side of a page; default 4096");
}

} // namespace

std::span<const Option> recipeOptions()
{
    static const std::vector<Option> all = [] {
        std::vector<Option> options;
        addReading(options);
        addEditing(options);
        addDrawing(options);
        addExporting(options);
        return options;
    }();
    return all;
}

} // namespace tabard
