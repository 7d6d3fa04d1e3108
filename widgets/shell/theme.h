#pragma once

#include <cstdint>

namespace tabard {

enum class Theme : std::uint8_t { Dark, Light };

/// Sets the application's style, palette and style sheet. Widgets that paint themselves use these roles:
/// Dark behind pictures; Light and Midlight for the chequered ground; AlternateBase behind thumbnails;
/// Highlight for the accent and Link for text in it; PlaceholderText for quiet text; Mid for lines.
void applyTheme(Theme theme);

/// The artist's choice, kept between runs.
Theme savedTheme();
void saveTheme(Theme theme);

} // namespace tabard
