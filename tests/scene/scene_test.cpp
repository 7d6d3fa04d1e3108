#include "core/commands/design_commands.h"
#include "core/render/scene_player.h"
#include "tests/support/dice.h"
#include "tests/support/scratch.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

#include <QImage>

namespace tabard::test {
namespace {

using items::Actor;
using Behaviour = Actor::Behaviour;

/// A scene of sprites that are given by letters.
struct Play {
    explicit Play(std::vector<SceneItem> all, Size screen = {100, 100})
    {
        scene = {.screen = screen, .background = Rgba::grey(0), .items = std::move(all)};
        player.load(scene, std::make_shared<const Assets>(Assets{{{"red", spriteOf({"rr", "rr"})},
                                                                  {"blue", spriteOf({"bb", "bb"})},
                                                                  {"falling", spriteOf({"g.", ".g"})},
                                                                  {"rising", spriteOf({".g", "g."})},
                                                                  {"row", spriteOf({"rgb"})}}}));
    }

    const Body& body(int item, int number = 0) const { return player.state().bodiesOf(item)[number]; }
    void run(int ticks, const SceneInput& input = {})
    {
        player.runTo(player.state().tick + Ticks(ticks), input);
    }
    /// Black is a dot.
    std::string picture()
    {
        if (!player.draw({}))
            return {};
        const SurfaceView view = player.display().backBuffer().view();
        std::string text;
        forEachPoint(view.size, [&](Point p, std::size_t i) {
            const Rgba colour = view.colourAt(p);
            text.append(p.x == 0 && i > 0 ? "/" : "")
                .push_back(colour.r > 127   ? 'r'
                           : colour.g > 127 ? 'g'
                           : colour.b > 127 ? 'b'
                                            : '.');
        });
        return text;
    }

    Scene scene;
    ScenePlayer player;
};

constexpr std::array samples{"skirmish", "shooter", "starfield", "viewports", "lens", "blocks", "logo"};

double meanGap(const QImage& a, const QImage& b)
{
    double sum = 0;
    forEachPoint({a.width(), a.height()}, [&](Point p, std::size_t) {
        sum += channelGap(Rgba::hex(a.pixel(p.x, p.y)), Rgba::hex(b.pixel(p.x, p.y)));
    });
    return sum / a.width() / a.height();
}

} // namespace

class SceneTest : public QObject {
    Q_OBJECT
private slots:
    void actorsAreSortedByDepthAcrossItems()
    {
        Play play({{"near", Actor{"red"}, {2, 2}}, {"far", Actor{"blue"}, {1, 1}}}, {3, 3});
        QCOMPARE(play.picture(), "bb./brr/.rr");
    }

    void backgroundsRepeatWithParallax()
    {
        Play play({{.name = "far", .part = items::Backdrop{"row", {true}}, .parallax = 0.5},
                   {"near", items::Backdrop{"row", {true}}, {0, 1}},
                   {"view", items::View{{5, 2}, {.drift = {60, 0}}}}},
                  {5, 2});
        play.run(2);
        QCOMPARE(play.picture(), "gbrgb/brgbr");
    }

    void viewportsAndClipsConfineWhatIsDrawn()
    {
        Play play({{.name = "a", .part = items::Backdrop{"red", {true, true}}, .view = "left"},
                   {.name = "b", .part = items::Backdrop{"blue", {true, true}}, .view = "right"},
                   {"left", items::View{{2, 2}}},
                   {"right", items::View{{2, 2}}, {3, 0}},
                   {"top", items::ClipArea{{4, 1}}},
                   {"bottom", items::ClipArea{{4, 1}}, {1, 1}}},
                  {5, 2});
        QCOMPARE(play.picture(), "rr.b./.r.bb");
    }

    void aStretchedCursorClipsAtEveryEdge()
    {
        Play play({{"cursor", Actor{.file = "falling",
                                    .behaviour = Behaviour::Follow,
                                    .speed = 0,
                                    .turns = false,
                                    .warp = {0, 2, 2}}}},
                  {3, 3});
        play.run(1, {.mouse = Point{0, 0}});
        QCOMPARE(play.picture(), "gg./gg./...");
        play.run(1, {.mouse = Point{2, 2}});
        QCOMPARE(play.picture(), "gg./gg./..g");
    }

    void aPatrolTurnsRoundAndASpinTurns()
    {
        Play play({{"guard",
                    Actor{.file = "red", .behaviour = Behaviour::Patrol, .speed = 60, .route = {10, 0}},
                    {5, 5}},
                   {"top", Actor{.file = "red", .behaviour = Behaviour::Spin, .speed = 120}}});
        play.run(14);
        QVERIFY(play.body(0).at.x == 11 && play.body(0).mirrored);
        QCOMPARE(play.body(1).degrees, 28.0);
    }

    void aCrowdStaysInItsAreaAndOutOfStep()
    {
        QVERIFY(holds([](Dice& dice) -> std::string {
            const Size area{dice.between(20, 60), dice.between(20, 60)};
            Play play({{"crowd",
                        Actor{.file = "red",
                              .count = 30,
                              .area = area,
                              .behaviour = Behaviour::Bounce,
                              .speed = 1.0 * dice.between(1, 300),
                              .collision = Actor::Collision::Box},
                        {50, 50}}});
            play.run(dice.between(0, 200));
            std::set<Flicks> clocks;
            for (const Body& body : play.player.state().bodies) {
                clocks.insert(body.clock);
                if (!areaOf(play.scene, play.scene.items[0]).grown(1).contains(body.pixel()))
                    return "one has left";
            }
            return clocks.size() == 30 ? "" : "they are in step";
        }));
    }

    void pixelsMissWhereBoxesHit()
    {
        for (const auto collision : {Actor::Collision::Box, Actor::Collision::Pixel}) {
            const auto actor = [&](const char* file) {
                return Actor{.file = file, .collision = collision, .afterHit = Actor::AfterHit::Vanish};
            };
            Play play({{"a", actor("falling"), {5, 5}}, {"b", actor("rising"), {5, 5}}});
            play.run(2);
            QCOMPARE(play.body(0).phase == Body::Phase::Absent, collision == Actor::Collision::Box);
        }
    }

    void theGridFindsEveryFoeThatTouches()
    {
        QVERIFY(holds([](Dice& dice) -> std::string {
            const double stretch = dice.between(1, 30);
            Play play({{"prey", Actor{.file = "red",
                                      .count = dice.between(2, 200),
                                      .collision = Actor::Collision::Box,
                                      .afterHit = Actor::AfterHit::Vanish}},
                       {"walls", Actor{.file = "blue",
                                       .count = dice.between(2, 9),
                                       .collision = Actor::Collision::Box,
                                       .warp = {0, stretch, 2}}}});
            play.run(1);
            for (const Body& prey : play.player.state().bodiesOf(0)) {
                const bool touched =
                    std::ranges::any_of(play.player.state().bodiesOf(1), [&](const Body& wall) {
                        return std::abs(prey.pixel().x - wall.pixel().x) < stretch + 1 &&
                               std::abs(prey.pixel().y - wall.pixel().y) < 3;
                    });
                if (touched != (prey.phase == Body::Phase::Hit))
                    return "a contact is wrong";
            }
            return "";
        }));
    }

    void aFlyerBanksAndAWalkerTakesTwoKeys()
    {
        Play play({{"ship", Actor{.file = "red", .behaviour = Behaviour::Fly, .speed = 60}},
                   {"man", Actor{.file = "red", .behaviour = Behaviour::Walk, .speed = 60}, {50, 50}}});
        play.run(30, {.steer = {1, 0}});
        QVERIFY(std::abs(play.body(0).degrees - 45) < 1e-6);
        play.run(10, {.steer = {-1, 1}});
        QVERIFY((play.body(1).pixel() == Point{72, 57}));
    }

    void aShotBurstsAMonster()
    {
        const Scratch scratch;
        copySamples();
        const LoadedDesign shooter = loadDesign("shooter.tabard").value();
        const auto& scene = std::get<Scene>(*shooter.design);
        ScenePlayer player;
        player.load(scene, shooter.assets);
        const auto bursting = [&] {
            return std::ranges::count_if(
                player.state().bodiesOf(scene.find("monsters").value_or(0)),
                [&](const Body& body) { return body.frameIn(*player.cast().roles[body.item]) >= 4; });
        };
        player.runTo(Ticks(60));
        QCOMPARE(bursting(), 0);
        player.runTo(Ticks(150), {.steer = {0, -1}, .fire = true});
        QVERIFY(bursting() > 0);
        player.runTo(Ticks(400));
        QCOMPARE(bursting(), 0);
    }

    void everySampleLooksAlikeInEveryFormat()
    {
        const Scratch scratch;
        copySamples();
        for (const QString name : samples) {
            QVERIFY_CLI("check " + name + ".tabard");
            QVERIFY_CLI("render " + name + ".tabard --time 900 --background black -o full.png");
            QVERIFY_CLI("render " + name + ".tabard --background black -o start.png");
            QVERIFY2(QImage("full.png") != QImage("start.png"), qPrintable(name));
            for (const NamedFormat& named : displayFormats) {
                QVERIFY_CLI(QString("render %1.tabard --time 900 --background black --pitch-align 12 "
                                    "--format %2 -o one.png")
                                .arg(name, QString::fromUtf8(named.name)));
                QVERIFY2(meanGap(QImage("one.png"), QImage("full.png")) <=
                             (named.format.bytesPerPixel() > 2 ? 0 : 5),
                         qPrintable(name));
            }
        }
    }

    void aFadeAtEightBitsChangesOnlyThePalette()
    {
        const Scratch scratch;
        copySamples();
        put("s.tabard",
            R"({"format":1,"kind":"scene","items":[{"type":"background","file":"hills.png"},{"type":"fade","colour":"red","start":0}]})");
        QVERIFY_CLI("render s.tabard --format index8 -o before.raw");
        QVERIFY_CLI("render s.tabard --format index8 --time 1000 -o after.raw");
        QCOMPARE(bytesOf("after.raw"), bytesOf("before.raw"));
        QVERIFY_CLI("render s.tabard --format index8 --time 1000 -o after.png");
        QCOMPARE(QImage("after.png").pixel(9, 9), 0xFFFF0000U);
    }

    void aPalettesCyclesTurn()
    {
        const Scratch scratch;
        copySamples();
        put("s.tabard",
            R"({"format":1,"kind":"scene","width":256,"height":256,"items":[{"type":"background","file":"globe.tabard"}]})");
        for (const QString time : {"0", "300"}) {
            QVERIFY_CLI("render s.tabard --background black --time " + time + " -o scene" + time + ".png");
            QVERIFY_CLI("render globe.tabard --background black --time " + time + " -o sprite.png");
            QCOMPARE(meanGap(QImage("scene" + time + ".png"), QImage("sprite.png")), 0.0);
        }
        QVERIFY(QImage("scene0.png") != QImage("scene300.png"));
    }

    void aMissingFileIsMarkedReportedAndKept()
    {
        const Scratch scratch;
        put("s.tabard",
            R"({"format":1,"kind":"scene","items":[{"type":"actor","name":"<б> \u0022","file":"art/gone.tabard","x":8,"y":8}]})");
        QVERIFY(cli("check s.tabard").status == 1 && cli("check s.tabard").err.contains("gone.tabard"));
        QVERIFY_CLI("render s.tabard --time 100 -o s.png");
        QCOMPARE(QImage("s.png").pixel(8, 1), 0xFFE02020U);
        QDir().mkdir("other");
        QVERIFY_CLI("convert s.tabard -o other/s.tabard");
        QVERIFY(textIn("other/s.tabard").contains("\"../art/gone.tabard\"") &&
                std::get<Scene>(*loadDesign("other/s.tabard")->design).items[0].name == "<б> \"");
    }

    void badFilesAreRefusedByPlace()
    {
        const Scratch scratch;
        const auto refusal = [](const std::string& members) {
            put("s.tabard", R"({"format":1,"kind":"scene",)" + members + "}");
            const CliRun run = cli("render s.tabard -o out.png");
            return run.status == 1 && run.err.contains("s.tabard") && !QFile::exists("out.png") ? run.err
                                                                                                : QString();
        };
        QVERIFY(refusal(R"("items":[{"type":"actor","cuont":2}])").contains("items[0].cuont"));
        QVERIFY(refusal(R"("items":[{"type":"actor","count":2.5}])").contains("whole number"));
        QVERIFY(refusal(R"("items":[{"type":"actor","count":200000},{"type":"actor"}])")
                    .contains("200000 actors"));
        QVERIFY(refusal(R"("width":1,"width":2)").contains("twice"));
        // A scene cannot show itself.
        put("s.tabard", R"({"format":1,"kind":"scene","items":[{"type":"background","file":"s.tabard"}]})");
        QCOMPARE(cli("check s.tabard").status, 1);
    }

    void theSamplesAreSavedAsTheyAre()
    {
        const Scratch scratch;
        copySamples();
        for (const QString name : samples) {
            QVERIFY_CLI("convert " + name + ".tabard -o again.tabard");
            QCOMPARE(textIn("again.tabard"), textIn((name + ".tabard").toStdString()));
        }
    }

    void anAnimationHoldsTheRenderedFrames()
    {
        const Scratch scratch;
        copySamples();
        QVERIFY_CLI("convert starfield.tabard -o s.gif");
        QCOMPARE(outputOf("identify s.gif").count('\n'), 120);
        outputOf("convert s.gif -coalesce -delete 0-14,16--1 frame.png");
        QVERIFY_CLI("render starfield.tabard --time 500 -o wanted.png");
        QCOMPARE(meanGap(QImage("frame.png"), QImage("wanted.png")), 0.0);
        QVERIFY_CLI("convert starfield.tabard -o s.apng");
        QVERIFY_CLI("render s.apng --frame 15 -o frame.png");
        QCOMPARE(meanGap(QImage("frame.png"), QImage("wanted.png")), 0.0);
    }

    void aTextureIsExportedAtEachSizeAndBaked()
    {
        const Scratch scratch;
        copySamples();
        QVERIFY_CLI("convert banner.tabard --team blue -o flag.png");
        QCOMPARE(scratch.files().filter("flag_").size(), 4);
        QVERIFY_CLI("convert banner.tabard -o baked.tabard");
        QVERIFY_CLI("render baked_64x32.tabard --team blue -o baked.png");
        QCOMPARE(QImage("baked.png").convertToFormat(QImage::Format_ARGB32),
                 QImage("flag_64x32.png").convertToFormat(QImage::Format_ARGB32));
        QVERIFY(cli("render banner.tabard --team nobody -o x.png").err.contains("nobody"));
    }

    void eachObjectOfAMapGetsItsOwnTexture()
    {
        const Scratch scratch;
        copySamples();
        put("m.tmx", "<map orientation='orthogonal' width='5' height='3' tilewidth='10' "
                     "tileheight='10'><objectgroup><object width='50' height='30'><properties>"
                     "<property name='texture' type='file' value='banner.tabard'/><property name='team' "
                     "value='green'/></properties></object></objectgroup></map>");
        QVERIFY_CLI("render m.tmx --background black -o map.png");
        QVERIFY_CLI("render banner.tabard --resolution 50x30 --team green --background black -o own.png");
        QCOMPARE(meanGap(QImage("map.png"), QImage("own.png")), 0.0);
    }

    void theScreenAndTheWorldNeverMeet()
    {
        const Actor frail{
            .file = "red", .collision = Actor::Collision::Box, .afterHit = Actor::AfterHit::Vanish};
        Play play({{"a", frail},
                   {.name = "b", .part = frail, .onScreen = true},
                   {.name = "c", .part = frail, .parallax = 0.5}});
        play.run(2);
        QVERIFY(play.player.state().contacts.empty() && play.body(0).phase == Body::Phase::Active);
    }
};

TABARD_SUITE(SceneTest)

} // namespace tabard::test

#include "scene_test.moc"
