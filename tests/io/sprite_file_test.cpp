#include "core/io/open_file.h"
#include "core/io/sprite_file.h"
#include "tests/support/scratch.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

namespace tabard::test {
namespace {

QByteArray textOf(const Sprite& sprite)
{
    return QByteArrayView(encodeSprite(sprite).value()).toByteArray();
}

Result<SpritePtr> reopened(const QByteArray& text)
{
    return decodeFile(Bytes(text.begin(), text.end())).map([](const Opened& opened) {
        return std::get<SpritePtr>(opened);
    });
}

} // namespace

class SpriteFileTest : public QObject {
    Q_OBJECT
private slots:
    void savingAndReopeningChangesNothing()
    {
        QVERIFY(holds([](Dice& dice) {
            const SpritePtr sprite = randomSprite(dice);
            const QByteArray text = textOf(*sprite);
            const SpritePtr back = reopened(text).value();
            if (!QJsonDocument::fromJson(text).isObject())
                return "Qt does not take it for JSON";
            return sameContent(*sprite, *back) && textOf(*back) == text ? "" : "it differs";
        }));
    }

    void colourUnderAlphaZeroIsKept()
    {
        const SpritePtr sprite = edited(spriteOf({".r"}), [](Draft& draft) {
            draft.cel({}).update({0, 0, 1, 1}, [](Texel, Point) { return Texel{blue.withAlpha(0), {}}; });
        });
        QCOMPARE(reopened(textOf(*sprite)).value()->texelAt({}, {}).value, blue.withAlpha(0));
    }

    void editingACelChangesOneLine()
    {
        const QList<QByteArray> before = textOf(*spriteOf({"rg"})).split('\n');
        const QList<QByteArray> after = textOf(*spriteOf({"rb"})).split('\n');
        QCOMPARE(before.size(), after.size());
        QCOMPARE(std::inner_product(before.begin(), before.end(), after.begin(), 0, std::plus(),
                                    std::not_equal_to()),
                 1);
    }

    void maskingACelChangesNothingOutsideIt()
    {
        const QByteArray first = textOf(*spriteOf({"Rg"}));
        const QByteArray second = textOf(*spriteOf({"rG"}));
        QCOMPARE(first.first(first.indexOf("\"mask\"")), second.first(second.indexOf("\"mask\"")));
    }

    void aSparseCelCostsOnlyWhatItHolds()
    {
        Draft draft(Sprite::blank({16384, 16384}, ColourMode::Rgba, "Art"));
        draft.timeline().frames.resize(5);
        for (int frame = 0; frame < 5; ++frame)
            for (const Point corner : {Point{}, Point{16383, 16383}})
                draft.cel({0, frame}).update(Rect::at(corner, {1, 1}), [](Texel, Point) {
                    return Texel{red, {}};
                });
        const QByteArray text = textOf(draft.current());
        QVERIFY(text.size() < 10000);
        QCOMPARE(reopened(text).value()->texelAt({0, 4}, {16383, 16383}).value, red);
    }

    void readsItAsEditorsSaveIt()
    {
        const SpritePtr sprite = spriteOf({"rG."});
        const QByteArray text = textOf(*sprite);
        for (const QByteArray& variant :
             {QByteArray(text).replace("\n", "\r\n"), QByteArray("\xEF\xBB\xBF" + text),
              QByteArray("\n\n" + text + "\n\n"),
              QJsonDocument::fromJson(text).toJson(QJsonDocument::Compact)})
            QVERIFY(sameContent(*reopened(variant).value(), *sprite));
    }

    void namesWhatIsWrong_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("message");
        const auto add = [](const char* from, const char* to, const char* message) {
            QTest::newRow(to) << QByteArray(from) << QByteArray(to) << QString(message);
        };
        add(R"("format": 1)", R"("format": 9999)", "format version 9999");
        add(R"("kind": "sprite")", R"("kind": "scene")", "not a “sprite”");
        add(R"("kind")", R"("sort")", "not a Tabard file");
        add(R"("width": 3)", R"("width": 70000)", "limit of 65535");
        add(R"("width": 3)", R"("width": 1e999)", "too large");
        add(R"("rule": "ramp")", R"("rule": "plaid")", "“plaid” is not a known value");
        add(R"("frame": 0)", R"("frame": 1)", "layers[0].cels[0].frame");
        add(R"("ms": 100)", R"("ms": "100")", "frames[0].ms");
        add(R"("art": "iVBOR)", R"("art": "iVB*R)", "base64");
        add(R"("tags")", R"("togs")", "“tags” is missing");
        add(R"("mode")", "<<<<<<< HEAD", "line 6");
    }

    void namesWhatIsWrong()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, message);
        QVERIFY_ERROR(reopened(textOf(*spriteOf({"rG."}, ColourMode::Indexed)).replace(from, to)), message);
    }

    void aFileCutAnywhereIsRefused()
    {
        const QByteArray text = textOf(*spriteOf({"rG."})).trimmed();
        for (qsizetype length = 1; length < text.size(); ++length)
            QVERIFY_ERROR(reopened(text.first(length)), "cut short");
    }

    void contentsPastTheLimitAreRefusedBeforeDecoding()
    {
        QByteArray text = textOf(*spriteOf({"r"}));
        text.replace(R"("width": 1)", R"("width": 16384)").replace(R"("height": 1)", R"("height": 16384)");
        const QByteArray layer = text.sliced(text.indexOf('{', text.indexOf("\"layers\"")));
        text.replace(R"("layers": [)", "\"layers\": [" + layer.first(layer.lastIndexOf(']')) + ",");
        QVERIFY_ERROR(reopened(text), "2 GiB");
    }

    void aCacheChangesNoByteAndKeepsOnlyTheLastSave()
    {
        SaveCache cache;
        QVERIFY(holds([&](Dice& dice) -> std::string {
            const SpritePtr first = randomSprite(dice);
            const SpritePtr second = edited(first, [](Draft& draft) {
                draft.cel({}).update({0, 0, 1, 1}, [](Texel, Point) { return Texel{}; });
            });
            for (const SpritePtr& sprite : {first, second, first})
                if (encodeSprite(*sprite, &cache).value() != encodeSprite(*sprite).value())
                    return "the bytes differ";
            return std::ssize(cache.cels) <= std::ptrdiff_t{first->frameCount()} * first->layerCount()
                       ? ""
                       : "old cels are kept";
        }));
    }
};

TABARD_SUITE(SpriteFileTest)

} // namespace tabard::test

#include "sprite_file_test.moc"
