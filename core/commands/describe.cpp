#include "core/commands/describe.h"

#include "core/io/native_json.h"
#include "core/model/spelling.h"

#include <fmt/format.h>

namespace tabard {
namespace {

std::int64_t maskedPixels(const Sprite& sprite)
{
    std::int64_t count = 0;
    sprite.forEachChunk([&](CelPlace, const TexelImage& chunk, Rect) {
        count += std::ranges::count_if(chunk.marks(), &TeamMark::masked);
    });
    return count;
}

template <class Range, class Convert>
auto vectorOf(const Range& range, const Convert& convert)
{
    std::vector<decltype(convert(*range.begin()))> list(range.size());
    std::ranges::transform(range, list.begin(), convert);
    return list;
}

std::vector<std::int64_t> durations(const Sprite& sprite)
{
    return vectorOf(sprite.timeline->frames, [](const Frame& frame) {
        return std::int64_t{std::chrono::round<Milliseconds>(frame.duration.time()).count()};
    });
}

std::vector<std::string> layerNames(const Sprite& sprite)
{
    return vectorOf(sprite.layers, [](const auto& layer) { return layer->name; });
}

} // namespace

std::string describe(const Sprite& sprite)
{
    std::string text;
    const auto line = [&](std::string_view label, const auto& value) {
        text += fmt::format("{:<11}{}\n", label, value);
    };
    const auto list = [&](std::string_view label, const auto& items) {
        line(label, items.empty() ? "none" : fmt::format("{}", fmt::join(items, ", ")));
    };
    line("size", fmt::format("{}x{}", sprite.size.width, sprite.size.height));
    line("mode", enumText(sprite.mode, colourModeNames));
    line("frames", sprite.frameCount());
    list("durations", durations(sprite));
    list("tags", vectorOf(sprite.timeline->tags, [](const Tag& tag) {
             return fmt::format("{} {}-{}", tag.name, tag.frames.first, tag.frames.last);
         }));
    list("layers", layerNames(sprite));
    list("palette", vectorOf(sprite.palette->colours(), colourText));
    line("key", colourText(sprite.colourKey));
    line("rule", enumText(sprite.teamSetup->rule, ruleNames));
    list("regions", vectorOf(sprite.teamSetup->regions, [](const Region& region) { return region.name; }));
    list("teams", vectorOf(sprite.teams(), [](const Team& team) {
             return team.name + " " + colourText(team.paint(0).colour);
         }));
    line("masked", maskedPixels(sprite));
    return text;
}

std::string describeAsJson(const Sprite& sprite)
{
    const auto tagJson = [](const Tag& tag) {
        return Json{{"name", tag.name},
                    {"from", tag.frames.first},
                    {"to", tag.frames.last},
                    {"direction", enumText(tag.direction, directionNames)},
                    {"repeats", tag.repeats}};
    };
    const auto markersJson = [](const Frame& frame) {
        return vectorOf(frame.markers, [](const Marker& marker) {
            const Rect area = marker.area;
            return Json{{"kind", enumText(marker.kind, Marker::kindNames)},
                        {"name", marker.name},
                        {"area", {area.x, area.y, area.width, area.height}}};
        });
    };
    const auto timingJson = [](const Frame& frame) {
        return Json{{"ticks", frame.duration.count}, {"rate", frame.duration.rate}};
    };
    const auto teamJson = [](const Team& team) {
        return Json{{"name", team.name}, {"colour", colourText(team.paint(0).colour)}};
    };
    const Json json{
        {"width", sprite.size.width},
        {"height", sprite.size.height},
        {"mode", enumText(sprite.mode, colourModeNames)},
        {"frames", sprite.frameCount()},
        {"durations", durations(sprite)},
        {"timing", vectorOf(sprite.timeline->frames, timingJson)},
        {"markers", vectorOf(sprite.timeline->frames, markersJson)},
        {"tags", vectorOf(sprite.timeline->tags, tagJson)},
        {"layers", layerNames(sprite)},
        {"palette", vectorOf(sprite.palette->colours(), colourText)},
        {"key", colourText(sprite.colourKey)},
        {"rule", enumText(sprite.teamSetup->rule, ruleNames)},
        {"regions", vectorOf(sprite.teamSetup->regions, [](const Region& region) { return region.name; })},
        {"teams", vectorOf(sprite.teams(), teamJson)},
        {"masked", maskedPixels(sprite)}};
    return jsonText(json, 2) + '\n';
}

std::string describe(const std::vector<FileProblems>& files)
{
    std::string text;
    for (const auto& [file, problems] : files) {
        for (const Problem& problem : problems) {
            const auto& spot = problem.spot;
            text += fmt::format(
                "{}{}: {}: {} [{}]\n", file,
                spot ? fmt::format(": frame {} at {},{}", spot->frame, spot->pixel.x, spot->pixel.y) : "",
                problem.error ? "error" : "warning", problem.text.text(),
                enumText(problem.check, checkNames));
        }
    }
    return text;
}

std::string describeAsJson(const std::vector<FileProblems>& files)
{
    Json list = Json::array();
    for (const auto& [file, problems] : files) {
        for (const Problem& problem : problems) {
            Json json{{"file", file},
                      {"check", enumText(problem.check, checkNames)},
                      {"severity", problem.error ? "error" : "warning"},
                      {"message", problem.text.text()}};
            if (const auto& spot = problem.spot)
                json.update(Json{{"frame", spot->frame}, {"x", spot->pixel.x}, {"y", spot->pixel.y}});
            if (problem.team)
                json["team"] = *problem.team;
            list.push_back(std::move(json));
        }
    }
    return jsonText(Json{{"problems", list}}, 2) + '\n';
}

} // namespace tabard
