#include "core/model/map_object.h"

#include "core/model/spelling.h"

namespace tabard {

bool Property::wellFormed() const
{
    switch (type) {
    case Type::Int:
    case Type::Object:
        return parseInt(value).has_value();
    case Type::Float:
        return parseReal(value).has_value();
    case Type::Bool:
        return value == "true" || value == "false";
    case Type::Colour:
        return value.empty() || (value.starts_with('#') && parseColour(value));
    default:
        return true;
    }
}

const Property* GameData::property(std::string_view name) const
{
    const auto found = std::ranges::find(properties, name, &Property::name);
    return found != properties.end() ? &*found : nullptr;
}

const Property* MapObject::property(std::string_view wanted) const
{
    const Property* own = data.property(wanted);
    return own || !prototype ? own : prototype->data.property(wanted);
}

} // namespace tabard
