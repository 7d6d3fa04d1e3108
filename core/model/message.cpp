#include "core/model/message.h"

namespace tabard {

Message Message::tr(const char* source)
{
    Message message;
    message.parts_.push_back({source, {}});
    return message;
}

Message Message::arg(std::string_view text) &&
{
    parts_.back().arguments.emplace_back(text);
    return std::move(*this);
}

Message Message::because(const Message& cause) &&
{
    parts_.insert(parts_.end(), cause.parts_.begin(), cause.parts_.end());
    return std::move(*this);
}

std::string Message::text(const Translate& translate) const
{
    std::string result;
    for (const Part& part : parts_) {
        if (!result.empty())
            result += ": ";
        const std::string pattern = translate ? translate(part.source) : part.source;
        for (std::size_t i = 0; i < pattern.size(); ++i) {
            const auto number = static_cast<std::size_t>(pattern[i + 1] - '1');
            if (pattern[i] == '%' && number < part.arguments.size()) {
                result += part.arguments[number];
                ++i;
            } else {
                result += pattern[i];
            }
        }
    }
    return result;
}

} // namespace tabard
