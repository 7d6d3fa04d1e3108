#include "core/commands/console_commands.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace tabard::test {
namespace {

CliRun script(const std::string& text)
{
    put("job.txt", text);
    return cli("run job.txt");
}

} // namespace

class ScriptTest : public QObject {
    Q_OBJECT
private slots:
    void theScriptInTheDocsRuns()
    {
        const Scratch scratch;
        copySamples();
        const QString page = textIn(TABARD_SOURCE_DIR "/docs/console.md");
        const CliRun run = script(QRegularExpression("```text([^`]*)").match(page).captured(1).toStdString());
        QVERIFY2(run.status == 0, qPrintable(run.err));
        QVERIFY_CLI("render parade.tabard --time 1500 --format rgb565 -o wanted.bmp");
        QCOMPARE(bytesOf("parade.bmp"), bytesOf("wanted.bmp"));
        for (const ConsoleCommand& command : consoleCommands())
            QVERIFY2(page.contains("`" + QString::fromUtf8(command.name)), command.name.data());
    }

    void editsAreUndone()
    {
        const Scratch scratch;
        QCOMPARE(script("new scene\nadd stars\nsave a.tabard\nadd lens\nset stars "
                        "count=7\nundo\nundo\nundo\nredo\nsave b.tabard")
                     .status,
                 0);
        QCOMPARE(textIn("b.tabard"), textIn("a.tabard"));
    }

    void aRenamedItemIsFollowed()
    {
        const Scratch scratch;
        const CliRun run = script("new scene\nadd actor\nset follows=actor\nset actor \"name=мой "
                                  "герой\"\nlist\nremove \"мой герой\"\nlist");
        QVERIFY(run.out.contains("follows=\"мой герой\"") && run.out.contains("follows= "));
    }

    void aSpriteIsEditedAndExportedAsByConvert()
    {
        const Scratch scratch;
        copySamples();
        QCOMPARE(script("open soldier.tabard\nedit set-team=pink=#FF80C0\nexport a.bmp team=pink "
                        "format=rgb555\nteam blue\nformat bgr565\npitch 12 4\nscreenshot a.raw")
                     .status,
                 0);
        QVERIFY_CLI("convert soldier.tabard --set-team pink=#FF80C0 --team pink --format rgb555 -o b.bmp");
        QVERIFY_CLI(
            "render soldier.tabard --team blue --format bgr565 --pitch-align 12 --pitch-pad 4 -o b.raw");
        QVERIFY(bytesOf("a.bmp") == bytesOf("b.bmp") && bytesOf("a.raw") == bytesOf("b.raw"));
    }

    void errorsNameTheLine()
    {
        const Scratch scratch;
        copySamples();
        QVERIFY(script("\xEF\xBB\xBF# Windows wrote this\r\n\r\nnew scene\r\nformat rgb566\r\n")
                    .err.contains("job.txt: line 4: expected"));
        QVERIFY(script("new scene\nspawn gone.png").err.contains(QRegularExpression("line 2, .*gone.png")));
        QVERIFY(script("new scene\nsave early.tabard\nspwan").err.contains("line 3") &&
                !QFile::exists("early.tabard"));
        QVERIFY(script("# Only returns\rnew scene\rformat rgb566").err.contains("line 3"));
        QVERIFY(script("screenshot a.bmp").err.contains("nothing is open"));
        const Bytes hills = bytesOf("hills.png");
        QVERIFY(script("open shooter.tabard\nscreenshot hills.png").err.contains("it is an input"));
        QVERIFY(
            script("new scene\nspawn soldier.tabard\nsave soldier.tabard").err.contains("it is an input"));
        QCOMPARE(bytesOf("hills.png"), hills);
    }

    void wordsAreCompleted()
    {
        const Scratch scratch;
        copySamples();
        Session session{.content = {.design = std::make_shared<const Design>(Scene())},
                        .folder = scratch / ""};
        QVERIFY(runCommand(session, "spawn soldier.tabard"));
        using Lines = std::vector<std::string>;
        QCOMPARE(completionsOf(session, "sp"), Lines{"spawn"});
        QCOMPARE(completionsOf(session, "spawn sol"), Lines{"spawn soldier.tabard"});
        QCOMPARE(completionsOf(session, "format rgb5"), (Lines{"format rgb555", "format rgb565"}));
        QCOMPARE(completionsOf(session, "set sol"), Lines{"set soldier"});
        QCOMPARE(completionsOf(session, "set soldier beh"), Lines{"set soldier behaviour="});
        QCOMPARE(completionsOf(session, "set soldier count=2 tag=w"), Lines{"set soldier count=2 tag=walk"});
    }

    void aDocumentIsNotReplacedByAnotherKind()
    {
        const Scratch scratch;
        copySamples();
        const Bytes ship = bytesOf("ship.tabard");
        for (const std::string verb : {"save", "export"})
            QVERIFY(script("new scene\n" + verb + " ship.tabard").err.contains("not overwritten"));
        QCOMPARE(cli("convert lens.tabard -o ship.tabard").status, 1);
        QCOMPARE(bytesOf("ship.tabard"), ship);
        QCOMPARE(script("new scene\nsave lens.tabard").status, 0);
    }

    void aTeamIsANameANumberOrAColour()
    {
        const Scratch scratch;
        copySamples();
        for (const QString team : {"Blue", "1", "#3565D0"})
            QCOMPARE(script(QString("new scene\nspawn ship.tabard team=%1\nscreenshot %1.raw")
                                .arg(team)
                                .toStdString())
                         .out.count('\n'),
                     1);
        QVERIFY(bytesOf("1.raw") == bytesOf("Blue.raw") && bytesOf("#3565D0.raw") == bytesOf("Blue.raw"));
        QVERIFY(script("new scene\nspawn ship.tabard team=8").out.contains("there is no"));
    }

    void aLineThatIsTooLongIsAProblem()
    {
        const Scratch scratch;
        copySamples();
        QVERIFY(script("new scene\nspawn stone.tabard x=9000 y=9000\nspawn goal.tabard link=stone")
                    .out.contains("at most 2048"));
    }
};

TABARD_SUITE(ScriptTest)

} // namespace tabard::test

#include "script_test.moc"
