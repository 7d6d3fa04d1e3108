#include "core/io/json_field.h"

#include <nlohmann/json.hpp>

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

} // namespace tabard
