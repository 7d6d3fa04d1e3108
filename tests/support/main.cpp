#include "tests/support/suite.h"
#include "widgets/shell/application.h"

#include <QApplication>
#include <QFileInfo>
#include <QTemporaryDir>

#include <csignal>
#include <iostream>

namespace tabard::test {
namespace {

auto& suites()
{
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

} // namespace

bool registerSuite(const char* file, std::function<std::unique_ptr<QObject>()> make)
{
    return suites().emplace(QFileInfo(file).baseName(), std::move(make)).second;
}

} // namespace tabard::test

int main(int argc, char** argv)
{
    // Tests need no display, and must neither read nor change the user's settings.
    const QTemporaryDir home;
    for (const char* variable :
         {"HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QTEST_DISABLE_STACK_DUMP", "1");
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("RC_PARAMS", "seed=1 max_success=200 " + qgetenv("RC_PARAMS"));
    std::signal(SIGXFSZ, SIG_IGN);

    const QApplication application(argc, argv);
    tabard::setUpApplication();
    tabard::useLanguage(QLocale::English);

    QStringList arguments = QApplication::arguments();
    const auto suite = tabard::test::suites().find(arguments.value(1));
    if (suite == tabard::test::suites().end()) {
        std::cerr << "Usage: tabard-tests SUITE [QtTest arguments]\nSuites:\n";
        for (const auto& entry : tabard::test::suites())
            std::cerr << "  " << entry.first.toStdString() << '\n';
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(suite->second().get(), arguments);
}
