#include "core/io/tiled_element.h"

#include "core/io/byte_reader.h"
#include "core/io/picture.h"
#include "core/io/sprite_file.h"
#include "core/io/tiled_json.h"
#include "core/model/project.h"

#include <sstream>

namespace tabard {

void parseTiled(pugi::xml_document& document, ByteSpan bytes)
{
    if (isSpriteFile(bytes)) {
        readTiledJson(document, bytes);
        return;
    }
    const pugi::xml_parse_result parsed =
        document.load_buffer(bytes.data(), bytes.size(), pugi::parse_default | pugi::parse_ws_pcdata_single);
    if (!parsed && parsed.offset + 1 >= std::ssize(bytes))
        throw BadTiled(cutShort());
    if (!parsed)
        throw BadTiled(Message::tr("line %1 is not valid XML")
                           .arg(std::ranges::count(bytes.first(parsed.offset), '\n') + 1));
}

void TiledElement::reject(const char* key, const Message& cause) const
{
    throw BadTiled(Message::tr("“%1” is wrong").arg(std::string(name()) + "." + key).because(cause));
}

std::vector<TiledElement> TiledElement::children(std::string_view name) const
{
    std::vector<TiledElement> found;
    for (const pugi::xml_node each : node_.children())
        if (each.type() == pugi::node_element && (name.empty() || name == each.name()))
            found.emplace_back(each, folder_);
    return found;
}

std::string TiledElement::text(const char* key, const std::string& usual)
{
    std::string value = node_.attribute(key).as_string(usual.c_str());
    node_.remove_attribute(key);
    return value;
}

int TiledElement::number(const char* key, int least, int most, std::optional<int> usual)
{
    const std::string word = text(key);
    const std::optional<double> value = word.empty() ? std::optional<double>(usual) : parseReal(word);
    if (!value || *value < least || *value > most)
        reject(key, Message::tr("it must be a whole number from %1 to %2").arg(least).arg(most));
    return static_cast<int>(*value);
}

double TiledElement::real(const char* key, double usual)
{
    const std::string word = text(key);
    const std::optional<double> value = word.empty() ? usual : parseReal(word);
    if (constexpr double most = 1e8; !value || std::abs(*value) > most)
        reject(key, Message::tr("it must be a number"));
    return *value;
}

bool TiledElement::flag(const char* key, bool usual)
{
    const std::string word = text(key, usual ? "1" : "0");
    return word != "0" && word != "false";
}

std::optional<Rgba> TiledElement::colour(const char* key)
{
    std::string word = text(key);
    std::erase(word, '#');
    const auto value = parseColour(word.size() == 8 ? word.substr(2) + word.substr(0, 2) : word);
    if (!value && !word.empty())
        reject(key, Message::tr("it must be a colour such as #C86432"));
    return value;
}

Path TiledElement::path(const char* key)
{
    std::string word = text(key);
    std::ranges::replace(word, '\\', '/');
    // One with a drive or a scheme is no path from here.
    if (word.empty() || word.starts_with("ext:") || word.find(":/") != std::string::npos)
        return pathFromText(word);
    return resolvedFrom(folder_, pathFromText(word));
}

Unread TiledElement::unread(std::initializer_list<std::string_view> known) const
{
    Unread left;
    for (const pugi::xml_attribute attribute : node_.attributes())
        left.attributes.emplace_back(attribute.name(), attribute.value());
    for (const TiledElement& each : children()) {
        if (std::ranges::count(known, each.name()) > 0)
            continue;
        std::ostringstream text;
        each.node_.print(text, "", pugi::format_raw);
        left.elements.push_back(text.str());
    }
    return left;
}

Property TiledElement::property(int depth)
{
    using enum Property::Type;
    if (depth > limits::groupDepth)
        reject("properties", Message::tr("they are nested too deeply"));
    Property read{
        text("name"),
        parseEnum<Property::Type>(node_.attribute("type").value(), Property::typeNames).value_or(String)};
    // A type from a later Tiled stays among the unread.
    if (read.type != String || std::string_view(node_.attribute("type").value()) == "string")
        text("type");
    read.value = read.type == File ? pathText(path("value"))
                                   : text("value", read.type < Class ? node_.child_value() : "");
    for (TiledElement& member :
         read.type == List ? children("item") : child("properties").children("property"))
        read.members.push_back(member.property(depth + 1));
    read.unread = unread({"item", "properties"});
    return read;
}

GameData TiledElement::gameData(const char* classKey, std::initializer_list<std::string_view> known)
{
    GameData data{text(classKey, text("class"))};
    for (const TiledElement& list : children("properties")) {
        for (TiledElement& each : list.children("property"))
            data.properties.push_back(each.property(0));
        node_.remove_child(list.node_);
    }
    data.unread = unread(known);
    return data;
}

} // namespace tabard
