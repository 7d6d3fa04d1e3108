#include "core/io/json_field.h"
#include "core/io/picture.h"

#include <climits>
#include <nlohmann/json.hpp>
#include <set>

namespace tabard {

JsonField::JsonField(const nlohmann::json& value, std::string place)
    : value_(&value), place_(std::move(place))
{
}

void JsonField::reject(const Message& cause) const
{
    throw BadJsonField(Message::tr("“%1” is wrong").arg(place_).because(cause));
}

bool JsonField::has(const char* key) const
{
    return value_->contains(key);
}

JsonField JsonField::operator[](const char* key) const
{
    std::string place = place_.empty() ? key : place_ + "." + key;
    if (!has(key))
        throw BadJsonField(Message::tr("“%1” is missing").arg(place));
    return JsonField(value_->at(key), std::move(place));
}

std::vector<JsonField> JsonField::items(int least, int most) const
{
    if (!value_->is_array() || std::ssize(*value_) < least || std::ssize(*value_) > most)
        reject(Message::tr("it must be a list with a length from %1 to %2").arg(least).arg(most));
    std::vector<JsonField> fields;
    for (const nlohmann::json& item : *value_)
        fields.emplace_back(item, place_ + "[" + std::to_string(fields.size()) + "]");
    return fields;
}

std::vector<JsonField> JsonField::oneOrMore() const
{
    return value_->is_array() ? items(1, INT_MAX) : std::vector{*this};
}

std::vector<std::string> JsonField::keys() const
{
    if (!value_->is_object())
        reject(Message::tr("it must be an object, in braces"));
    std::vector<std::string> all;
    for (const auto& item : value_->items())
        all.push_back(item.key());
    return all;
}

double JsonField::fraction() const
{
    if (!isNumber())
        reject(Message::tr("it must be a number"));
    return std::clamp(value_->get<double>(), -1.0 * limits::side, 1.0 * limits::side);
}

bool JsonField::isNumber() const
{
    return value_->is_number();
}

int JsonField::number(int least, int most) const
{
    if (!value_->is_number_integer() || value_->get<double>() < least || value_->get<double>() > most)
        reject(Message::tr("it must be a whole number from %1 to %2").arg(least).arg(most));
    return value_->get<int>();
}

bool JsonField::flag() const
{
    if (!value_->is_boolean())
        reject(Message::tr("it must be true or false"));
    return value_->get<bool>();
}

const std::string& JsonField::text() const
{
    if (!value_->is_string())
        reject(Message::tr("it must be text"));
    return value_->get_ref<const std::string&>();
}

Rgba JsonField::colour() const
{
    if (const auto parsed = parseColour(text()))
        return *parsed;
    reject(Message::tr("it must be a colour such as #C86432"));
}

Result<> withJson(ByteSpan bytes, const std::function<void(const JsonField&)>& read)
{
    try {
        const auto json = nlohmann::json::parse(bytes.begin(), bytes.end());
        read(JsonField(json));
        return {};
    } catch (const nlohmann::json::parse_error& error) {
        if (error.byte > bytes.size())
            return fail(cutShort());
        const auto line = std::ranges::count(bytes.first(error.byte - 1), '\n') + 1;
        return fail(Message::tr("line %1 is not valid JSON")
                        .arg(line)
                        .because(Message::tr(
                            "look there and just before it for a comma too many or too few, or a comment")));
    } catch (const nlohmann::json::out_of_range&) {
        return fail(Message::tr("it holds a number that is too large"));
    } catch (const BadJsonField& error) {
        return fail(error.cause);
    }
}

std::optional<std::string> repeatedKey(ByteSpan bytes)
{
    using Event = nlohmann::json::parse_event_t;
    std::vector<std::set<std::string>> open;
    std::optional<std::string> repeated;
    const auto watch = [&](int, Event event, const nlohmann::json& value) {
        if (event == Event::object_start)
            open.emplace_back();
        else if (event == Event::object_end)
            open.pop_back();
        else if (event == Event::key && !open.back().insert(value).second)
            repeated = value;
        return event != Event::object_end;
    };
    std::ignore = nlohmann::json::parse(bytes.begin(), bytes.end(), watch);
    return repeated;
}

} // namespace tabard
