#pragma once

#include "core/io/file.h"
#include "core/model/message.h"
#include "core/model/spelling.h"

#include <nlohmann/json_fwd.hpp>

#include <exception>

namespace tabard {

/// Thrown by JsonField. A reader catches it at its entry point and returns it as an error.
struct BadJsonField : std::exception {
    explicit BadJsonField(Message text) : cause(std::move(text)) {}
    Message cause;
};

/// A value in a JSON document, read with checks. A failed check names the place, as in
/// `layers[0].cels[3].frame`. The document must outlive it.
class JsonField {
public:
    explicit JsonField(const nlohmann::json& value, std::string place = {});

    const nlohmann::json& value() const { return *value_; }
    bool has(const char* key) const;
    JsonField operator[](const char* key) const;
    std::vector<JsonField> items(int least, int most) const;

    /// The items of a list that may be left out.
    std::vector<JsonField> optionalItems(const char* key, int most) const
    {
        return has(key) ? (*this)[key].items(0, most) : std::vector<JsonField>();
    }

    /// The items of a list, or the value by itself.
    std::vector<JsonField> oneOrMore() const;
    std::vector<std::string> keys() const;

    bool isNumber() const;
    double fraction() const;
    int number(int least, int most) const;
    bool flag() const;
    const std::string& text() const;
    Rgba colour() const;

    template <class Enum, std::size_t Count>
    Enum choice(const std::array<std::string_view, Count>& names) const
    {
        if (const auto value = parseEnum<Enum>(text(), names))
            return *value;
        reject(Message::tr("“%1” is not a known value").arg(text()));
    }

    [[noreturn]] void reject(const Message& cause) const;

private:
    const nlohmann::json* value_;
    std::string place_;
};

/// Parses the bytes and hands the root to `read`. What either of them throws becomes the error.
Result<> withJson(ByteSpan bytes, const std::function<void(const JsonField&)>& read);

/// Of a key that an object has twice, the parser keeps the last. This finds such a key in valid JSON.
std::optional<std::string> repeatedKey(ByteSpan bytes);

template <class Value>
Result<Value> readJson(ByteSpan bytes, const std::function<Result<Value>(const JsonField&)>& read)
{
    Result<Value> result;
    return withJson(bytes, [&](const JsonField& root) { result = read(root); }).and_then([&] {
        return std::move(result);
    });
}

} // namespace tabard
