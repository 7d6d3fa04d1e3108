#include "widgets/workspace/key_layout.h"

#include <string_view>

namespace tabard {

std::optional<QKeyCombination> latinTwin(QKeyCombination pressed)
{
    constexpr std::u32string_view cyrillic = U"ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮЁІЇЄЎ";
    constexpr std::string_view latin = "QWERTYUIOP[]ASDFGHJKL;'ZXCVBNM,.`S]'O";
    static_assert(cyrillic.size() == latin.size());
    const std::size_t place = cyrillic.find(static_cast<char32_t>(pressed.key()));
    if (place == std::u32string_view::npos)
        return std::nullopt;
    return QKeyCombination(pressed.keyboardModifiers(), static_cast<Qt::Key>(latin[place]));
}

} // namespace tabard
