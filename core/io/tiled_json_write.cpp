#include "core/io/native_json.h"
#include "core/io/tiled_json.h"
#include "core/io/tiled_json_schema.h"
#include "core/model/map_object.h"

#include <cmath>
#include <sstream>

namespace tabard {
namespace {

using namespace tiled;

Json numberOf(std::string_view text)
{
    const std::optional<double> value = parseReal(text);
    constexpr double wholeUpTo = 1e15;
    return !value ? Json(text)
           : std::abs(*value) < wholeUpTo && *value == std::floor(*value)
               ? Json(static_cast<std::int64_t>(*value))
               : Json(*value);
}

Json typedOf(pugi::xml_node property);

Json valueOf(pugi::xml_node property)
{
    const std::string_view type = property.attribute("type").value();
    const std::string_view text = property.attribute("value").value();
    if (type == "list")
        return listOf(property.children("item"), typedOf);
    if (type != "class")
        return type == "bool"                                         ? Json(text == "true")
               : type == "int" || type == "float" || type == "object" ? numberOf(text)
                                                                      : Json(text);
    Json members = Json::object();
    for (const pugi::xml_node member : property.child("properties").children("property"))
        members[member.attribute("name").value()] = valueOf(member);
    return members;
}

Json typedOf(pugi::xml_node property)
{
    Json json = Json::object();
    for (const pugi::xml_attribute attribute : property.attributes())
        json[attribute.name()] = attribute.value();
    json.emplace("type", "string");
    json["value"] = valueOf(property);
    return json;
}

/// JSON readers want what XML leaves out.
Json usualKeysOf(pugi::xml_node node)
{
    const std::string_view name = node.name();
    for (const auto& [element, type] : layerTypes)
        if (name == element)
            return {{"type", type}, {"name", ""}, {"x", 0}, {"y", 0}, {"opacity", 1}, {"visible", true}};
    if (name == "object" && !node.attribute("template"))
        return {{"name", ""}, {"type", ""}, {"width", 0}, {"height", 0}, {"rotation", 0}, {"visible", true}};
    Json json = node.parent().type() == pugi::node_document ? Json{{"type", name}} : Json::object();
    if (name == "tileset" && !node.attribute("source"))
        json.update({{"margin", 0}, {"spacing", 0}});
    return json;
}

class Writer {
public:
    Bytes write(pugi::xml_node root)
    {
        // Cells stay a row to a line, as in the XML, rather than one to a line.
        const std::string text = jsonText(jsonOf(root), 1) + '\n';
        constexpr std::string_view mark = R"("\u0001": null)";
        std::string out;
        std::size_t from = 0;
        for (const std::string_view cells : cells_) {
            const std::size_t at = text.find(mark, from);
            out.append(text, from, at - from).append("\"data\": [").append(cells).append("]");
            from = at + mark.size();
        }
        out.append(text, from);
        return {out.begin(), out.end()};
    }

private:
    void addCells(Json& json, pugi::xml_node holder, bool csv)
    {
        if (csv)
            cells_.emplace_back(holder.child_value());
        json[csv ? "\1" : "data"] = csv ? Json() : Json(holder.child_value());
    }

    void addData(Json& json, pugi::xml_node data)
    {
        const bool csv = std::string_view(data.attribute("encoding").value()) == "csv";
        if (!csv)
            json.update({{"encoding", "base64"}, {"compression", data.attribute("compression").value()}});
        if (!data.parent().attribute("startx")) {
            addCells(json, data, csv);
            return;
        }
        json["chunks"] = listOf(data.children("chunk"), [&](pugi::xml_node chunk) {
            Json own = jsonOf(chunk);
            addCells(own, chunk, csv);
            return own;
        });
    }

    bool addToObject(Json& json, pugi::xml_node child)
    {
        const std::string name = child.name();
        if (name == "text") {
            json[name] = jsonOf(child);
            json[name]["text"] = child.child_value();
        } else if (name == "polygon" || name == "polyline") {
            json[name] = listOf(split(child.attribute("points").value(), ' '), [](std::string_view point) {
                return Json{{"x", numberOf(split(point, ',').front())},
                            {"y", numberOf(split(point, ',').back())}};
            });
        } else if (lists(shapeNames, name)) {
            json[name] = true;
        }
        return lists(shapeNames, name);
    }

    /// Returns whether JSON has a place for it.
    bool addChild(Json& json, pugi::xml_node child)
    {
        const std::string_view name = child.name();
        const std::string_view parent = child.parent().name();
        const auto* nest = std::ranges::find_if(nests, [&](const Nest& each) {
            return each.parent == parent && name == (each.wrapper ? each.wrapper : each.element);
        });
        if (nest != nests.end() && nest->wrapper) {
            json[nest->key] =
                listOf(child.children(nest->element), [this](pugi::xml_node item) { return jsonOf(item); });
        } else if (nest != nests.end()) {
            (nest->list ? json[nest->key].emplace_back() : json[nest->key]) = jsonOf(child);
        } else if (std::ranges::count(layerTypes, name, [](const auto& type) { return type.first; }) > 0) {
            json["layers"].push_back(jsonOf(child));
        } else if (name == "properties") {
            json["properties"] = listOf(child.children("property"), typedOf);
        } else if (name == "data" && parent == "layer") {
            addData(json, child);
        } else if (name == "object" && parent == "template") {
            json["object"] = jsonOf(child);
        } else if (name == "image") {
            for (const auto& [attribute, key] : imageKeys)
                if (const std::string value = child.attribute(attribute).value(); !value.empty())
                    json[key] = lists(numberKeys, attribute) ? numberOf(value)
                                                             : Json((attribute[0] == 't' ? "#" : "") + value);
        } else {
            return parent == "object" && addToObject(json, child);
        }
        return true;
    }

    Json jsonOf(pugi::xml_node node)
    {
        Json json = usualKeysOf(node);
        for (const pugi::xml_attribute attribute : node.attributes()) {
            const std::string key = attribute.name();
            if (key == jsonAttribute) {
                if (const Json others = Json::parse(attribute.value(), nullptr, false); others.is_object())
                    json.update(others);
            } else if (key == "wangid" || key == "terrain") {
                json[key] = listOf(split(attribute.value(), ','), [](std::string_view word) {
                    return word.empty() ? Json(-1) : numberOf(word);
                });
            } else {
                json[key] = lists(flagKeys, key)     ? Json(attribute.as_bool())
                            : lists(numberKeys, key) ? numberOf(attribute.value())
                                                     : Json(attribute.value());
            }
        }
        const std::string_view name = node.name();
        if (name == "map")
            json["tilesets"] = Json::array();
        if (name == "map" || name == "group" || name == "objectgroup")
            json[name == "objectgroup" ? "objects" : "layers"] = Json::array();
        for (const pugi::xml_node child : node.children()) {
            if (child.type() != pugi::node_element || addChild(json, child))
                continue;
            std::ostringstream text;
            child.print(text, "", pugi::format_raw);
            json[xmlKey].push_back(text.str());
        }
        return json;
    }

    std::vector<std::string_view> cells_;
};

} // namespace

Bytes writeTiledJson(const pugi::xml_document& document)
{
    return Writer().write(document.document_element());
}

} // namespace tabard
