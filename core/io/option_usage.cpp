#include "core/io/options.h"
#include "core/io/palette_file.h"
#include "core/io/sprite_file.h"

namespace tabard {
namespace {

using Section = Option::Section;

/// The first option that the recipe gives, from that section on; empty if there is none.
std::string_view firstGiven(const Recipe& recipe, Section from)
{
    for (const Option& option : recipeOptions())
        if (option.section >= from && !option.given(recipe).empty())
            return option.name;
    return {};
}

Result<> firstOf(std::initializer_list<std::pair<bool, Message>> mistakes)
{
    for (const auto& [made, message] : mistakes)
        if (made)
            return fail(message);
    return {};
}

Message needs(std::string_view option, std::string_view other)
{
    return Message::tr("%1 needs %2").arg(option).arg(other);
}

Message excludes(std::string_view option, std::string_view other)
{
    return Message::tr("%1 does not go with %2").arg(option).arg(other);
}

} // namespace

Result<> checkUsage(const Source& source, bool joined)
{
    const ReadOptions& read = source.read;
    const EditOptions& edits = source.edits;
    const RawLayout& raw = read.rawLayout;
    const Convention from = read.from.value_or(Convention::None);
    return firstOf(
        {{read.frames && read.cell, excludes("--frames", "--cell")},
         {read.findSprites && (read.frames || read.cell), excludes("--find-sprites", "--frames|--cell")},
         {read.findSprites && usesMaskFile(from),
          Message::tr("--find-sprites would part the art from its mask")},
         {!read.raw && (raw.format != RawLayout{}.format || raw.pitch != 0 || raw.skip != 0 || raw.bigEndian),
          needs("--raw-*", "--raw")},
         {read.mask && !usesMaskFile(from), needs("--mask", "--from clan|widelands|openttd|mask")},
         {read.teamIndices && !usesIndices(from),
          needs("--team-indices", "--from ramp|openra|openttd|stratagus")},
         {edits.hueTolerance && edits.maskHues.empty(), needs("--hue-tolerance", "--mask-hue")},
         {edits.softMask && edits.maskHues.empty() && !edits.maskFrom,
          needs("--soft", "--mask-hue|--mask-from")},
         {joined && source.files.size() > 1 &&
              (read.frames || read.cell || read.offset || read.spacing || read.mask || read.findSprites ||
               read.raw),
          Message::tr("several pictures become one frame each, so they cannot be cut or given a --mask")}});
}

Result<> checkUsage(const Recipe& recipe)
{
    const ExportKind kind = recipe.kind();
    const DrawOptions& draw = recipe.draw;
    const auto dashed = [](std::string_view name) { return "--" + std::string(name); };
    const std::string_view packing = firstGiven(recipe, Section::Atlas);
    const std::string_view drawing = firstGiven(recipe, Section::Drawing);
    const std::string extension = extensionOf(recipe.output);
    return checkUsage(recipe.source, !recipe.flavour()).and_then([&] {
        return firstOf(
            {{!drawing.empty() && extension == spriteExtension,
              Message::tr("%1 is for pictures; a .tabard file holds the whole sprite").arg(dashed(drawing))},
             {!drawing.empty() && isPaletteName(recipe.output),
              Message::tr("%1 is for pictures, not palettes").arg(dashed(drawing))},
             {!packing.empty() && !recipe.flavour(), needs(dashed(packing), "--to atlas")},
             {recipe.bigEndian && extension != ".raw", needs("--big-endian", "*.raw")},
             {recipe.split == Split::Tags && (draw.tag || recipe.frame),
              excludes("--split tags", "--tag|--frame")},
             {draw.team && kind != ExportKind::Strip, needs("--team", "--to strip")},
             {!takesPalette(kind) && (recipe.palette || recipe.teamIndices || recipe.clearIndex),
              needs("--to-*", "--to ramp|openra|stratagus")},
             {hasFixedFormat(kind) && (draw.format || draw.background || draw.dithering != Dithering::None),
              Message::tr("that game settles the pixel format, so --format, --dither and --background do not "
                          "apply")}});
    });
}

} // namespace tabard
