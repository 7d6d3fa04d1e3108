#include "core/model/field.h"

#include "core/model/limits.h"
#include "core/model/project.h"
#include "core/model/spelling.h"

#include <charconv>
#include <cmath>

namespace tabard {
namespace {

struct Speller {
    const Path& folder;

    std::string operator()(const bool* flag) const { return *flag ? "true" : "false"; }
    std::string operator()(const int* number) const { return std::to_string(*number); }
    std::string operator()(const double* number) const
    {
        std::array<char, 32> digits{};
        return {digits.data(), std::to_chars(digits.begin(), digits.end(), *number).ptr};
    }
    std::string operator()(const std::string* text) const { return *text; }
    std::string operator()(const Rgba* colour) const { return colourText(*colour); }
    std::string operator()(const Path* file) const
    {
        return (folder.empty() || file->empty() ? *file : relativeTo(folder, *file)).generic_string();
    }
    std::string operator()(const std::vector<Size>* sizes) const
    {
        std::string list;
        for (const Size size : *sizes)
            list +=
                (list.empty() ? "" : " ") + std::to_string(size.width) + "x" + std::to_string(size.height);
        return list;
    }
    std::string operator()(const Field::Choice& choice) const
    {
        return std::string(choice.options.at(*choice.number).first);
    }
};

struct Parser {
    const Field& field;
    std::string text;
    const Path& folder;

    Result<> operator()(bool* flag) const
    {
        const auto word = parseEnum<int>(
            lowerCase(text), std::array<std::string_view, 6>{"false", "true", "no", "yes", "off", "on"});
        if (!word)
            return fail(Message::tr("it must be true or false"));
        *flag = *word % 2 == 1;
        return {};
    }
    Result<> operator()(int* number) { return parse(number); }
    Result<> operator()(double* number) { return parse(number); }
    template <class Number>
    Result<> parse(Number* number)
    {
        // The artist's keyboard may have a decimal comma.
        std::ranges::replace(text, ',', '.');
        std::erase(text, ' ');
        const std::optional<double> read = parseReal(text);
        if (!read || *read < field.least || *read > field.most || *read != static_cast<Number>(*read))
            return fail((std::is_integral_v<Number> ? Message::tr("it must be a whole number from %1 to %2")
                                                    : Message::tr("it must be a number from %1 to %2"))
                            .arg(static_cast<int>(field.least))
                            .arg(static_cast<int>(field.most)));
        *number = static_cast<Number>(*read);
        return {};
    }
    Result<> operator()(std::string* words) const
    {
        constexpr std::size_t longest = 4096;
        if (text.size() > longest)
            return fail(Message::tr("it may have at most %1 bytes").arg(longest));
        *words = text;
        return {};
    }
    Result<> operator()(Rgba* colour) const
    {
        const auto read = parseColour(text);
        if (!read)
            return fail(Message::tr("it must be a colour such as #C86432"));
        *colour = *read;
        return {};
    }
    Result<> operator()(Path* file)
    {
        std::ranges::replace(text, '\\', '/');
        *file = text.empty() ? Path() : resolvedFrom(folder, text);
        return {};
    }
    Result<> operator()(std::vector<Size>* sizes)
    {
        constexpr std::size_t mostSizes = 32;
        std::ranges::replace(text, ',', ' ');
        // The letter may come from a Russian keyboard, or be the multiplication sign.
        for (const std::string_view cross : {"X", "х", "×"})
            for (std::size_t at = text.find(cross); at != std::string::npos; at = text.find(cross, at))
                text.replace(at, cross.size(), "x");
        std::vector<Size> read;
        for (const std::string_view word : split(text, ' '))
            if (const std::vector sides = split(word, 'x'); !word.empty())
                read.push_back(sides.size() > 2 ? Size{}
                                                : Size{parseInt(sides.front()).value_or(0),
                                                       parseInt(sides.back()).value_or(0)});
        if (read.empty() || read.size() > mostSizes || std::ranges::any_of(read, [](Size size) {
                return size.empty() || std::max(size.width, size.height) > limits::stage;
            }))
            return fail(Message::tr("it must be 1 to %1 sizes such as 64x32, with sides of up to %2")
                            .arg(mostSizes)
                            .arg(limits::stage));
        *sizes = std::move(read);
        return {};
    }
    Result<> operator()(const Field::Choice& choice) const
    {
        std::string known;
        for (std::size_t n = 0; n < choice.options.size(); ++n) {
            if (choice.options[n].first == lowerCase(text)) {
                *choice.number = static_cast<std::uint8_t>(n);
                return {};
            }
            known.append(n > 0 ? ", " : "").append(choice.options[n].first);
        }
        return fail(Message::tr("it must be one of %1").arg(known));
    }
};

} // namespace

std::string Field::text(const Path& folder) const
{
    return std::visit(Speller{folder}, value);
}

Result<> Field::set(std::string_view text, const Path& folder) const
{
    return std::visit(Parser{*this, std::string(text), folder}, value);
}

} // namespace tabard
