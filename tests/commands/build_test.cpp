#include "core/commands/build.h"
#include "core/commands/origin.h"

#include "core/edit/loose_mask.h"
#include "core/edit/palette_operations.h"

#include "core/io/options.h"
#include "core/io/project_file.h"
#include "core/io/sprite_file.h"
#include "tests/support/scratch.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

#include <QImage>
#include <thread>

namespace tabard::test {
namespace {

/// Single quotes stand for double ones.
void project(QString json, const Path& folder = ".")
{
    put(projectFileIn(folder), ("{" + json.replace('\'', '"') + "}").toStdString());
}

QString summary(const QString& options = {})
{
    return cli("build " + options).out.trimmed().section('\n', -1);
}

SpritePtr wearing(const SpritePtr& sprite, const LooseMask& mask)
{
    return edited(sprite, [&](Draft& draft) { applyMask(draft, mask); });
}

} // namespace

class BuildTest : public QObject {
    Q_OBJECT
private slots:
    void onlyWhatIsOutOfDateIsMadeAgain()
    {
        const Scratch folder;
        QVERIFY(QDir().mkdir("арт") && saveSprite("арт/a.tabard", *walker(2)) &&
                saveSprite("арт/b.TABARD", *walker(3)));
        const QString exports =
            "'exports': [{'source': 'арт\\\\*.tabard', 'output': 'out/{name}.png', 'to': 'teams'}]";
        project(exports);
        QCOMPARE(summary(), "2 built, 0 up to date, 0 failed");
        QCOMPARE(summary(), "0 built, 2 up to date, 0 failed");
        const Bytes first = bytesOf("out/a_red.png");
        const Stamp untouched = stampOf("out/a_blue.png");

        QVERIFY(QFile::remove("out/a_red.png"));
        QCOMPARE(cli("build").out, "out/a.png\n1 built, 1 up to date, 0 failed\n");
        QVERIFY(bytesOf("out/a_red.png") == first && stampOf("out/a_blue.png") == untouched);
        QVERIFY(saveSprite("арт/b.TABARD", *walker(4)) && saveSprite("арт/c.tabard", *walker(1)));
        QCOMPARE(summary(), "2 built, 1 up to date, 0 failed");
        QCOMPARE(readPicture("out/b_red.png").value().size(), Size(48, 12));

        project(exports + ", 'teams': [{'name': 'red', 'colour': '#00FF00'}]");
        QVERIFY(QDir::setCurrent("out"));
        QCOMPARE(summary(), "3 built, 0 up to date, 0 failed");
        QVERIFY(bytesOf("a_red.png") != first);
        QVERIFY_CLI("convert ../арт/a.tabard --team red -o direct.png");
        QCOMPARE(QImage("a_red.png").convertToFormat(QImage::Format_ARGB32), QImage("direct.png"));
        QCOMPARE(summary("--all .."), "3 built, 0 up to date, 0 failed");
    }

    void aChangedMaskFileCounts()
    {
        const Scratch folder;
        QVERIFY(saveSprite("u.tabard", *walker(1)));
        QVERIFY_CLI("convert u.tabard --to widelands -o w.png");
        project(
            "'exports': [{'source': 'w*.png', 'from': 'widelands', 'team': 0, 'output': 'out/{name}.png'}]");
        QCOMPARE(summary(), "1 built, 0 up to date, 0 failed");
        const Bytes first = bytesOf("out/w.png");
        QVERIFY(writePicture("w_pc.png", pictureOf({12, 12}, [](Point) { return Rgba::grey(0); })));
        QCOMPARE(summary(), "1 built, 0 up to date, 0 failed");
        QVERIFY(bytesOf("out/w.png") != first);
    }

    void noSourceIsEverOverwritten_data()
    {
        QTest::addColumn<QString>("exports");
        QTest::newRow("its own") << "{'source': 'a.png', 'output': 'a.png', 'scale': 2}";
        QTest::newRow("another's")
            << "{'source': 'u.tabard', 'output': 'a.png'}, {'source': 'a.png', 'output': 'b.png'}";
        QTest::newRow("through a link") << "{'source': 'a.png', 'output': 'link.png', 'scale': 2}";
        QTest::newRow("a pattern's") << "{'source': '*.png', 'output': '{name}_2.png'}";
        QTest::newRow("the project") << "{'source': 'u.tabard', 'output': 'tabard.png', 'to': 'atlas'}";
        QTest::newRow("a failed export's") << "{'source': ['a.png', 'none/*.png'], 'output': 'b.png'}, "
                                              "{'source': 'u.tabard', 'output': 'a.png'}";
        QTest::newRow("an atlas's page") << "{'source': 'a.json', 'tag': 'no', 'output': 'b.png'}, "
                                            "{'source': 'u.tabard', 'output': 'a.png'}";
        QTest::newRow("a sprite") << "{'source': 'u.tabard', 'output': 'u.tabard', 'duration': 5}";
    }

    void noSourceIsEverOverwritten()
    {
        QFETCH(QString, exports);
        const Scratch folder;
        QVERIFY(saveSprite("u.tabard", *walker(1)) &&
                writePicture("a.png", pictureOf({1, 1}, [](Point) { return red; })) &&
                QFile::link("a.png", "link.png"));
        put("a.json", R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}], "meta": {}})");
        project("'exports': [" + exports + "]");
        const auto sources = [] {
            return std::array{bytesOf("a.png"), bytesOf("u.tabard"), bytesOf("tabard.json")};
        };
        const auto before = sources();
        const CliRun run = cli("build --replace");
        QVERIFY2(run.status == 1 && run.err.contains("for a source"), qPrintable(run.err));
        QVERIFY(sources() == before);
    }

    void aFileThatNoBuildMadeIsReplacedOnlyWhenAsked()
    {
        const Scratch folder;
        QVERIFY(saveSprite("u.tabard", *walker(1)));
        put("u_blue.png", "a week's work");
        project("'exports': [{'source': 'u.tabard', 'output': 'u.png', 'to': 'teams'}]");
        QVERIFY(cli("build").err.contains("u_blue.png: no build made this file"));
        QVERIFY(textIn("u_blue.png") == "a week's work" && !QFile::exists("u_red.png"));
        QVERIFY_CLI("build --replace");
        put("u_blue.png", "another week's");
        QVERIFY(cli("build").status == 1 && textIn("u_blue.png") == "another week's");
        QVERIFY_CLI("build --replace");
        QVERIFY(QFile::remove(".tabard-build.json"));
        QVERIFY_CLI("build");
    }

    void nothingIsWrittenOutsideUnlessThePlaceIsAllowed()
    {
        const Scratch folder;
        QVERIFY(QDir().mkpath("game") && QDir().mkpath("p") && saveSprite("p/u.tabard", *walker(1)) &&
                QFile::link("../game", "p/link"));
        for (const QString& output : {QString("../game/new/o.png"), QString("link/o.png"),
                                      QDir::current().filePath("game/o.png"), QString(".git/o.png")}) {
            project("'exports': [{'source': 'u.tabard', 'output': '" + output + "'}]", "p");
            QVERIFY2(cli("build p --replace --allow gam").err.contains("has not been allowed"),
                     qPrintable(output));
            QVERIFY(QDir("game").isEmpty() && !QFile::exists("p/.git"));
        }
        project("'exports': [{'source': 'u.tabard', 'output': '../game/new/o.png'}]", "p");
        QVERIFY_CLI("build p/tabard.json --allow game");
        QVERIFY(readPicture("game/new/o.png"));

        put("game/notes", "mine");
        QVERIFY(QFile::remove("p/.tabard-build.json") &&
                QFile::link("../game/notes", "p/.tabard-build.json"));
        QCOMPARE(cli("build p --allow game").status, 1);
        QCOMPARE(textIn("game/notes"), "mine");
    }

    void oneFailureHoldsUpNoOther()
    {
        const Scratch folder;
        QVERIFY(saveSprite("u.tabard", *walker(1)));
        project("'exports': [{'source': 'gone.ase', 'output': 'a.png'}, {'source': 'u.tabard', 'output': "
                "'b.png', 'to': 'teams'},"
                "{'source': 'u.tabard', 'output': 'B_red.png'}, {'source': 'none/*.gif', 'output': "
                "'{name}.png'}]");
        const CliRun run = cli("build");
        QCOMPARE(run.status, 1);
        QCOMPARE(run.out, "b.png\n1 built, 0 up to date, 3 failed\n");
        QCOMPARE(run.err, "tabard-cli: gone.ase: cannot be read: there is no such file or folder\n"
                          "tabard-cli: B_red.png: another export makes a file of this name\n"
                          "tabard-cli: none/*.gif: no file has such a name\n");
    }

    void aCancelledBuildKeepsWhatItFinished()
    {
        const Scratch folder;
        for (int n = 0; n < 300; ++n)
            QVERIFY(n == 0 ? saveSprite("u0.tabard", *walker(1)).has_value()
                           : QFile::link("u0.tabard", QString("u%1.tabard").arg(n)));
        project("'exports': [{'source': '*.tabard', 'output': 'out/{name}.png'}]");
        std::stop_source stop;
        const BuildReport cut =
            buildProject(readProject(".").value(),
                         {.stop = stop.get_token(), .progress = [&](int, int) { stop.request_stop(); }});
        const int built = cut.count(BuildStep::Outcome::Built);
        QVERIFY(built > 0 && built < 300);
        QCOMPARE(summary(), QString("%1 built, %2 up to date, 0 failed").arg(300 - built).arg(built));
    }

    void watchingBuildsAfterEachChange()
    {
        const Scratch folder;
        QVERIFY(saveSprite("a.tabard", *walker(1)));
        project("'exports': [{'source': '*.tabard', 'output': 'out/{name}.png'}]");
        std::ostringstream text;
        const std::jthread watching([&](const std::stop_token& stop) {
            runCommandLine({"build", "--watch"}, text, text, {.catchInterrupt = [&] { return stop; }});
        });
        const auto widthOf = [](const char* file) {
            return readPicture(file).map([](const Picture& p) { return p.size().width; }).value_or(0);
        };
        constexpr int patience = 60'000;
        QTRY_COMPARE_WITH_TIMEOUT(widthOf("out/a.png"), 12, patience);
        QVERIFY(saveSprite("a.tabard", *walker(2)));
        QTRY_COMPARE_WITH_TIMEOUT(widthOf("out/a.png"), 24, patience);
        QVERIFY(saveSprite("b.tabard", *walker(3)));
        QTRY_COMPARE_WITH_TIMEOUT(widthOf("out/b.png"), 36, patience);
    }

    void theDisplayAndPaletteSettleAnEightBitExport()
    {
        const Scratch folder;
        QVERIFY(saveSprite("u.tabard", *spriteOf({"r.b"})));
        project(
            "'palette': ['#0000F0', '#FF00FF', '#FF0000'], 'display': {'format': 'index8', 'pitch-align': 4},"
            "'exports': [{'source': 'u.tabard', 'output': 'u.raw'}, {'source': 'u.tabard', 'output': "
            "'u.gif'}]");
        QVERIFY(cli("build").err.contains("u.raw: Colours that the project's palette lacks"));
        QCOMPARE(bytesOf("u.raw"), (Bytes{2, 1, 0, 0}));
        QVERIFY_CLI("render u.tabard --format index8 --pitch-align 4 -o shown.raw");
        QCOMPARE(bytesOf("shown.raw"), bytesOf("u.raw"));
        QCOMPARE(lettersOf(*spriteIn("u.gif")), "r.b");
    }

    void mistakesInTheProjectAreNamed_data()
    {
        QTest::addColumn<QString>("json");
        QTest::addColumn<QString>("words");
        const QString start = "'exports': [{'source': 'a', 'output': 'b.png', ";
        QTest::newRow("key") << start + "'sacle': 2}]" << "“exports[0].sacle” is wrong: no such key";
        QTest::newRow("value") << start + "'format': 'rgb566'}]" << "it must be index8|rgb555";
        QTest::newRow("usage") << start + "'padding': 2}]" << "--padding needs";
        QTest::newRow("twice") << "'exports': [], 'exports': []" << "“exports” is wrong: it is listed twice";
        QTest::newRow("spelling") << "'teams': [{'name': 'a', 'color': 'red'}]" << "teams[0].color";
        QTest::newRow("field") << "'exports': [{'source': 'a', 'output': '{team}.png'}]" << "only {name}";
        QTest::newRow("version") << "'format': 2, 'kind': 'project'" << "newer Tabard";
        QTest::newRow("syntax") << "\n'exports': [],\n" << "line 3 is not valid JSON";
    }

    void mistakesInTheProjectAreNamed()
    {
        QFETCH(QString, json);
        QFETCH(QString, words);
        const Scratch folder;
        project(json);
        const CliRun run = cli("build");
        QVERIFY2(run.status == 1 && run.err.contains("tabard.json: ") && run.err.contains(words),
                 qPrintable(run.err));
    }

    void everyOptionIsWrittenAsItIsRead()
    {
        const QStringList samples{"7",    "3x4",     "#102030", "a=#102030", "rgb555", "mask",
                                  "clan", "ordered", "tags",    "pixi",      "gba"};
        for (const Option& option : recipeOptions()) {
            Recipe recipe;
            QVERIFY(option.given(recipe).empty());
            const bool taken = std::ranges::any_of(
                samples, [&](const QString& text) { return option.set(recipe, text.toStdString()); });
            QVERIFY2(taken && option.given(recipe).size() == 1, std::string(option.name).c_str());
            Recipe again;
            QVERIFY(option.set(again, option.given(recipe)[0]) &&
                    option.given(again) == option.given(recipe));
        }
    }

    void anyMaskAndTeamsComeBackFromTheProject()
    {
        const Scratch folder;
        QVERIFY(holds([](Dice& dice) -> std::string {
            const SpritePtr sprite = randomSprite(dice);
            const SpritePtr bare = edited(withoutMask(sprite), [](Draft& draft) {
                draft.teamSetup() = TeamSetup::startingWith(Rule::Shade);
            });
            changeProject(".", [&](Project& made) {
                keepTeamSettings(made.assets["я \"1\".ase"] = {}, *bare, *sprite);
            }).value();
            const SpritePtr back =
                withTeamSettings(bare, readProject(".").value().assets.at("я \"1\".ase")).value();
            if (!sameArt(*back, *sprite) || !sameMask(*back, *sprite))
                return "another mask";
            return back->teams() == sprite->teams() && back->teamSetup->rule == sprite->teamSetup->rule
                       ? ""
                       : "other teams";
        }));
    }

    void aMaskFollowsTheArtAsItIsDrawnOn()
    {
        const SpritePtr masked = spriteOf({"RRRrb.", "BbbbG."}, ColourMode::Indexed);
        const LooseMask mask = liftMask(*withoutMask(masked), *masked);
        QCOMPARE(lettersOf(*wearing(spriteOf({"rrrrbr", "wbbbgg"}), mask)), "RRRrbR/wbbbGG");

        const SpritePtr later = edited(withoutMask(masked), [](Draft& draft) {
            const CelPtr cel = draft.current().cel({});
            draft.layer(0).cels.set(1, cel);
            draft.timeline().frames.resize(2);
            draft.cel({}).update({5, 0, 1, 1}, [](Texel, Point) { return Texel::ofIndex(4); });
        });
        QCOMPARE(lettersOf(*wearing(later, mask), 1), "RRRrb./BbbbG.");
        const SpritePtr redrawn = withTexel(later, {5, 0}, Texel::ofIndex(5), 1);
        QCOMPARE(lettersOf(*wearing(withTexel(redrawn, {5, 1}, Texel::ofIndex(5)), mask), 1),
                 "RRRrbk/BbbbG.");
        const SpritePtr other = spriteOf({"w"});
        QCOMPARE(
            lettersOf(*wearing(spriteOf({"r"}), withAbsentColours(liftMask(*other, *other), mask, *other))),
            "R");
        const SpritePtr sorted = edited(
            withoutMask(masked), [](Draft& draft) { sortEntries(draft, {1, 5}, PaletteOrder::Reversed); });
        QCOMPARE(lettersOf(*wearing(sorted, mask)), "RRRrb./BbbbG.");
        const SpritePtr tinted =
            edited(withoutMask(masked), [](Draft& draft) { setPaletteColour(draft, 1, face); });
        QVERIFY(sameMask(*wearing(tinted, mask), *masked));
    }

    void anExportAddsToItsAssetsOptionsAndNamesOnlyRealTeams()
    {
        const Scratch folder;
        QVERIFY(writePicture("s.png", pictureOf({4, 1}, [](Point p) { return p.x % 2 == 0 ? red : blue; })));
        project("'teams': [{'name': 'north', 'colour': '#0000FF'}], 'display': {'format': 'rgb565', "
                "'pitch-align': 16},"
                "'assets': [{'file': 's.png', 'frames': 2}, {'file': 'typo.png'}],"
                "'exports': [{'source': 's.png', 'key': 'blue', 'output': 'o.gif'}, {'source': 's.png', "
                "'team': 'red', 'output': 'r.png'},"
                "{'source': 's.png', 'pitch-align': 1, 'output': 'o.raw'}, {'source': 's.png', 'to': "
                "'teams', 'output': 'o.raw'}]");
        const CliRun run = cli("build");
        QVERIFY2(run.err.contains("no team “red”") && run.err.contains("typo.png: the project lists it"),
                 qPrintable(run.err));
        QCOMPARE(lettersOf(*spriteIn("o.gif"), 1), "r.");
        QVERIFY(bytesOf("o.raw").size() == 8 && bytesOf("o_north.raw").size() == 16);
        QCOMPARE(summary(), "0 built, 3 up to date, 1 failed");
    }

    void renamingASharedTeamKeepsItsRampAndItsExports()
    {
        const Team ramped{"red", {{red, {red, blue}}}};
        Project shared{.teams = {ramped}, .exports = {{.draw = {.team = "red"}}}};
        changeSharedTeams(shared, {Team::plain("red", red)}, {Team::plain("crimson", red)});
        QVERIFY(shared.teams[0].paints == ramped.paints && shared.exports[0].draw.team == "crimson");
    }
};

TABARD_SUITE(BuildTest)

} // namespace tabard::test

#include "build_test.moc"
