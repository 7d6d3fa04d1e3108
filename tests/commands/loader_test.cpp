#include "core/commands/loader.h"
#include "core/surface/blit.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QImage>

namespace tabard::test {
namespace {

/// On black.
Bytes drawn(const GameAnimation& animation, const PixelFormat& format, int milliseconds)
{
    Surface screen({48, 48}, format);
    fill(screen.view(), format.pack(Rgba::grey(0)));
    animation.draw(screen.view(), {24, 24}, std::chrono::milliseconds(milliseconds));
    return {screen.bytes().begin(), screen.bytes().end()};
}

} // namespace

class LoaderTest : public QObject {
    Q_OBJECT
private slots:
    void exportsAreDrawnAsThePreviewShowsThem()
    {
        const Scratch scratch;
        copySamples();
        QVERIFY_CLI("render soldier.tabard --tag walk --team blue --format rgb565 -o wanted.raw");
        QVERIFY_CLI("convert soldier.tabard --to atlas --team blue -o blue.png");
        QCOMPARE(drawn(GameSprite("blue.json").animation("walk"), formats::rgb565, 0), bytesOf("wanted.raw"));

        QVERIFY_CLI("convert soldier.tabard --rule clan --to clan -o strip.png");
        QVERIFY_CLI(
            "render soldier.tabard --rule clan --frame 4 --team #0000FF --format rgb565 -o wanted.raw");
        QCOMPARE(
            drawn(GameSprite("strip.png", {.frames = 18, .millisecondsAFrame = 50}).animation("", "blue"),
                  formats::rgb565, 220),
            bytesOf("wanted.raw"));

        QVERIFY_CLI("convert soldier.tabard --rule clan --to clan --atlas hash -o clans.png");
        QCOMPARE(drawn(GameSprite("clans.json").animation("walk", "blue"), formats::rgb565, 0),
                 bytesOf("wanted.raw"));

        QVERIFY_CLI("convert soldier.tabard --rule multiply --to mask --atlas hash -o packed.png");
        QVERIFY_CLI(
            "render soldier.tabard --rule multiply --tag walk --team #C86432 --format rgb565 -o wanted.raw");
        QCOMPARE(drawn(GameSprite("packed.json").animation("walk", "#C86432"), formats::rgb565, 0),
                 bytesOf("wanted.raw"));
    }

    void failuresNameTheFile()
    {
        const Scratch scratch;
        copySamples();
        QString text;
        try {
            GameSprite("soldier.tabard").animation("swim");
        } catch (const std::runtime_error& error) {
            text = error.what();
        }
        QVERIFY(text.contains("soldier.tabard") && text.contains("swim"));
    }

    void theExampleBuildsAgainstTheInstalledPackage()
    {
        const Scratch scratch;
        copySamples();
        const QString prefix = QDir::current().filePath("installed");
        outputOf("cmake --install \"" TABARD_BUILD_DIR "\" --component games --prefix \"" + prefix + "\"");
        outputOf("cmake -E copy_directory \"" TABARD_SOURCE_DIR "/docs/example\" game");
        outputOf("cmake -S game -B built -G Ninja -DCMAKE_CXX_COMPILER=" TABARD_CXX
                 " \"-DCMAKE_CXX_FLAGS=" TABARD_CXX_FLAGS "\" \"-DCMAKE_PREFIX_PATH=" +
                 prefix + "\"");
        outputOf("cmake --build built");
        QVERIFY(!textIn("built/build.ninja").contains(TABARD_SOURCE_DIR "/") &&
                !outputOf("ldd built/example").contains("libQt"));
        outputOf("env SDL_VIDEODRIVER=dummy built/example soldier.tabard walk green shot.bmp");
        QVERIFY_CLI("render soldier.tabard --tag walk --team green --format rgb565 --resolution 96x64 "
                    "--background 4A6B52 -o wanted.png");
        // SDL widens the channels in its own way.
        QCOMPARE(QImage("shot.bmp").convertToFormat(QImage::Format_RGB16),
                 QImage("wanted.png").convertToFormat(QImage::Format_RGB16));
    }
};

TABARD_SUITE(LoaderTest)

} // namespace tabard::test

#include "loader_test.moc"
