#pragma once

#include "core/model/message.h"

#include <tl/expected.hpp>

namespace tabard {

struct Error {
    Message cause;
    std::string file; ///< UTF-8; empty if no file is to blame, or none is known yet.

    /// "file: cause".
    std::string text(const Message::Translate& translate = {}) const
    {
        return (file.empty() ? "" : file + ": ") + cause.text(translate);
    }
};

template <class T = void>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> fail(Message cause, std::string file = {})
{
    return tl::unexpected(Error{std::move(cause), std::move(file)});
}

/// Passes on the error of a failed result, naming `file` unless it names one already.
template <class T>
tl::unexpected<Error> fail(const Result<T>& failed, const std::string& file = {})
{
    return fail(failed.error().cause, failed.error().file.empty() ? file : failed.error().file);
}

/// Runs `work`, which returns a Result, and makes running out of memory an error like any other.
template <class Work>
std::invoke_result_t<Work> withinMemory(const Work& work, const std::string& file = {})
{
    try {
        return work();
    } catch (const std::bad_alloc&) {
        return fail(Message::tr("there is not enough memory"), file);
    }
}

/// An edit of a `Subject` as one that returns a Result. One that cannot fail returns nothing.
template <class Subject, class Edit>
std::function<Result<>(Subject&)> fallible(Edit change)
{
    return [change = std::move(change)](Subject& subject) -> Result<> {
        if constexpr (std::is_void_v<decltype(change(subject))>) {
            change(subject);
            return {};
        } else {
            return change(subject);
        }
    };
}

} // namespace tabard
