#pragma once

#include <concepts>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace tabard {

/// Text for the user, kept as its English source and arguments so that it can be translated where it
/// is shown. lupdate collects the calls to tr().
class Message {
public:
    using Translate = std::function<std::string(const char* source)>;

    /// `source` is a string literal, in which %1 to %9 stand for the arguments.
    static Message tr(const char* source);

    Message arg(std::string_view text) &&;
    template <std::integral Number>
    Message arg(Number number) &&
    {
        return std::move(*this).arg(std::to_string(number));
    }

    /// Adds a cause, shown after a colon.
    Message because(const Message& cause) &&;

    /// UTF-8; in English unless `translate` is given. A % sign in an argument stays as it is.
    std::string text(const Translate& translate = {}) const;

private:
    struct Part {
        const char* source;
        std::vector<std::string> arguments;
    };
    Message() = default;

    std::vector<Part> parts_;
};

/// Things that the user should hear about an operation that succeeded.
using Notes = std::vector<Message>;

} // namespace tabard
