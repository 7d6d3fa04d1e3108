#pragma once

#include "core/io/file.h"
#include "core/model/recipe.h"
#include "core/model/spelling.h"

#include <climits>

namespace tabard {

/// How an option's value is written, and how to read it. `parse` gives nothing for text that is not one.
template <class Value>
struct Syntax {
    std::string shape;
    std::function<std::optional<Value>(std::string_view)> parse;
    std::function<std::string(const Value&)> spell;
};

namespace syntax {

template <class Value>
Syntax<Value> oneOf(const std::vector<std::pair<std::string_view, Value>>& choices)
{
    using Choice = std::pair<std::string_view, Value>;
    std::string shape;
    for (const Choice& choice : choices)
        shape += (shape.empty() ? "" : "|") + std::string(choice.first);
    return {shape,
            [=](std::string_view text) {
                const auto found = std::ranges::find(choices, lowerCase(text), &Choice::first);
                return found == choices.end() ? std::nullopt : std::optional(found->second);
            },
            [=](const Value& value) {
                return std::string(std::ranges::find(choices, value, &Choice::second)->first);
            }};
}

template <class Enum, std::size_t Count>
Syntax<Enum> oneOf(const std::array<std::string_view, Count>& names)
{
    std::vector<std::pair<std::string_view, Enum>> choices(Count);
    for (std::size_t i = 0; i < Count; ++i)
        choices[i] = {names[i], static_cast<Enum>(i)};
    return oneOf(choices);
}

Syntax<int> number(int least, int most = INT_MAX);
Syntax<std::string> text(const char* shape);
Syntax<Path> file();
Syntax<Rgba> colour();
Syntax<PixelFormat> format();
Syntax<Target> target();
Syntax<TeamIndices> indices();
/// WxH, or one number for a square.
Syntax<Size> size();
/// X,Y, or one number for both.
Syntax<Point> point();
/// OLD=NEW.
Syntax<std::pair<std::string, std::string>> renaming();
/// NAME=COLOUR.
Syntax<std::pair<std::string, Rgba>> teamColour();

} // namespace syntax

} // namespace tabard
