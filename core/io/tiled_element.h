#pragma once

#include "core/io/file.h"
#include "core/model/map_object.h"
#include "core/model/spelling.h"

#include <pugixml.hpp>

namespace tabard {

/// Thrown while a Tiled file is read. The reader catches it at its entry point.
struct BadTiled : std::exception {
    explicit BadTiled(Message text) : cause(std::move(text)) {}
    Message cause;
};

/// Parses XML or JSON into the tree that the XML form has. Throws BadTiled.
void parseTiled(pugi::xml_document& document, ByteSpan bytes);

/// An element being read. Each attribute that is asked for is taken out of it, so what is left is unread.
class TiledElement {
public:
    /// Paths in it start from `folder`.
    TiledElement(pugi::xml_node node, Path folder) : node_(node), folder_(std::move(folder)) {}

    explicit operator bool() const { return !node_.empty(); }
    std::string_view name() const { return node_.name(); }
    pugi::xml_node node() const { return node_; }
    TiledElement child(const char* name) const { return {node_.child(name), folder_}; }
    /// With a name, only those that have it.
    std::vector<TiledElement> children(std::string_view name = {}) const;
    bool has(const char* key) const { return !node_.attribute(key).empty(); }

    std::string text(const char* key, const std::string& usual = {});
    int number(const char* key, int least, int most, std::optional<int> usual = {});
    double real(const char* key, double usual = 0);
    bool flag(const char* key, bool usual = false);
    /// #RRGGBB or #AARRGGBB, with or without the #.
    std::optional<Rgba> colour(const char* key);
    /// Absolute; empty if there is none.
    Path path(const char* key);
    template <class Enum, std::size_t Count>
    Enum choice(const char* key, const std::array<std::string_view, Count>& names, Enum usual)
    {
        const std::string word = text(key, std::string(enumText(usual, names)));
        if (const auto value = parseEnum<Enum>(word, names))
            return *value;
        reject(key, Message::tr("“%1” is not a known value").arg(word));
    }

    /// What is left, but for the children of these names.
    Unread unread(std::initializer_list<std::string_view> known = {}) const;
    /// The class, the properties and what is then left.
    GameData gameData(const char* classKey, std::initializer_list<std::string_view> known = {});

    [[noreturn]] void reject(const char* key, const Message& cause) const;

private:
    Property property(int depth);

    pugi::xml_node node_;
    Path folder_;
};

} // namespace tabard
