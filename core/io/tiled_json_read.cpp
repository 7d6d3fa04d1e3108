#include "core/io/byte_reader.h"
#include "core/io/json_field.h"
#include "core/io/tiled_element.h"
#include "core/io/tiled_json.h"
#include "core/io/tiled_json_schema.h"

#include <nlohmann/json.hpp>

namespace tabard {
namespace {

using namespace tiled;
using Json = nlohmann::json;

/// Printing and copying recurse.
bool nestsTooDeeply(std::string_view text)
{
    constexpr int deepest = 400;
    int depth = 0;
    bool quoted = false;
    for (std::size_t at = 0; at < text.size() && depth <= deepest; ++at) {
        const char c = text[at];
        at += c == '\\' ? 1 : 0;
        quoted = quoted != (c == '"');
        depth += quoted ? 0 : c == '[' || c == '{' ? 1 : c == ']' || c == '}' ? -1 : 0;
    }
    return depth > deepest;
}

std::string textOf(const Json& value)
{
    return value.is_string() ? value.get<std::string>() : value.dump();
}

void set(pugi::xml_node node, const char* key, const Json& value)
{
    node.append_attribute(key) = textOf(value).c_str();
}

std::string joined(const Json& numbers)
{
    const std::string text = numbers.dump();
    return text.substr(1, text.size() - 2);
}

void addProperty(pugi::xml_node node, const Json& value, std::string type);

void addMembers(pugi::xml_node owner, const Json& members, const Json& types)
{
    pugi::xml_node list = owner.append_child("properties");
    for (const auto& member : members.items()) {
        pugi::xml_node node = list.append_child("property");
        set(node, "name", member.key());
        addProperty(node, member.value(), types.contains(member.key()) ? textOf(types.at(member.key())) : "");
    }
}

void addTyped(pugi::xml_node node, const Json& entry)
{
    for (const auto& item : entry.items())
        if (item.key() == "name" || item.key() == "propertytype")
            set(node, item.key().c_str(), item.value());
    addProperty(node, entry.value("value", Json("")), entry.value("type", ""));
}

/// A class's members have no types in JSON.
void addProperty(pugi::xml_node node, const Json& value, std::string type)
{
    if (type.empty())
        type = value.is_object()           ? "class"
               : value.is_array()          ? "list"
               : value.is_boolean()        ? "bool"
               : value.is_number_integer() ? "int"
               : value.is_number()         ? "float"
                                           : "string";
    set(node, "type", type);
    if (value.is_object()) {
        addMembers(node, value, Json::object());
    } else if (value.is_array()) {
        for (const Json& item : value)
            addTyped(node.append_child("item"), item);
    } else {
        set(node, "value", value);
    }
}

void addCells(pugi::xml_node node, const Json& cells)
{
    node.text() = (cells.is_array() ? joined(cells) : textOf(cells)).c_str();
}

void addData(pugi::xml_node layer, const Json& json)
{
    pugi::xml_node data = layer.append_child("data");
    set(data, "encoding", json.value("encoding", "csv"));
    set(data, "compression", json.value("compression", ""));
    if (json.contains("data"))
        addCells(data, json.at("data"));
    if (!json.contains("chunks"))
        return;
    for (const Json& chunk : json.at("chunks")) {
        pugi::xml_node node = data.append_child("chunk");
        for (const char* key : {"x", "y", "width", "height"})
            set(node, key, chunk.at(key));
        addCells(node, chunk.at("data"));
    }
}

void fill(pugi::xml_node node, const Json& json);

/// Before Tiled 1.2, tiles were an object with their numbers for keys, and their properties were another.
void addOldTiles(pugi::xml_node tileset, const Json& json)
{
    Json tiles = json.value("tiles", Json::object());
    for (const char* key : {"properties", "propertytypes"}) {
        const Json byTile = json.value(std::string("tile") + key, Json::object());
        for (const auto& tile : byTile.items())
            tiles[tile.key()][key] = tile.value();
    }
    for (const auto& tile : tiles.items()) {
        pugi::xml_node node = tileset.append_child("tile");
        set(node, "id", tile.key());
        fill(node, tile.value());
    }
}

bool addNested(pugi::xml_node node, std::string_view key, const Json& value)
{
    const auto* nest = std::ranges::find_if(
        nests, [&](const Nest& each) { return each.parent == node.name() && each.key == key; });
    if (nest == nests.end())
        return false;
    pugi::xml_node holder = nest->wrapper ? node.append_child(nest->wrapper) : node;
    if (!nest->list)
        fill(holder.append_child(nest->element), value);
    else if (value.is_array())
        for (const Json& item : value)
            fill(holder.append_child(nest->element), item);
    return true;
}

bool addToObject(pugi::xml_node node, const std::string& key, const Json& value)
{
    if (key == "text") {
        Json style = value;
        pugi::xml_node text = node.append_child("text");
        text.text() = value.value("text", "").c_str();
        style.erase("text");
        fill(text, style);
    } else if (key == "polygon" || key == "polyline") {
        std::string points;
        for (const Json& point : value)
            points += point.at("x").dump() + "," + point.at("y").dump() + " ";
        set(node.append_child(key.c_str()), "points", points);
    } else if (!lists(shapeNames, key)) {
        return false;
    } else if (value == true) {
        node.append_child(key.c_str());
    }
    return true;
}

/// Returns whether the key has a form of its own in XML.
bool addSpecial(pugi::xml_node node, const Json& json, const std::string& key)
{
    const Json& value = json.at(key);
    const std::string_view name = node.name();
    const bool layer = std::ranges::count(layerTypes, name, [](const auto& type) { return type.first; }) > 0;
    if (key == "layers") {
        for (const Json& member : value) {
            const auto* type = std::ranges::find(layerTypes, member.value("type", ""),
                                                 [](const auto& each) { return each.second; });
            if (type == layerTypes.end())
                throw BadTiled(Message::tr("“%1” is not a known value").arg(member.value("type", "")));
            fill(node.append_child(std::string(type->first).c_str()), member);
        }
    } else if (key == "properties" && value.is_object()) {
        addMembers(node, value, json.value("propertytypes", Json::object()));
    } else if (key == "properties") {
        pugi::xml_node list = node.append_child("properties");
        for (const Json& entry : value)
            addTyped(list.append_child("property"), entry);
    } else if (key == "image") {
        pugi::xml_node image = node.append_child("image");
        for (const auto& [attribute, own] : imageKeys)
            if (json.contains(own))
                set(image, attribute, json.at(own));
    } else if ((key == "wangid" || key == "terrain") && value.is_array()) {
        std::string numbers = joined(value);
        for (std::size_t at = numbers.find("-1"); at != std::string::npos; at = numbers.find("-1"))
            numbers.erase(at, 2);
        set(node, key.c_str(), numbers);
    } else if (key == xmlKey) {
        for (const Json& element : value)
            node.append_buffer(element.get_ref<const std::string&>().data(),
                               element.get_ref<const std::string&>().size());
    } else if (key == "object" && name == "template") {
        fill(node.append_child("object"), value);
    } else {
        constexpr auto elsewhere =
            std::to_array<std::string_view>({"imagewidth", "imageheight", "transparentcolor", "propertytypes",
                                             "tileproperties", "tilepropertytypes", "startx", "starty"});
        constexpr auto inData =
            std::to_array<std::string_view>({"data", "chunks", "encoding", "compression"});
        return lists(elsewhere, key) || (name == "layer" && lists(inData, key)) ||
               (key == "type" &&
                (layer || name == "tileset" || node.parent().type() == pugi::node_document)) ||
               (name == "object" && addToObject(node, key, value)) || addNested(node, key, value);
    }
    return true;
}

void fill(pugi::xml_node node, const Json& json)
{
    const auto plain = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; };
    Json others = Json::object();
    for (const auto& [key, value] : json.get_ref<const Json::object_t&>()) {
        if (addSpecial(node, json, key))
            continue;
        if (lists(flagKeys, key) && value.is_boolean())
            set(node, key.c_str(), value == true ? 1 : 0);
        else if (lists(numberKeys, key) ? value.is_number() || value.is_string()
                                        : key == "version" || (value.is_string() && !key.empty() &&
                                                               std::ranges::all_of(key, plain)))
            set(node, key.c_str(), value);
        else
            others[key] = value;
    }
    if (!others.empty())
        set(node, jsonAttribute, others);
    if (std::string_view(node.name()) == "layer")
        addData(node, json);
    if (std::string_view(node.name()) == "tileset" &&
        !(json.contains("tiles") && json.at("tiles").is_array()))
        addOldTiles(node, json);
}

} // namespace

void readTiledJson(pugi::xml_document& document, ByteSpan bytes)
{
    if (nestsTooDeeply(asText(bytes)))
        throw BadTiled(Message::tr("they are nested too deeply"));
    try {
        const auto read = withJson(bytes, [&](const JsonField& root) {
            const Json& json = root.value();
            fill(document.append_child(json.contains("layers")   ? "map"
                                       : json.contains("object") ? "template"
                                                                 : "tileset"),
                 json);
        });
        if (!read)
            throw BadTiled(read.error().cause);
    } catch (const Json::exception& error) {
        throw BadTiled(Message::tr("it is not laid out as Tiled's JSON is (%1)").arg(error.what()));
    }
}

} // namespace tabard
