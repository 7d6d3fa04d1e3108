#pragma once

#include <QLocale>

namespace tabard {

/// Names the application, and gives it its icon and theme. Call once, after making the QApplication.
void setUpApplication();

/// Loads Tabard's and Qt's translations for the locale, in place of any loaded before. Windows that
/// already exist keep their language.
void useLanguage(const QLocale& locale);

} // namespace tabard
