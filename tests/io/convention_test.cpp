#include "core/io/open_file.h"
#include "core/io/palette_file.h"
#include "core/io/png.h"
#include "core/io/sheet_export.h"
#include "core/io/sprite_file.h"
#include "core/model/games.h"
#include "core/surface/convert.h"
#include "tests/support/dice.h"
#include "tests/support/scratch.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QRegularExpression>

#include <set>

namespace tabard::test {
namespace {

Surface indexedRow(const Bytes& indices, const Palette& palette)
{
    return converted({indices.data(),
                      {static_cast<int>(indices.size()), 1},
                      std::ssize(indices),
                      formats::index8,
                      &palette},
                     formats::index8);
}

Palette greens()
{
    Palette palette;
    for (int index = 0; index < Palette::capacity; ++index)
        palette.append(index >= 48 && index < 64 ? Rgba::hex((index - 47) * 0x000F00)
                                                 : Rgba::grey(static_cast<std::uint8_t>(index)));
    return palette;
}

void writePng(const char* name, const Surface& picture, const PictureTexts& texts = {})
{
    QVERIFY(writeFile(name, encodePng(picture.view(), texts)));
}

SpritePtr spriteIn(const char* file)
{
    return std::get<SpritePtr>(openFile(file).value());
}

QString notesOf(const Export& built)
{
    QString all;
    for (const Message& note : built.notes)
        all += QString::fromStdString(note.text());
    return all;
}

std::size_t coatShades(const Sprite& sprite, int team)
{
    const std::vector<Rgba> colours = inTeam(sprite, team);
    return std::set{colours[12 * 6 + 3].bits(), colours[12 * 6 + 5].bits(), colours[12 * 6 + 7].bits()}
        .size();
}

void addKinds()
{
    QTest::addColumn<int>("number");
    for (auto kind = static_cast<std::size_t>(ExportKind::Clan); kind < exportKindNames.size(); ++kind)
        QTest::newRow(std::string(exportKindNames[kind]).c_str()) << static_cast<int>(kind);
}

} // namespace

class ConventionTest : public QObject {
    Q_OBJECT
private slots:
    void filesAreRecognisedAndComeBackAsTheyWent_data() { addKinds(); }
    void filesAreRecognisedAndComeBackAsTheyWent()
    {
        QFETCH(int, number);
        const Scratch folder;
        const QString to = QString(" --to ") + QTest::currentDataTag();
        QVERIFY(saveSprite("unit.tabard", *walker(1)));
        QVERIFY_CLI("convert unit.tabard -o a.png" + to);
        const QStringList written = folder.files().filter(QRegularExpression("^a.*png"));
        QCOMPARE(recogniseConvention(readPicture("a.png").value(), "a.png"),
                 conventionOf(static_cast<ExportKind>(number)));
        QVERIFY_CLI("convert a.png --guess --frames 1 -o back.tabard");
        QCOMPARE(coatShades(*spriteIn("back.tabard"), 1), 3U);
        QVERIFY_CLI("convert back.tabard -o b.png" + to);
        for (const QString& name : written)
            QCOMPARE(bytesOf(("b" + name.mid(1)).toStdString()), bytesOf(name.toStdString()));
    }

    void anyConventionConvertsToAnyOther_data() { addKinds(); }
    void anyConventionConvertsToAnyOther()
    {
        QFETCH(int, number);
        const auto through = [](const SpritePtr& sprite, int kind) {
            const ExportSettings settings{.kind = static_cast<ExportKind>(kind)};
            return readBack(buildExport(sprite, settings).value(), *sprite, settings).value();
        };
        const SpritePtr first = through(walker(1), number);
        for (auto kind = static_cast<int>(ExportKind::Clan); kind < std::ssize(exportKindNames); ++kind) {
            const SpritePtr second = through(first, kind);
            forEachPoint(first->size, [&](Point p, std::size_t) {
                QCOMPARE(texelOf(*second, p).mark, texelOf(*walker(1), p).mark);
                QCOMPARE(second->colourOf(texelOf(*second, p)).a, texelOf(*walker(1), p).value.a);
            });
            QVERIFY2(coatShades(*second, 1) == 3, std::string(exportKindNames[kind]).c_str());
            QVERIFY(inTeam(*second, 0) != inTeam(*second, 1));
        }
    }

    void aSpriteWithTheGamesRuleExportsItsPreview()
    {
        QVERIFY(holds([](Dice& dice) -> std::string {
            const SpritePtr sprite = randomSprite(dice);
            const Rule rule = sprite->teamSetup->rule;
            const ExportKind kind = rule == Rule::Wesnoth     ? ExportKind::Wesnoth
                                    : rule == Rule::Widelands ? ExportKind::Widelands
                                    : rule == Rule::OpenTtd   ? ExportKind::OpenTtd32
                                                              : ExportKind::Mask;
            const ExportSettings settings{.kind = kind};
            const Export built = buildExport(sprite, settings).value();
            if (kind == ExportKind::Mask && notesOf(built).contains("shades become"))
                return {};
            const SpritePtr back = readBack(built, *sprite, settings).value();
            const std::vector<Rgba> shown = inTeam(*sprite, 2);
            const std::vector<Rgba> got = inTeam(*back, 2);
            // An engine mixes a table's colour by coverage, which rounds once more.
            const int slack = kind == ExportKind::Mask ? 1 : 0;
            const auto same = [&](Rgba x, Rgba y) {
                return x.a == y.a && (x.a == 0 || channelGap(x, y) <= slack);
            };
            return std::ranges::equal(shown, got, same)
                       ? ""
                       : "differs under " + std::string(enumText(rule, ruleNames));
        }));
    }

    void indexedGamesGetTheMaskAndNothingElseInTheirEntries()
    {
        QVERIFY(holds([](Dice& dice) -> std::string {
            const SpritePtr sprite = randomSprite(dice);
            const ExportSettings settings{
                .kind = dice.pick(std::array{ExportKind::Ramp, ExportKind::OpenRa, ExportKind::OpenTtd,
                                             ExportKind::Stratagus})};
            const Export built = buildExport(sprite, settings).value();
            const SpritePtr back = readBack(built, *sprite, settings).value();
            std::string fault = built.sheets[0].pixels.palette()->full() ? "" : "the palette is short";
            forEachPoint(sprite->size, [&](Point p, std::size_t) {
                const Texel was = texelOf(*sprite, p);
                const Texel is = texelOf(*back, p);
                const bool kept = was.mark.solid() && was.mark.region < back->teamSetup->regions.size();
                if (sprite->colourOf(was).a == 255 && (is.clear() || is.mark.masked() != kept))
                    fault = std::string(enumText(settings.kind, exportKindNames)) +
                            " changed a mask or lost a pixel";
                if (was.clear() && back->colourOf(is).a != 0)
                    fault = std::string(enumText(settings.kind, exportKindNames)) + " shows a clear pixel";
            });
            return fault;
        }));
    }

    void wesnothKeepsHiddenColourAndMovesAccidentalKeys()
    {
        const Rgba hidden{1, 2, 3, 0};
        const SpritePtr sprite =
            withTexel(withTexel(walker(2), {0, 0}, {hidden, {}}), {1, 0}, {wesnothPivot, {}});
        const Export built = buildExport(sprite, {.kind = ExportKind::Wesnoth}).value();
        QCOMPARE(built.sheets.size(), 2U);
        QCOMPARE(built.sheets[1].suffix, "-2");
        QCOMPARE(built.sheets[0].pixels.view().colourAt({0, 0}), hidden);
        QCOMPARE(built.sheets[0].pixels.view().colourAt({1, 0}), Rgba::hex(0xF49AC0));
        QVERIFY(notesOf(built).contains("off a key colour: 1."));
    }

    void openRaKeepsIndicesTextsAndItsOffset()
    {
        const Scratch folder;
        const Bytes indices{255, 48, 0, 63, 255, 50, 255, 255};
        writePng("a.png", indexedRow(indices, greens()),
                 {{"FrameSize", "2, 1"},
                  {"FrameAmount", "3"},
                  {"Offset", "-1,2"},
                  {"Author", "Ørsted"},
                  {"Title", "Танк"}});
        QVERIFY_CLI("convert a.png --from openra -o a.tabard");
        const SpritePtr sprite = spriteIn("a.tabard");
        QCOMPARE(sprite->frameCount(), 3);
        QCOMPARE(sprite->timeline->frames[2].pivot(), (Point{2, -2}));
        QCOMPARE(inTeam(*sprite, 0, 1)[0], (Rgba{0, 0, 0, 140}));
        QVERIFY_CLI("convert a.tabard --to openra -o b.png");
        const Picture back = readPicture("b.png").value();
        QVERIFY(std::ranges::equal(back.bytes(), std::span(indices).first(6)));
        for (const PictureText& text : PictureTexts{{"FrameSize", "2,1"},
                                                    {"FrameAmount", "3"},
                                                    {"Offset", "-1,2"},
                                                    {"Author", "Ørsted"},
                                                    {"Title", "Танк"}})
            QCOMPARE(std::ranges::count(back.texts, text), 1);
        const Bytes file = bytesOf("b.png");
        QVERIFY(!std::ranges::search(file, bytesOfText("tEXtFrameSize")).empty());
        QCOMPARE(QImage("b.png").text("Title"), "Танк");
    }

    void openRasIrregularFramesKeepTheirPlaces()
    {
        const Scratch folder;
        writePng("a.png", indexedRow({48, 49, 70}, greens()),
                 {{"Frame[0]", "0,0,2,1;0,0"}, {"Frame[1]", "2,0,1,1;1,0"}});
        QVERIFY_CLI("convert a.png --from openra -o a.tabard");
        const SpritePtr sprite = spriteIn("a.tabard");
        QCOMPARE(sprite->size, (Size{3, 1}));
        QCOMPARE(texelOf(*sprite, {1, 0}).index(), 49);
        QCOMPARE(texelOf(*sprite, {2, 0}, 1).index(), 70);
        writePng("b.png", indexedRow({48}, greens()), {{"FrameSize", "9,9"}});
        QVERIFY(cli("info b.png --from openra").err.contains("b.png: its FrameSize text"));
    }

    void artIsFittedToAGamesOwnPalette()
    {
        const Export built = buildExport(walker(1), {.kind = ExportKind::OpenRa,
                                                     .palette = greens(),
                                                     .teamIndices = parseTeamIndices("63-48")})
                                 .value();
        const SurfaceView view = built.sheets[0].pixels.view();
        QVERIFY(std::ranges::equal(view.palette->colours(), greens().colours(), {}, &Rgba::opaque));
        QVERIFY(view.at({3, 6}) >= 48 && view.at({3, 6}) < view.at({5, 6}) &&
                view.at({5, 6}) < view.at({7, 6}) && view.at({7, 6}) < 64);
        QVERIFY(built.textFiles.empty());
        QVERIFY_ERROR(buildExport(walker(1), {.kind = ExportKind::OpenRa, .palette = Palette(coats)}),
                      "80-95 are not in the palette");
    }

    void openTtdsSecondColourIsAskedFor()
    {
        const Scratch folder;
        writePng("a.png", indexedRow({0, 202, 84}, openTtdPalette()));
        const auto drawn = [](const QString& options) {
            return cli("render a.png --from openttd --team red -o o.png " + options).status == 0
                       ? coloursOf(readPicture("o.png")->view())
                       : std::vector<Rgba>(3);
        };
        QCOMPARE(drawn("")[0].a, 0);
        QCOMPARE(drawn("")[1], Rgba::hex(0xE00000));
        QCOMPARE(drawn("")[2], openTtdPalette()[84]);
        QCOMPARE(drawn("--team-indices 198-205/80-87")[2], Rgba::hex(0xE00000));
    }

    void openTtdsMaskTakesTheBrightnessOfTheArt()
    {
        const std::array art{Rgba{64, 9, 9, 255}, Rgba::grey(0), Rgba::grey(255), red};
        const SpritePtr sprite = importSheet({named(pictureOf({4, 1}, [&](Point p) { return art[p.x]; })),
                                              named(indexedRow({202, 202, 202, 0}, openTtdPalette()))},
                                             {.convention = Convention::OpenTtd})
                                     .value()
                                     .sprite;
        QCOMPARE(inTeam(*sprite, 0),
                 (std::vector{Rgba::hex(0x142E52), Rgba::hex(0x285CA4), Rgba::hex(0x67C0FF), red}));
        QCOMPARE(inTeam(*sprite, 4)[0], Rgba::hex(0x700000));
    }

    void aRampIsAnyListOfIndices()
    {
        QCOMPARE(parseTeamIndices(" 5-3, 9 / 200"), (TeamIndices{{5, 4, 3, 9}, {200}}));
        QCOMPARE(teamIndicesText({{5, 4, 3, 9}, {200}}), "5-3,9/200");
        for (const char* bad : {"", "1,1", "256", "1-2-3", "1/2/3/4/5", "a"})
            QVERIFY2(!parseTeamIndices(bad), bad);
        const SpritePtr sprite =
            importSheet({named(indexedRow({5, 6, 9, 200}, greens()))},
                        {.convention = Convention::Ramp, .teamIndices = parseTeamIndices("5-3,9/200")})
                .value()
                .sprite;
        QCOMPARE(texelOf(*sprite, {1, 0}).mark, TeamMark{});
        QCOMPARE(texelOf(*sprite, {2, 0}).mark, TeamMark::full(0));
        QCOMPARE(texelOf(*sprite, {3, 0}).mark, TeamMark::full(1));
    }

    void anEnginesMaskHoldsARegionInEachChannel()
    {
        const std::array marks{Rgba::grey(128), green, blue, Rgba::grey(0)};
        const SpritePtr sprite = importSheet({named(pictureOf({4, 1}, [](Point) { return Rgba::grey(255); })),
                                              named(pictureOf({4, 1}, [&](Point p) { return marks[p.x]; }))},
                                             {.convention = Convention::Mask})
                                     .value()
                                     .sprite;
        QCOMPARE(sprite->teamSetup->rule, Rule::Multiply);
        QCOMPARE(sprite->teamSetup->regions.size(), 3U);
        QCOMPARE(texelOf(*sprite, {0, 0}).mark, (TeamMark{128, 0}));
        QCOMPARE(texelOf(*sprite, {2, 0}).mark, TeamMark::full(2));
    }

    void framesInFilesBringAMaskEach()
    {
        const Scratch folder;
        const Surface white = pictureOf({1, 1}, [](Point) { return Rgba::grey(255); });
        for (const char* name : {"a_00.png", "a_00_pc.png", "a_01.png"})
            writePng(name, white);
        QVERIFY(cli("convert a_00.png a_01.png --from widelands -o a.tabard")
                    .err.contains("a_01.png: its mask, a_01_pc.png, is missing"));
        writePng("a_01_pc.PNG", pictureOf({1, 1}, [](Point) { return Rgba::grey(9); }));
        QVERIFY_CLI("convert a_00.png a_01.png --from widelands -o a.tabard");
        QCOMPARE(texelOf(*spriteIn("a.tabard"), {}, 1).mark.coverage, 9);
    }

    void badFilesAreNamedWithTheCause()
    {
        const Scratch folder;
        writePng("a.png", indexedRow({1, 2}, Palette(coats)));
        writePng("a_pc.png", indexedRow({1}, Palette(coats)));
        QVERIFY(writePalette("short.gpl", Palette(std::span(coats).first(2))));
        QVERIFY(cli("info a.png --from widelands")
                    .err.contains("a_pc.png: the mask is 1x1, but the sprite is 2x1"));
        QVERIFY(cli("info a.png --from stratagus")
                    .err.contains("a.png: team indices 208-211 are not in the palette"));
        QVERIFY(cli("info a.png --palette short.gpl")
                    .err.contains("a.png: it uses index 2, but the last in the palette given is 1"));
        writePng("b.png", indexedRow({1}, greens()));
        QVERIFY(cli("info b.png --from openttd").err.contains("b.png: its palette is not OpenTTD's"));
    }

    void compressedTextIsReadAndDamagedTextIsNot()
    {
        const Scratch folder;
        QImage image(1, 1, QImage::Format_RGB32);
        image.fill(Qt::red);
        image.setText("Comment", QString("long ").repeated(40));
        image.setText("Title", QString("длинный ").repeated(40));
        QVERIFY(image.save("a.png"));
        Bytes file = bytesOf("a.png");
        QCOMPARE(pngTexts(file), (PictureTexts{{"Comment", image.text("Comment").toStdString()},
                                               {"Title", image.text("Title").toStdString()}}));
        QVERIFY(holds([&](Dice& dice) {
            Bytes damaged(file.begin(), file.begin() + dice.between(0, static_cast<int>(file.size())));
            for (std::uint8_t& byte : damaged)
                byte = dice.oneIn(40) ? dice.byte() : byte;
            return pngTexts(damaged).size() <= 2 ? "" : "texts appeared";
        }));
    }

    void aMaskThatWasReadIsNeverWrittenOver()
    {
        const Scratch folder;
        QVERIFY(saveSprite("unit.tabard", *walker(1)));
        QVERIFY_CLI("convert unit.tabard --to widelands -o a.png");
        const Bytes mask = bytesOf("a_pc.png");
        QVERIFY(cli("render a.png --from widelands -o a_pc.png").err.contains("a_pc.png: it is an input"));
        QCOMPARE(bytesOf("a_pc.png"), mask);
        QVERIFY(cli("convert unit.tabard --to wesnoth -o a.png")
                    .err.contains("a_pc.png is not part of this export"));
    }

    void aModsClearAndShadowEntriesFollowItsIndices()
    {
        const SpritePtr sprite = withTexel(walker(1), {5, 2}, {Rgba::grey(0), {}});
        ExportSettings settings{
            .kind = ExportKind::OpenRa, .palette = greens(), .teamIndices = parseTeamIndices("48-63")};
        const auto indexAt = [&](Point p) {
            return buildExport(sprite, settings).value().sheets[0].pixels.view().at(p);
        };
        QCOMPARE(indexAt({}), 255U);
        QCOMPARE(indexAt({5, 2}), 1U);
        settings.clearIndex = 7;
        QCOMPARE(indexAt({}), 7U);
        settings.teamIndices = parseTeamIndices("48-63/80");
        QVERIFY_ERROR(buildExport(sprite, settings), "one list");
        QVERIFY_ERROR(
            buildExport(sprite, {.kind = ExportKind::Ramp, .teamIndices = parseTeamIndices("1-255")}),
            "rest of the art");
    }

    void aTeamsEntryIsNeverTakenForTheClearOne()
    {
        const SpritePtr sprite =
            importSheet({named(indexedRow({255, 255, 0}, greens()))},
                        {.convention = Convention::OpenRa, .teamIndices = parseTeamIndices("255-240")})
                .value()
                .sprite;
        QVERIFY(texelOf(*sprite, {}).mark.masked() && texelOf(*sprite, {2, 0}).clear());
    }

    void aDamagedTableIsRefusedAndAnAddedRowIsATeam()
    {
        const Scratch folder;
        QVERIFY(saveSprite("unit.tabard", *walker(1)));
        QVERIFY_CLI("convert unit.tabard --to mask -o a.png");
        const PictureTexts texts = readPicture("a_teams.png")->texts;
        writePng("a_teams.png", Surface({3, 9}, formats::rgb888), texts);
        QVERIFY(cli("info a.png --guess").out.contains("team 8"));
        writePng("a_teams.png", Surface({2, 8}, formats::rgb888), texts);
        QVERIFY(cli("info a.png --guess").err.contains("a_teams.png: the table needs 3 columns"));
        writePng("a_teams.png", Surface({3, 8}, formats::rgb888));
        QVERIFY(cli("info a.png --guess").err.contains("a_teams.png: this table of teams has lost"));
    }

    void aWidelandsSheetIsCutByItsRepeatsAndKeepsItsLayout()
    {
        const Scratch folder;
        QVERIFY(saveSprite("unit.tabard", *walker(6)));
        QVERIFY_CLI("convert unit.tabard --to widelands --columns 3 -o a.png");
        QVERIFY_CLI("convert a.png --guess -o a.tabard");
        QCOMPARE(spriteIn("a.tabard")->size, (Size{12, 12}));
        QVERIFY_CLI("convert a.tabard --to widelands -o b.png");
        QCOMPARE(bytesOf("b.png"), bytesOf("a.png"));
    }

    void cameraRecordsStayBehindAndOtherTextsCanBeDropped()
    {
        const Scratch folder;
        writePng("a.png", indexedRow({48}, greens()),
                 {{"Raw profile type exif", "home"}, {"Offset", "3,-2"}});
        QVERIFY_CLI("convert a.png -o b.png");
        QCOMPARE(readPicture("b.png")->texts, (PictureTexts{{"Offset", "3,-2"}}));
        QVERIFY_CLI("convert a.png --from openra --frames 1 --to openra -o b.png");
        QCOMPARE(*readPicture("b.png")->text("Offset"), "3,-2");
        QVERIFY_CLI("convert a.png --drop-texts -o b.png");
        QVERIFY(readPicture("b.png")->texts.empty());
    }
};

TABARD_SUITE(ConventionTest)

} // namespace tabard::test

#include "convention_test.moc"
