#include "widgets/shell/application.h"
#include "widgets/shell/main_window.h"
#include "widgets/workspace/bridge.h"

#include <QApplication>
#include <QCommandLineParser>

#include <csignal>

int main(int argc, char** argv)
{
    // Past a limit on file size, report the failed save rather than die.
    std::signal(SIGXFSZ, SIG_IGN);
    const QApplication application(argc, argv);
    tabard::setUpApplication();
    tabard::useLanguage(QLocale());

    QCommandLineParser parser;
    const QCommandLineOption sample("sample", QApplication::translate("main", "Open the sample."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption(sample);
    parser.addPositionalArgument(
        "FILE", QApplication::translate("main", "Sprites, strips or sheets to open."), "[FILE...]");
    parser.process(application);

    tabard::Workspace workspace;
    tabard::MainWindow window(workspace);
    if (parser.isSet(sample))
        window.files().openSample();
    for (const QString& file : parser.positionalArguments())
        window.files().open({tabard::toPath(file)});
    window.recovery().recover();
    window.showFitted();
    return QApplication::exec();
}
