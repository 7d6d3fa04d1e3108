#include "core/io/sheet_export.h"
#include "core/io/sprite_file.h"
#include "tests/support/scratch.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <bit>

namespace tabard::test {
namespace {

QJsonObject jsonIn(const Path& file)
{
    return QJsonDocument::fromJson(textIn(file).toUtf8()).object();
}

/// Thirteen frames, of which 2 and 7 are empty, with a pivot on each.
SpritePtr tagged()
{
    return edited(walker(13), [](Draft& draft) {
        for (const int frame : {2, 7})
            draft.layer(0).setCel(frame, nullptr);
        for (int frame = 0; frame < 13; ++frame)
            draft.timeline().frames[frame] = {{50 + frame},
                                              {{Marker::Kind::Pivot, {}, {6, 9 + frame % 2, 1, 1}}}};
        draft.timeline().tags = {
            {"стой \"1\"\n\\", {0, 3}}, {"gone", {7, 7}}, {"walk", {6, 12}, Direction::PingPong, 2}};
    });
}

Result<> write(const SpritePtr& sprite, ExportSettings settings)
{
    settings.nameAfter("out.png");
    return buildExport(sprite, settings)
        .and_then([&](const Export& built) { return encodeExport(built, "out.png", settings); })
        .and_then([](const std::vector<OutputFile>& files) { return writeFiles(files); });
}

} // namespace

class AtlasTest : public QObject {
    Q_OBJECT
private slots:
    void anyAtlasOpensAsTheSpriteThatItWasMadeFrom()
    {
        const Scratch folder;
        QVERIFY(holds([](Dice& dice) -> std::string {
            const SpritePtr sprite = randomSprite(dice);
            const int extrusion = dice.between(0, 2);
            const AtlasSettings packing{
                dice.pick(std::array{AtlasFlavour::Hash, AtlasFlavour::Array, AtlasFlavour::Phaser}),
                dice.oneIn(2),
                dice.oneIn(2),
                false,
                dice.oneIn(2),
                dice.between(0, 3),
                extrusion,
                dice.oneIn(2) ? 4096
                              : static_cast<int>(std::bit_ceil(
                                    0U + std::max(sprite->size.width, sprite->size.height) + 2 * extrusion))};
            if (const auto written = write(sprite, {.columns = dice.between(0, 2), .atlas = packing});
                !written)
                return written.error().text();
            const SpritePtr read = spriteIn("out.json");
            for (int frame = 0; frame < sprite->frameCount(); ++frame)
                if (seenIn(*read, frame) != seenIn(*sprite, frame) ||
                    read->timeline->frames[frame].markers != sprite->timeline->frames[frame].markers)
                    return "another frame " + std::to_string(frame);
            return read->timeline->tags == sprite->timeline->tags ? "" : "other tags";
        }));
    }

    void tagsAndPivotsStayRightWhenFramesAreDroppedAndTrimmed()
    {
        const Scratch folder;
        QVERIFY(write(tagged(), {.atlas = AtlasSettings{.dropsEmpty = true}}));
        const SpritePtr read = spriteIn("out.json");
        const std::vector<Tag> tags{{tagged()->timeline->tags[0].name, {0, 2}},
                                    {"walk", {5, 10}, Direction::PingPong, 2}};
        QVERIFY(read->timeline->tags == tags);
        QVERIFY(read->timeline->frames[6] == tagged()->timeline->frames[8]);
        // Every frame is the same figure, once it is trimmed.
        QCOMPARE(readPicture("out.png").value().size(), Size(6, 9));
    }

    void slicesAloneGiveTheMarkers()
    {
        const Scratch folder;
        QVERIFY(write(tagged(), {.atlas = AtlasSettings{}}));
        put("out.json", textIn("out.json")
                            .replace("markers", "x")
                            .replace("anchor", "y")
                            .replace("\n", "\r\n")
                            .prepend(QChar(0xFEFF))
                            .toStdString());
        QVERIFY(spriteIn("out.json")->timeline->frames == tagged()->timeline->frames);
    }

    void eachTagsFileCountsFromItsOwnFirstFrame()
    {
        const Scratch folder;
        QVERIFY(write(tagged(), {.atlas = AtlasSettings{}, .split = Split::Tags}));
        const SpritePtr walk = spriteIn("out_walk.json");
        QCOMPARE(walk->frameCount(), 7);
        QVERIFY(walk->timeline->tags.back().frames == (FrameRange{0, 6}));
        QCOMPARE(walk->timeline->frames[0].duration.count, 56);
    }

    void aMaskSheetHasTheArtsLayout()
    {
        const Scratch folder;
        QVERIFY(write(walker(2), {.kind = ExportKind::Mask, .atlas = AtlasSettings{.extrusion = 1}}));
        QVERIFY_CLI("convert out.png --from mask -o back.tabard");
        const SpritePtr page = spriteIn("back.tabard");
        QCOMPARE(page->size, Size(8, 11));
        QVERIFY(!texelOf(*page, {0, 4}).mark.masked() && texelOf(*page, {0, 5}).mark.masked());
    }

    void severalSpritesShareAPageAndKeepTheirTagsApart()
    {
        const Scratch folder;
        QVERIFY(saveSprite("a.tabard", *tagged()) &&
                saveSprite("b.tabard", *spriteOf({"rb"}, ColourMode::Indexed)));
        QVERIFY_CLI("convert a.tabard b.tabard --to pixi -o out.png");
        const QJsonObject animations = jsonIn("out.json")["animations"].toObject();
        QCOMPARE(animations["b"].toArray(), QJsonArray{"b/0"});
        QCOMPARE(animations["a/walk"].toArray().size(), 12);
        QCOMPARE(lettersOf(*spriteIn("out.json"), 13).substr(0, 3), "rb.");
    }

    void godotGetsMarginsMultipliersAndEscapedNames()
    {
        const Scratch folder;
        QVERIFY(write(tagged(), {.atlas = AtlasSettings{.flavour = AtlasFlavour::Godot}}));
        const QString text = textIn("out.tres");
        QVERIFY(text.contains("margin = Rect2(3, 1, 6, 3)\n"));
        QVERIFY(text.contains("\"name\": &\"стой \\\"1\\\"\\n\\\\\",\n\"speed\": 20.000000"));
        QVERIFY(text.contains("{\"duration\": 1.020000, \"texture\": SubResource(\"f1\")}"));
    }

    void aFrameOutsideThePictureIsNamed()
    {
        const Scratch folder;
        QVERIFY(write(walker(1), {.atlas = AtlasSettings{}}));
        put("out.json", R"({"frames": [{"frame": {"x": 1, "y": 0, "w": 6, "h": 9}}], "meta": {}})");
        QVERIFY(cli("info out.json").err.contains("out.json: “frames[0].frame” is wrong: it lies outside"));
    }
};

TABARD_SUITE(AtlasTest)

} // namespace tabard::test

#include "atlas_test.moc"
