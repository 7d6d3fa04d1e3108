#pragma once

#include <algorithm>
#include <memory>
#include <vector>

namespace tabard {

/// An endless array of pointers to immutable values, null until set. Copies share pages of 64, so
/// copying, changing and comparing a long array cost little more than a short one.
template <class T>
class SharedArray {
public:
    using Pointer = std::shared_ptr<const T>;

    const Pointer& operator[](int index) const
    {
        static const Pointer none;
        const Page* page = pageAt(index / pageLength);
        const auto slot = static_cast<std::size_t>(index % pageLength);
        return page && slot < page->size() ? (*page)[slot] : none;
    }

    void set(int index, Pointer value)
    {
        if ((*this)[index] == value)
            return;
        const auto number = static_cast<std::size_t>(index / pageLength);
        const auto slot = static_cast<std::size_t>(index % pageLength);
        pages_.resize(std::max(pages_.size(), number + 1));
        auto page = pages_[number] ? std::make_shared<Page>(*pages_[number]) : std::make_shared<Page>();
        page->resize(std::max(page->size(), slot + 1));
        (*page)[slot] = std::move(value);
        const bool used = std::ranges::any_of(*page, [](const Pointer& entry) { return entry != nullptr; });
        pages_[number] = used ? std::move(page) : nullptr;
    }

    bool empty() const
    {
        return std::ranges::all_of(pages_, [](const auto& page) { return page == nullptr; });
    }

    /// Whether `test(value)` holds for some value that is set.
    template <class Test>
    bool any(const Test& test) const
    {
        return std::ranges::any_of(pages_, [&](const auto& page) {
            return page &&
                   std::ranges::any_of(*page, [&](const Pointer& entry) { return entry && test(*entry); });
        });
    }

    /// Calls `visit(index)`, in order, wherever the two arrays hold different pointers.
    template <class Visit>
    void forEachDifference(const SharedArray& other, const Visit& visit) const
    {
        const auto length = [](const Page* page) { return page ? static_cast<int>(page->size()) : 0; };
        const auto pages = static_cast<int>(std::max(pages_.size(), other.pages_.size()));
        for (int number = 0; number < pages; ++number) {
            if (pageAt(number) == other.pageAt(number))
                continue;
            const int end =
                number * pageLength + std::max(length(pageAt(number)), length(other.pageAt(number)));
            for (int index = number * pageLength; index < end; ++index)
                if ((*this)[index] != other[index])
                    visit(index);
        }
    }

    /// Calls `visit(index, value)`, in order, for each value that is set.
    template <class Visit>
    void forEach(const Visit& visit) const
    {
        forEachDifference({}, [&](int index) { visit(index, *(*this)[index]); });
    }

private:
    using Page = std::vector<Pointer>;
    static constexpr int pageLength = 64;

    const Page* pageAt(int number) const
    {
        return number < static_cast<int>(pages_.size()) ? pages_[number].get() : nullptr;
    }

    std::vector<std::shared_ptr<const Page>> pages_;
};

} // namespace tabard
