#pragma once

#include <QKeyCombination>

#include <optional>

namespace tabard {

/// For a Cyrillic letter, the key at the same place on a US keyboard. Latin layouts are left alone, so
/// that on Dvorak a key is still the letter printed on it.
std::optional<QKeyCombination> latinTwin(QKeyCombination pressed);

} // namespace tabard
