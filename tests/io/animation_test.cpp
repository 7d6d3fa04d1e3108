#include "core/io/open_file.h"
#include "core/render/flatten.h"
#include "tests/support/scratch.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

#include <zlib.h>

namespace tabard::test {
namespace {

Bytes join(const std::vector<Bytes>& parts)
{
    Bytes all;
    for (const Bytes& part : parts)
        std::ranges::copy(part, std::back_inserter(all));
    return all;
}

/// Little-endian numbers of `length` bytes each.
Bytes fields(int length, const std::vector<std::int64_t>& values)
{
    Bytes bytes;
    for (const std::int64_t value : values)
        for (int i = 0; i < length; ++i)
            bytes.push_back(static_cast<std::uint8_t>(value >> 8 * i));
    return bytes;
}

/// Magenta, red, green and blue.
Bytes fourColours()
{
    return {255, 0, 255, 255, 0, 0, 0, 255, 0, 0, 0, 255};
}

struct GifFrame {
    Rect area;
    Bytes indices;
    int disposal = 1;
    int transparent = 0;
    int delay = 5;
    bool interlaced = false;
    Bytes palette;
};

/// With codes of 8 bits, and too few pixels for them to grow, each index is its own code.
Bytes gifOf(Size size, const std::vector<GifFrame>& frames)
{
    Bytes file =
        join({bytesOfText("GIF89a"), fields(2, {size.width, size.height}), {0x81, 0, 0}, fourColours()});
    for (const GifFrame& f : frames)
        file = join({file,
                     fields(1, {0x21, 0xF9, 4, f.disposal << 2 | (f.transparent >= 0 ? 1 : 0), f.delay, 0,
                                f.transparent, 0, 0x2C}),
                     fields(2, {f.area.x, f.area.y, f.area.width, f.area.height}),
                     fields(1, {(f.interlaced ? 0x40 : 0) | (f.palette.empty() ? 0 : 0x81)}),
                     f.palette,
                     fields(1, {7, std::ssize(f.indices) + 2, 128}),
                     f.indices,
                     {129, 0}});
    return join({file, {0x3B}});
}

Bytes disposingGif()
{
    return gifOf({3, 1}, {{{0, 0, 3, 1}, {1, 1, 0}},
                          {.area = {1, 0, 2, 1}, .indices = {2, 2}, .disposal = 3, .delay = 0},
                          {.area = {0, 0, 1, 1}, .indices = {3}, .disposal = 2, .delay = 25},
                          {{1, 0, 3, 1}, {0, 3, 2}}});
}

Bytes record(int type, const Bytes& body)
{
    return join({fields(4, {std::ssize(body) + 6}), fields(2, {type}), body});
}

Bytes named(std::string_view name)
{
    return join({fields(2, {std::ssize(name)}), bytesOfText(name)});
}

Bytes deflated(const Bytes& bytes)
{
    uLongf length = compressBound(bytes.size());
    Bytes packed(length);
    compress(packed.data(), &length, bytes.data(), bytes.size());
    packed.resize(length);
    return packed;
}

struct AseLayer {
    std::string_view name = "art";
    int flags = 3;
    int type = 0;
    int depth = 0;
    int blend = 0;
    int opacity = 255;
};

Bytes layerChunk(const AseLayer& l = {})
{
    return record(0x2004, join({fields(2, {l.flags, l.type, l.depth, 0, 0, l.blend, l.opacity, 0}),
                                named(l.name), Bytes(l.type == 2 ? 4 : 0)}));
}

struct AseCel {
    int layer = 0;
    int x = 0;
    int opacity = 255;
    int zIndex = 0;
};

Bytes celChunk(const AseCel& c, int type, const Bytes& body)
{
    return record(0x2005, join({fields(2, {c.layer, c.x, 0}), fields(1, {c.opacity}),
                                fields(2, {type, c.zIndex}), Bytes(5), body}));
}

/// One compressed row.
Bytes rowChunk(const AseCel& cel, int width, const Bytes& pixels)
{
    return celChunk(cel, 2, join({fields(2, {width, 1}), deflated(pixels)}));
}

Bytes paletteChunk()
{
    return record(0x0004, join({{1, 0, 0, 4}, fourColours()}));
}

/// Each frame is a list of chunks. Frame n lasts 40 + n ms.
Bytes asepriteOf(Size size, int bits, const std::vector<std::vector<Bytes>>& frames)
{
    Bytes body = fields(2, {std::ssize(frames), size.width, size.height, bits, 1});
    body.resize(122);
    int duration = 40;
    for (const std::vector<Bytes>& chunks : frames)
        body =
            join({body, record(0xF1FA,
                               join({fields(2, {std::ssize(chunks), duration++, 0, 0, 0}), join(chunks)}))});
    return record(0xA5E0, body);
}

Bytes layeredAseprite()
{
    const Bytes tags =
        record(0x2018, join({{1}, Bytes(9), fields(2, {0, 1}), {2, 3}, Bytes(11), named("walk")}));
    return asepriteOf(
        {3, 1}, 8,
        {{paletteChunk(), layerChunk({"body", 33, 1}), layerChunk({"arm", 3, 0, 1}),
          layerChunk({"hidden", 2}), layerChunk({"photo", 67}), tags, rowChunk({1, -1}, 3, {3, 1, 2}),
          rowChunk({2}, 1, {3}), celChunk({3, 2}, 0, {1, 0, 1, 0, 3})},
         {celChunk({1, -1}, 1, {0, 0})}});
}

Bytes tiledAseprite()
{
    constexpr std::int64_t flipX = 1U << 31;
    constexpr std::int64_t flipY = 1 << 30;
    constexpr std::int64_t flipDiagonal = 1 << 29;
    const Bytes tiles = deflated({0, 0, 0, 0, 1, 2, 3, 0});
    const Bytes set = join({fields(4, {0, 6, 2}), fields(2, {2, 2}), Bytes(16), named(""),
                            fields(4, {std::ssize(tiles)}), tiles});
    const Bytes map = join({fields(2, {5, 1, 32}), fields(4, {flipDiagonal - 1, flipX, flipY, flipDiagonal}),
                            Bytes(10), deflated(fields(4, {1, 1 | flipX, 1 | flipY, 1 | flipDiagonal, 9}))});
    return asepriteOf({10, 2}, 8,
                      {{paletteChunk(), record(0x2023, set), layerChunk({.type = 2}), celChunk({}, 3, map)}});
}

Imported importedFrom(const Bytes& file)
{
    return std::get<Imported>(decodeFile(file).value());
}

Rgba firstPixel(const Sprite& sprite)
{
    return sprite.colourOf(flatten(sprite, 0)[0]);
}

} // namespace

class AnimationTest : public QObject {
    Q_OBJECT

private slots:
    void aGifKeepsItsIndicesDisposalAndDelays()
    {
        const SpritePtr sprite = importedFrom(disposingGif()).sprite;
        QVERIFY(sprite->indexed() && sprite->transparentIndex == 0);
        QCOMPARE(sprite->frameCount(), 4);
        QCOMPARE(sprite->texelAt({0, 1}, {1, 0}).index(), 2);
        const std::array pictures{"rr.", "rgg", "br.", ".rb"};
        const std::array durations{50, 100, 250, 50};
        for (int frame = 0; frame < 4; ++frame) {
            QCOMPARE(lettersOf(*sprite, frame), pictures[frame]);
            QCOMPARE(sprite->timeline->frames[frame].duration.count, durations[frame]);
        }
    }

    void aGifWithSeveralPalettesIsRgba()
    {
        const GifFrame white{.area = {1, 0, 1, 1}, .indices = {1}, .palette = Bytes(12, 255)};
        const SpritePtr sprite = importedFrom(gifOf({3, 1}, {{{0, 0, 1, 1}, {1}}, white})).sprite;
        QVERIFY(!sprite->indexed());
        QCOMPARE(lettersOf(*sprite, 1), "rw.");
    }

    void oneFramesTransparentIndexMayBeAnothersColour()
    {
        const SpritePtr sprite =
            importedFrom(gifOf({2, 1}, {{{0, 0, 2, 1}, {1, 2}, 1, 2}, {{0, 0, 2, 1}, {1, 2}, 1, 1}})).sprite;
        QVERIFY(sprite->indexed());
        QCOMPARE(lettersOf(*sprite, 0), "r.");
        QCOMPARE(lettersOf(*sprite, 1), "rg");
    }

    void aGifOfOneFrameIsAPicture()
    {
        const Bytes file = gifOf(
            {1, 5},
            {{.area = {0, 0, 1, 5}, .indices = {1, 0, 3, 2, 1}, .transparent = -1, .interlaced = true}});
        const PicturePtr picture = std::get<PicturePtr>(decodeFile(file).value());
        QVERIFY(picture->format().indexed());
        QCOMPARE(coloursOf(picture->view()), (std::vector{red, green, blue, red, magenta}));
        QVERIFY(decodePicture(file));
        QVERIFY_ERROR(decodePicture(disposingGif()), "it is an animation");
    }

    void asepriteKeepsLayersLinksAndTags()
    {
        const auto [sprite, notes, companions, native, stamps] = importedFrom(layeredAseprite());
        QVERIFY(notes.empty() && sprite->indexed() && sprite->transparentIndex == 0);
        QCOMPARE(sprite->palette->size(), 4);
        QCOMPARE(sprite->layerCount(), 4);
        QVERIFY(sprite->layers[0]->style() == (LayerStyle{.name = "arm", .depth = 1}));
        QVERIFY(sprite->layers[1]->style() == (LayerStyle{"body", true, LayerKind::Group, 0, true, true}));
        QVERIFY(!sprite->layers[2]->visible && sprite->layers[3]->kind == LayerKind::Reference);
        QCOMPARE(sprite->texelAt({3, 0}, {2, 0}).index(), 3);
        QCOMPARE(lettersOf(*sprite, 0), "rg.");
        QVERIFY(sprite->cel({0, 0}) == sprite->cel({0, 1}));
        QCOMPARE(sprite->layers[0]->links.at(0), sprite->layers[0]->links.at(1));
        QCOMPARE(sprite->timeline->frames[1].duration.count, 41);
        QVERIFY(sprite->timeline->tags == (std::vector<Tag>{{"walk", {0, 1}, Direction::PingPong, 3}}));
    }

    void tilesAreDrawnWithTheirFlips()
    {
        QCOMPARE(lettersOf(*importedFrom(tiledAseprite()).sprite), "rggrb.rb../b..brgg...");
    }

    void aBackgroundShowsTheTransparentIndex()
    {
        const Bytes file =
            asepriteOf({1, 1}, 8, {{paletteChunk(), layerChunk({.flags = 11}), rowChunk({}, 1, {0})}});
        QCOMPARE(firstPixel(*importedFrom(file).sprite), magenta);
    }

    void celAndLayerOpacityMultiply()
    {
        const Bytes file = asepriteOf(
            {1, 1}, 16, {{layerChunk({.opacity = 128}), rowChunk({.opacity = 128}, 1, {90, 255})}});
        QCOMPARE(firstPixel(*importedFrom(file).sprite), (Rgba{90, 90, 90, 64}));
    }

    void anIndexedFileBecomesRgbaOnlyIfBlendingShows()
    {
        const auto multipliedAt = [](int x) {
            return importedFrom(asepriteOf({2, 1}, 8,
                                           {{paletteChunk(), layerChunk(), layerChunk({.blend = 1}),
                                             rowChunk({}, 1, {1}), rowChunk({1, x}, 1, {2})}}));
        };
        QVERIFY(multipliedAt(1).sprite->indexed() && multipliedAt(1).notes.empty());
        const auto [sprite, notes, companions, native, stamps] = multipliedAt(0);
        QVERIFY(!sprite->indexed() && notes.size() == 1);
        QCOMPARE(lettersOf(*sprite), "k.");
    }

    void aZIndexReordersOneFrame()
    {
        const auto [sprite, notes, companions, native, stamps] = importedFrom(asepriteOf(
            {1, 1}, 8,
            {{paletteChunk(), layerChunk(), layerChunk(), rowChunk({}, 1, {1}), rowChunk({1}, 1, {2})},
             {rowChunk({.zIndex = 1}, 1, {1}), rowChunk({1}, 1, {2})}}));
        QCOMPARE(lettersOf(*sprite, 0), "g");
        QCOMPARE(lettersOf(*sprite, 1), "r");
        QCOMPARE(notes.size(), 1U);
    }

    void limitsAndMissingPartsAreNamed()
    {
        QVERIFY_ERROR(decodeFile(gifOf({65535, 65535}, {})), "past the limit");
        QVERIFY_ERROR(decodeFile(asepriteOf({65535, 65535}, 32, {{}})), "past the limit");
        QVERIFY_ERROR(decodeFile(asepriteOf({1, 1}, 32, {{}})), "no layer");
        QVERIFY_ERROR(decodeFile(asepriteOf({1, 1}, 32, {{layerChunk({.type = 2})}})), "not in the file");
        QVERIFY_ERROR(decodeFile(asepriteOf({1, 1}, 32, {{layerChunk(), rowChunk({}, 2, {1})}})), "damaged");
    }

    void aFileCutAnywhereIsAnError()
    {
        for (const Bytes& file : {disposingGif(), layeredAseprite(), tiledAseprite()})
            for (auto end = file.begin(); end != file.end(); ++end)
                QVERIFY_ERROR(decodeFile(Bytes(file.begin(), end)),
                              end - file.begin() < 6 ? "it is not" : "cut short");
    }

    void aChangedByteGivesASpriteOrAnError()
    {
        for (const Bytes& file : {disposingGif(), layeredAseprite(), tiledAseprite()}) {
            for (std::size_t i = 0; i < file.size(); ++i) {
                for (const std::uint8_t value : Bytes{0, 1, 128, 255}) {
                    Bytes changed = file;
                    changed[i] = value;
                    const auto opened = decodeFile(changed);
                    if (const auto* imported = opened ? std::get_if<Imported>(&*opened) : nullptr)
                        QCOMPARE(flatten(*imported->sprite, 0).size(), imported->sprite->size);
                }
            }
        }
    }

    void theCommandLineImportsASpriteWhole()
    {
        const Scratch folder;
        QVERIFY(writeFile("a.ase", layeredAseprite()));
        QVERIFY_CLI("convert a.ase -o a.tabard");
        QCOMPARE(lettersOf(*std::get<SpritePtr>(openFile("a.tabard").value()), 1), "rg.");
        QVERIFY(cli("info a.ase --frames 3").err.contains("a sprite already"));
    }
};

TABARD_SUITE(AnimationTest)

} // namespace tabard::test

#include "animation_test.moc"
