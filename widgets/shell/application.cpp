#include "widgets/shell/application.h"

#include "core/commands/version.h"
#include "widgets/shell/theme.h"
#include "widgets/workspace/bridge.h"

#include <QApplication>
#include <QIcon>
#include <QLibraryInfo>
#include <QTranslator>

namespace tabard {

void setUpApplication()
{
    QApplication::setApplicationName("Tabard");
    QApplication::setOrganizationName("Tabard");
    QApplication::setApplicationVersion(toQt(version()));
    QApplication::setWindowIcon(QIcon(":/icons/tabard.svg"));
    applyTheme(savedTheme());
}

void useLanguage(const QLocale& locale)
{
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const auto load = [](const QLocale& language, const QString& name, const QString& folder) {
        auto* translator = new QTranslator(qApp);
        if (translator->load(language, name, "_", folder))
            QApplication::installTranslator(translator);
    };
    // English has a file too, for its plurals; later files are asked first.
    load(QLocale::English, "tabard", ":/i18n");
    load(locale, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    load(locale, "tabard", ":/i18n");
}

} // namespace tabard
