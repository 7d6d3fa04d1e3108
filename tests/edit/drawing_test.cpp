#include "core/edit/canvas_operations.h"
#include "core/edit/colour_mode.h"
#include "core/edit/colour_operations.h"
#include "core/edit/frame_operations.h"
#include "core/edit/mask_operations.h"
#include "core/edit/palette_operations.h"
#include "core/io/sprite_file.h"
#include "core/model/history.h"
#include "core/render/blend.h"
#include "core/render/cycling.h"
#include "tests/support/gestures.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

namespace tabard::test {
namespace {

std::string drawn(std::initializer_list<std::string_view> rows, const ToolSettings& settings,
                  const std::vector<Point>& path, Pointer keys = {})
{
    const std::string rgba = lettersOf(*afterGesture(spriteOf(rows), settings, path, keys));
    const std::string indexed =
        lettersOf(*afterGesture(spriteOf(rows, ColourMode::Indexed), settings, path, keys));
    return rgba == indexed ? rgba : rgba + " but indexed " + indexed;
}

std::string namesOf(const Sprite& sprite)
{
    std::string names;
    for (const auto& layer : sprite.layers)
        names += layer->name + std::to_string(layer->depth);
    return names;
}

/// Any edit that moves, copies or removes texels, or renumbers their colours, but paints none red.
Operation randomEdit(Dice& dice, const SpritePtr& sprite)
{
    const auto anyPlace = [&] {
        return CelPlace{dice.between(0, sprite->layerCount() - 1), dice.between(0, sprite->frameCount() - 1)};
    };
    const CelPlace place = anyPlace();
    const CelRange range = CelRange::between(place, anyPlace());
    const auto method = dice.oneIn(2) ? Resampling::Nearest : Resampling::RotSprite;
    const Size size{dice.between(1, 80), dice.between(1, 30)};
    const Point a = dice.pointIn(sprite->size);
    const Point b = dice.pointIn(sprite->size) - Point{2, 2};
    const int number = dice.between(0, 359);
    const bool flag = dice.oneIn(2);
    const auto gesture = [=](Tool tool) {
        return [=](Draft& draft) {
            return checkPaintable(*sprite, place.layer).map([&] {
                draft = Draft(afterGesture(
                    sprite,
                    {.tool = tool, .brushSize = 3, .symmetry = {flag, false, !flag}, .resampling = method},
                    {a, b, a + b}, {.shift = number % 3 == 0, .control = flag, .reach = 2}, place));
            });
        };
    };
    const std::vector<Operation> edits{
        gesture(Tool::Eraser),
        gesture(Tool::Move),
        gesture(Tool::Move),
        gesture(Tool::Lasso),
        gesture(Tool::Wand),
        gesture(Tool::SelectEllipse),
        gesture(Tool::Marker),
        fallible<Draft>(invertSelection),
        fallible<Draft>(makeRgba),
        trimCanvas,
        fallible<Draft>([=](Draft& d) { select(d, {}); }),
        fallible<Draft>([=](Draft& d) {
            transformCels(d, range,
                          {flag, !flag, flag ? 1 : 1.5, static_cast<double>(number), b, {}, method});
        }),
        [=](Draft& d) {
            return checkPaintable(*sprite, place.layer).map([&] {
                paste(d, place, copyOf(*sprite, {range.layers.first, range.frames.last}, flag));
            });
        },
        [=](Draft& d) { return cropCanvas(d, Rect::at(b, size)); },
        [=](Draft& d) { return scaleCanvas(d, size, method); },
        [=](Draft& d) { return flipCanvas(d, flag); },
        [=](Draft& d) { return turnCanvas(d, number % 4); },
        [=](Draft& d) { return makeIndexed(d, {8, static_cast<Dithering>(number % 3)}); },
        fallible<Draft>([=](Draft& d) {
            sortEntries(d, {0, sprite->palette->size() - 1}, static_cast<PaletteOrder>(number % 3));
        }),
        fallible<Draft>([=](Draft& d) { moveEntries(d, {0, 1}, number % 5); }),
        [=](Draft& d) {
            return insertFrames(d, {place.frame, place.frame}, static_cast<NewFrame>(number % 3));
        },
        [=](Draft& d) { return removeFrames(d, range.frames); },
        fallible<Draft>([=](Draft& d) { moveFrames(d, range.frames, number % 5); }),
        fallible<Draft>([=](Draft& d) { reverseFrames(d, range.frames); }),
        [=](Draft& d) { return setTag(d, {}, {std::to_string(number), range.frames}); },
        [=](Draft& d) {
            return addLayer(d, place.layer, "new", flag ? LayerKind::Group : LayerKind::Art).map([](int) {});
        },
        [=](Draft& d) { return duplicateLayer(d, place.layer).map([](int) {}); },
        [=](Draft& d) { return removeLayer(d, place.layer); },
        [=](Draft& d) { return mergeLayer(d, place.layer); },
        fallible<Draft>([=](Draft& d) { moveLayer(d, place.layer, flag); }),
        fallible<Draft>([=](Draft& d) { return moveLayerTo(d, place.layer, range.layers.first); }),
        fallible<Draft>([=](Draft& d) { linkCels(d, range); }),
        fallible<Draft>([=](Draft& d) { unlinkCels(d, range); }),
        [=](Draft& d) { return moveCels(d, range, {number % 3 - 1, number / 3 % 3 - 1}, flag); },
    };
    return dice.pick(edits);
}

bool exactlyRedIsMasked(const Sprite& sprite)
{
    bool exact = true;
    sprite.forEachChunk([&](CelPlace, const Chunk& chunk, Rect) {
        for (std::size_t i = 0; i < chunk.count(); ++i)
            exact &= chunk[i].mark == (sprite.colourOf(chunk[i]) == red ? TeamMark::full(0) : TeamMark{});
    });
    return exact;
}

} // namespace

class DrawingTest : public QObject {
    Q_OBJECT
private slots:
    void aMirroredFillFloodsFromBothClicks()
    {
        QCOMPARE(drawn({"...b.bbb."}, {.tool = Tool::Fill, .symmetry = {.across = true}, .primary = red},
                       {{0, 0}}),
                 "rrrb.bbbr");
        QCOMPARE(drawn({".b."}, {.tool = Tool::Fill, .symmetry = {.wraps = true}, .primary = red}, {{5, -1}}),
                 ".br");
    }

    void everyCelOfARangeFloats()
    {
        Draft draft(spriteOf({"R..b....."}));
        const CelPtr cel = draft.current().cel({});
        draft.timeline().frames.resize(2);
        draft.layer(0).setCel(1, cel);
        select(draft, PixelSet(Rect{0, 0, 3, 1}));
        for (int step = 0; step < 6; ++step)
            transformCels(draft, CelRange::all(draft.current()), {.shift = {1, 0}});
        QCOMPARE(lettersOf(draft.current(), 0), "...b..R..");
        QCOMPARE(lettersOf(draft.current(), 1), "...b..R..");
    }

    void importedGreysGoWithTheirArt()
    {
        const SpritePtr sprite = edited(spriteOf({"rrr..."}), [](Draft& draft) {
            QVERIFY(addLayer(draft, 0, "greys", LayerKind::ClanGreys));
            draft.layer(1).setCel(0, spriteOf({".W...."})->cel({}));
        });
        QCOMPARE(lettersOf(*edited(sprite, [](Draft& d) { transformCels(d, {}, {.flipAcross = true}); })),
                 "...rWr");
        QCOMPARE(lettersOf(*afterGesture(sprite, {.tool = Tool::Move}, {{0, 0}, {2, 0}})), "..rWr.");
        QCOMPARE(lettersOf(*afterGesture(sprite, {.tool = Tool::Eraser}, {{1, 0}})), "r.r...");
        QVERIFY(copyOf(*sprite, {}, false).texels.at({1, 0}).mark.masked());
    }

    void whatFloatsIsCopiedWithoutWhatItCovers()
    {
        Draft draft(spriteOf({"bbb"}));
        paste(draft, {}, copyOf(*spriteOf({".R."}), {}, false));
        QVERIFY((copyOf(draft.current(), {}, false).colours() == std::vector<Rgba>{{}, red, {}}));
    }

    void aLockedLayerCanBeCopied()
    {
        Draft draft(spriteOf({"rb"}));
        draft.layer(0).locked = true;
        QVERIFY((copyOf(draft.current(), {}, false).colours() == std::vector<Rgba>{red, blue}));
    }

    void aReferenceLayerHasNoSayInThePalette()
    {
        Draft draft(spriteOf({"rg....."}));
        QVERIFY(addLayer(draft, 0, "photo", LayerKind::Reference));
        draft.layer(1).setCel(0, spriteOf({"bbwwkkk"})->cel({}));
        QVERIFY(makeIndexed(draft, {.colours = 3}));
        QCOMPARE(lettersOf(draft.current()), "rg.....");
    }

    void sortingKeepsCyclesAndMergingKeepsLinks()
    {
        Draft draft(spriteOf({"rgb"}, ColourMode::Indexed));
        const std::vector<ColourCycle> cycles{{1, 2}};
        draft.reshape([&](Sprite& sprite) { sprite.cycles = cycles; });
        sortEntries(draft, {0, 5}, PaletteOrder::Reversed);
        QVERIFY(draft.current().cycles == cycles && (*draft.current().palette)[1] == red);

        draft.timeline().frames.resize(2);
        linkCels(draft, CelRange::all(draft.current()));
        QVERIFY(addLayer(draft, 0, "empty", LayerKind::Art) && mergeLayer(draft, 1));
        QCOMPARE(draft.current().layers[0]->links.size(), 2U);
        QCOMPARE(lettersOf(draft.current(), 1), "rgb");
    }

    void randomEditsKeepTheMaskUndoAndSurviveSaving()
    {
        QVERIFY(holds([](Dice& dice) -> std::string {
            History history({.sprite = spriteOf({".RRgg..b", "RRbbwwR.", ".kRRkgR.", "b..RR..R"},
                                                dice.oneIn(2) ? ColourMode::Rgba : ColourMode::Indexed)});
            std::vector<Bytes> states{encodeSprite(*history.current().sprite).value()};
            for (int step = 0; step < 25; ++step) {
                const auto result =
                    perform(history.current().sprite, randomEdit(dice, history.current().sprite));
                if (!result || *result == history.current().sprite)
                    continue;
                history.commit({.sprite = *result}, Message::tr("Pencil"));
                states.push_back(encodeSprite(**result).value());
                const auto reopened = decodeSprite(states.back());
                if (!reopened || !sameContent(**reopened, **result) ||
                    encodeSprite(**reopened).value() != states.back())
                    return "saving changed it: " + errorOf(reopened).toStdString();
                if (!exactlyRedIsMasked(**result))
                    return "the mask came off the red pixels";
            }
            for (; !states.empty(); states.pop_back(), history.undo())
                if (encodeSprite(*history.current().sprite).value() != states.back())
                    return "undo did not restore a state";
            return {};
        }));
    }

    void shapesHaveCleanOutlines()
    {
        const auto blank = {std::string_view("....."), std::string_view("....."), std::string_view("....."),
                            std::string_view(".....")};
        QCOMPARE(drawn(blank, {.tool = Tool::Rectangle}, {{0, 0}, {1, 1}, {3, 2}}),
                 "kkkk./k..k./kkkk./.....");
        QCOMPARE(drawn(blank, {.tool = Tool::Rectangle, .filled = true}, {{1, 1}, {2, 1}},
                       {.shift = true, .control = true}),
                 "kkk../kkk../kkk../.....");
        QCOMPARE(drawn(blank, {.tool = Tool::Ellipse}, {{0, 0}, {4, 3}}), ".kkk./k...k/k...k/.kkk.");
        QCOMPARE(drawn(blank, {.tool = Tool::Line}, {{0, 0}, {4, 3}, {4, 0}}), "kkkkk/...../...../.....");
        QCOMPARE(drawn(blank, {.tool = Tool::Contour}, {{0, 0}, {3, 3}, {0, 3}}), "k..../kk.../kkk../kkkk.");
        QCOMPARE(drawn(blank, {.pixelPerfect = true}, {{0, 0}, {1, 0}, {1, 1}, {2, 1}, {2, 2}}),
                 "k..../.k.../..k../.....");
    }

    void inksChangeAPixelOnceAStroke()
    {
        const std::vector<Point> backAndForth{{0, 0}, {3, 0}, {0, 0}};
        QCOMPARE(drawn({".Rgb"}, {.ink = InkMode::LockAlpha}, backAndForth), ".Kkk");
        QCOMPARE(drawn({".Rgb"}, {.ink = InkMode::Shade, .entries = EntryRange{1, 3}}, backAndForth), ".Gbb");
        QCOMPARE(drawn({".Rgb"}, {.ink = InkMode::Shade, .entries = EntryRange{1, 3}}, backAndForth,
                       {.secondary = true}),
                 ".Rrg");
        QCOMPARE(afterGesture(spriteOf({"w..."}), {.ink = InkMode::Blend, .opacity = 51}, backAndForth)
                     ->texelAt({}, {})
                     .value,
                 Rgba::grey(204));
    }

    void strokesAreMirroredWrappedAndConfined()
    {
        QCOMPARE(drawn({"....", "...."}, {.symmetry = {true, true, false}}, {{0, 0}}), "k..k/k..k");
        QCOMPARE(drawn({"....", "...."}, {.symmetry = {.wraps = true}}, {{3, -1}, {4, -1}}), "..../k..k");
        const SpritePtr selected =
            afterGesture(spriteOf({"rrrr"}), {.tool = Tool::SelectRectangle}, {{1, 0}, {2, 0}});
        QCOMPARE(lettersOf(*afterGesture(selected, {}, {{0, 0}, {3, 0}})), "rkkr");
        QCOMPARE(lettersOf(*afterGesture(selected, {.tool = Tool::Fill}, {{1, 0}})), "rkkr");
    }

    void whatFloatsUncoversWhatItLayOverAndComesBackWhole()
    {
        SpritePtr sprite =
            afterGesture(spriteOf({"Rgbw"}), {.tool = Tool::SelectRectangle}, {{0, 0}, {1, 0}});
        const auto moveBy = [&](int x) {
            sprite = after(sprite, [x](Draft& draft) { transformCels(draft, {}, {.shift = {x, 0}}); });
            return lettersOf(*sprite);
        };
        QCOMPARE(moveBy(1), ".Rgw");
        QCOMPARE(moveBy(9), "..bw");
        QCOMPARE(moveBy(-10), "Rgbw");
    }

    void turningAndFlippingAreExact()
    {
        const SpritePtr sprite = spriteOf({"Rg.", "bwk"});
        QCOMPARE(lettersOf(*after(sprite, [](Draft& draft) { return turnCanvas(draft, 1); })), "bR/wg/k.");
        QCOMPARE(lettersOf(*after(sprite, [](Draft& draft) { return flipCanvas(draft, true); })), ".gR/kwb");
        QCOMPARE(lettersOf(*after(
                     sprite, [](Draft& draft) { return scaleCanvas(draft, {6, 2}, Resampling::Nearest); })),
                 "RRgg../bbwwkk");
        QCOMPARE(lettersOf(*after(sprite,
                                  [](Draft& draft) {
                                      transformCels(draft, {},
                                                    {.degrees = 180, .pivot = Position::middleOf({1, 0})});
                                  })),
                 ".gR/...");
        QCOMPARE(lettersOf(*after(spriteOf({"...", ".R."}), trimCanvas)), "R");
    }

    void rotSpriteSmoothsAStaircaseWithNoNewColours()
    {
        const SpritePtr stairs = spriteOf({"r...", "rr..", "rrr.", "rrrr"});
        const auto scaled = [&](Resampling method) {
            return lettersOf(*after(stairs, [=](Draft& draft) { return scaleCanvas(draft, {8, 8}, method); }))
                .substr(27, 17);
        };
        QCOMPARE(scaled(Resampling::Nearest), "rrrr..../rrrrrr..");
        QCOMPARE(scaled(Resampling::RotSprite), "rrrrr.../rrrrr...");
    }

    void markersFollowTheCanvas()
    {
        const SpritePtr marked = afterGesture(
            spriteOf({"r...", "...."}),
            {.tool = Tool::Marker, .markerKind = Marker::Kind::Box, .markerName = "hit"}, {{0, 0}, {1, 0}});
        const SpritePtr turned = after(marked, [](Draft& draft) { return turnCanvas(draft, 1); });
        QVERIFY((turned->timeline->frames[0].markers ==
                 std::vector<Marker>{{Marker::Kind::Box, "hit", {1, 0, 1, 2}}}));
    }

    void colourCommandsKeepTheMask()
    {
        for (const ColourMode mode : {ColourMode::Rgba, ColourMode::Indexed}) {
            const SpritePtr sprite = spriteOf({"...", ".R.", "..b"}, mode);
            QCOMPARE(lettersOf(*after(sprite, [](Draft& draft) { outlineCels(draft, {}, {Rgba::grey(0)}); })),
                     ".k./kRk/.kb");
            QCOMPARE(lettersOf(*after(sprite, [](Draft& draft) { replaceColour(draft, {}, red, green, 0); })),
                     ".../.G./..b");
            QCOMPARE(lettersOf(*after(sprite, [](Draft& draft) { shiftColours(draft, {}, {.hue = 120}); })),
                     ".../.G./..r");
            QVERIFY(after(sprite, [](Draft& draft) { shiftColours(draft, {}, {}); }) == sprite);
        }
    }

    void ditheringKeepsTheToneAndDoesNotCrawl()
    {
        for (const Dithering dithering : {Dithering::Ordered, Dithering::Diffusion}) {
            Draft draft(Sprite::blank({32, 32}, ColourMode::Rgba, "Art"));
            draft.palette() = Palette(std::array{Rgba::grey(0), Rgba::grey(255)});
            draft.timeline().frames.resize(2);
            for (int frame = 0; frame < 2; ++frame)
                draft.cel({0, frame}).update({0, 0, 32, 32}, [&](Texel, Point p) {
                    return Texel{Rgba::grey(frame == 1 && p.y < 4 ? 200 : 77), {}};
                });
            QVERIFY(makeIndexed(draft, {std::nullopt, dithering}));
            const std::string first = lettersOf(draft.current(), 0);
            QVERIFY(std::abs(std::ranges::count(first, 'w') - 1024 * 77 / 255) < 24);
            QCOMPARE(lettersOf(draft.current(), 1).substr(4 * 33), first.substr(4 * 33));
        }
    }

    void paletteCommandsKeepThePicture()
    {
        const SpritePtr sprite = spriteOf({".Rgbwk"}, ColourMode::Indexed);
        const SpritePtr sorted =
            after(sprite, [](Draft& draft) { sortEntries(draft, {0, 5}, PaletteOrder::Lightness); });
        QCOMPARE(lettersOf(*sorted), ".Rgbwk");
        QVERIFY(std::ranges::equal(sorted->palette->colours(),
                                   std::array{magenta, Rgba::grey(0), blue, red, green, Rgba::grey(255)}));
        QCOMPARE(lettersOf(*after(sprite, [](Draft& draft) { setTransparentIndex(draft, 2); })), ".R.bwk");
        QCOMPARE(lettersOf(*after(sprite, [](Draft& draft) { return removeEntries(draft, {3, 3}); })),
                 ".Rgkwk");
        QCOMPARE((*after(sprite, [](Draft& draft) { blendEntries(draft, {1, 3}); })->palette)[2],
                 Rgba::hex(0x7F0080));
        const SpritePtr cycling =
            after(sprite, [](Draft& draft) { setCycle(draft, {1, 3}, Milliseconds(50)); });
        QCOMPARE(lettersOf(*cycled(cycling, Milliseconds(60))), ".Brgwk");
        QVERIFY((usedEntries(*spriteOf({"rb"}, ColourMode::Indexed)) ==
                 std::vector{true, true, false, true, false, false}));
    }

    void layersStepThroughGroups()
    {
        Draft draft(spriteOf({"r"}));
        draft.layer(0).name = "a";
        QVERIFY(addLayer(draft, 0, "b", LayerKind::Art) && addLayer(draft, 1, "G", LayerKind::Group));
        const std::array steps{"a0b1G0", "a1b1G0", "b1a1G0", "b1G0a0"};
        int layer = 0;
        for (std::size_t step = 1; step < steps.size(); ++step) {
            layer = moveLayer(draft, layer, true);
            QCOMPARE(namesOf(draft.current()), steps[step]);
        }
        for (std::size_t step = steps.size() - 1; step-- > 0;) {
            layer = moveLayer(draft, layer, false);
            QCOMPARE(namesOf(draft.current()), steps[step]);
        }
    }

    void aShadowLayerLeavesTheMaskInForce()
    {
        const Texel shaded =
            blend({Rgba::grey(200), TeamMark::full(0)}, {Rgba::grey(128), {}}, BlendMode::Multiply);
        QVERIFY((shaded == Texel{Rgba::grey(100), TeamMark::full(0)}));
    }

    void movedFramesTakeAWholeTagWithThem()
    {
        Draft draft(spriteOf({"r"}));
        draft.timeline() = {std::vector<Frame>(5), {{"a", {0, 1}}, {"b", {2, 4}}}};
        moveFrames(draft, {0, 1}, 3);
        QVERIFY((draft.current().timeline->tags == std::vector<Tag>{{"a", {3, 4}}, {"b", {0, 2}}}));
        QCOMPARE(lettersOf(draft.current(), 3), "r");
    }
};

TABARD_SUITE(DrawingTest)

} // namespace tabard::test

#include "drawing_test.moc"
