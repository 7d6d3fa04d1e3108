#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>

namespace tabard::test {
namespace {

QString sourcePath(const QString& relative)
{
    return QDir(TABARD_SOURCE_DIR).filePath(relative);
}

QString textOf(const QString& file)
{
    return textIn(pathFromText(file.toStdString()));
}

QStringList matches(const QString& text, const QString& pattern)
{
    QStringList found;
    for (const auto& match :
         QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
        found << match.captured(1);
    return found;
}

} // namespace

class ProjectTest : public QObject {
    Q_OBJECT
private slots:
    void includesFollowTheLayers_data()
    {
        QTest::addColumn<QString>("allowed");
        const QString standard = "<[a-z_]+>";
        const QString libraries = standard + "|<[^Q].*\\.h(pp)?>";
        QTest::newRow("core/surface") << standard + "|<hwy/.*|<immintrin\\.h>|\"core/surface/.*";
        QTest::newRow("core/model") << libraries + "|\"core/(surface|model)/.*";
        QTest::newRow("core/render") << libraries + "|\"core/(surface|model|render)/.*";
        QTest::newRow("core/edit") << libraries + "|\"core/(surface|model|render|edit)/.*";
        QTest::newRow("core/io") << libraries + "|\"core/(surface|model|render|io)/.*";
        QTest::newRow("core/commands") << libraries + "|\"core/.*";
        QTest::newRow("widgets") << standard + "|<Q.*|<(sched|sys/resource)\\.h>|\"(core|widgets)/.*";
        QTest::newRow("app") << standard + "|<Q.*|<(malloc|unistd)\\.h>|\"(core|widgets)/.*";
    }

    void includesFollowTheLayers()
    {
        QFETCH(QString, allowed);
        const QRegularExpression permitted(QRegularExpression::anchoredPattern(allowed));
        QDirIterator files(sourcePath(QTest::currentDataTag()), {"*.h", "*.cpp"}, QDir::Files,
                           QDirIterator::Subdirectories);
        QVERIFY(files.hasNext());
        while (files.hasNext())
            for (const QString& header : matches(textOf(files.next()), "^#include (\\S+)"))
                QVERIFY2(permitted.match(header).hasMatch(),
                         qPrintable(files.filePath() + " includes " + header));
    }

    void theRussianTranslationIsComplete()
    {
        const Scratch folder;
        const QString copy = QDir::current().filePath("ru.ts");
        QVERIFY(QFile::copy(sourcePath("translations/tabard_ru.ts"), copy));
        QProcess lupdate;
        lupdate.setWorkingDirectory(TABARD_SOURCE_DIR);
        lupdate.start(TABARD_LUPDATE, {"-locations", "none", "-no-obsolete", "-I", ".", "app", "core",
                                       "widgets", "-ts", copy});
        QVERIFY(lupdate.waitForFinished(-1) && lupdate.exitCode() == 0);
        const QStringList unfinished =
            matches(textOf(copy), R"(<source>([^<]*)</source>\s*<translation type=)");
        QVERIFY2(unfinished.isEmpty(),
                 qPrintable("Run ./dev translations, and translate: " + unfinished.join(" | ")));
        // Braces among a constructor's initialisers make lupdate lose the class, and then nothing is
        // translated.
        QVERIFY(!textOf(copy).contains("<name>tabard</name>"));
    }

    void theLinksInTheDocsLeadSomewhere()
    {
        QFileInfoList pages = QDir(sourcePath("docs")).entryInfoList({"*.md"});
        pages << QFileInfo(sourcePath("README.md"));
        for (const QFileInfo& page : pages)
            for (const QString& link : matches(textOf(page.filePath()), R"(\]\(([^)#]+))"))
                QVERIFY2(page.dir().exists(link), qPrintable(page.fileName() + " links to " + link));
    }

    void theCommandsInTheDocsRun()
    {
        const Scratch folder;
        QVERIFY(QDir().mkdir("resources") &&
                QFile::link(sourcePath("resources/samples"), "resources/samples"));
        for (const char* page :
             {"README.md", "docs/command-line.md", "docs/maps.md", "docs/scenes.md", "docs/textures.md"}) {
            const QString text = textOf(sourcePath(page)).replace("\\\n", "").remove('\'');
            const QStringList lines =
                matches(text, "^(?:build/release/bin/)?tabard-cli ([^#\n]*(?:[= ]#[0-9A-F]{6}[^#\n]*)*)");
            QVERIFY(!lines.isEmpty());
            for (const QString& line : lines)
                QVERIFY_CLI(line);
        }
    }

    void theProjectInTheDocsBuilds()
    {
        const Scratch folder;
        put("tabard.json",
            matches(textOf(sourcePath("docs/projects.md")), "```json([^`]*)").at(0).toStdString());
        QVERIFY(QDir().mkdir("art") &&
                QFile::copy(sourcePath("resources/samples/soldier.tabard"), "art/soldier.tabard"));
        QVERIFY_CLI("convert art/soldier.tabard --tag walk --background FF00FF -o art/walk.png");
        QVERIFY_CLI("build");
        QCOMPARE(QDir("build").entryList(QDir::Files),
                 (QStringList{"all.json", "all.png", "soldier_north.bmp", "soldier_south.bmp"}));
    }
};

TABARD_SUITE(ProjectTest)

} // namespace tabard::test

#include "project_test.moc"
