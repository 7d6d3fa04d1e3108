#include "core/edit/map_operations.h"
#include "core/io/map_file.h"
#include "core/io/project_file.h"
#include "core/io/sprite_file.h"
#include "core/io/tiled_write.h"
#include "core/model/spelling.h"
#include "tests/bench/contest.h"
#include "tests/bench/documents.h"
#include "tests/support/dice.h"
#include "widgets/workspace/bridge.h"

#include <QCoreApplication>
#include <QDir>
#include <QImageReader>
#include <QProcess>
#include <QTemporaryDir>
#include <fmt/format.h>
#include <thread>

namespace tabard::bench {
namespace {

/// A folder that programs are run in.
class Workshop {
public:
    QString operator[](const QString& name) const { return folder_.filePath(name); }
    qint64 sizeOf(const QString& name) const { return QFileInfo((*this)[name]).size(); }

    void run(const QString& program, const QStringList& arguments) const
    {
        QProcess process;
        process.setWorkingDirectory(folder_.path());
        process.start(program, arguments);
        if (!process.waitForFinished(-1) || process.exitCode() != 0)
            qFatal("%s failed: %s", qPrintable(program), process.readAllStandardError().constData());
    }
    void tabard(const QString& arguments) const { run(commandLine(), arguments.split(' ')); }
    static QString commandLine() { return QCoreApplication::applicationDirPath() + "/tabard-cli"; }

    void save(const char* name, const Sprite& sprite) const
    {
        if (!saveSprite(toPath((*this)[name]), sprite))
            qFatal("%s was not written", name);
    }

private:
    QTemporaryDir folder_;
};
using WorkshopPtr = std::shared_ptr<const Workshop>;

/// Blending may round either way.
bool nearlySame(const QImage& a, const QImage& b)
{
    const QImage x = a.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const QImage y = b.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    return !x.isNull() && std::ranges::equal(std::span(x.constBits(), x.sizeInBytes()),
                                             std::span(y.constBits(), y.sizeInBytes()),
                                             [](int p, int q) { return std::abs(p - q) <= 2; });
}

/// Three layers of the sample's tiles, translucent shadows among them.
Contest renderingMap(int side)
{
    const WorkshopPtr shop = std::make_shared<Workshop>();
    const Path file = toPath((*shop)["map.tmx"]);
    QFile::copy(displayed(sample("village.png")), (*shop)["tiles.png"]);
    TileMap map = *newMap({.size = {side, side}}, false, "Ground").value();
    if (!addTileset(map, {.name = "tiles", .tile = {16, 16}},
                    {readMapPicture(toPath((*shop)["tiles.png"])).value()}))
        qFatal("The tileset was refused");
    map.layers.resize(3, map.layers[0]);
    test::Dice dice(3);
    for (int layer = 0; const int percent : {100, 40, 15}) {
        CellDraft cells;
        forEachPoint({side, side}, [&](Point p, std::size_t) {
            if (dice.between(1, 100) <= percent)
                cells.set(p, Cell::of(0, dice.between(0, layer == 0 ? 15 : 127)));
        });
        map.editLayer(layer++).cells = cells.freeze();
    }
    if (!writeFile(file, encodeTiledMap(map, file)))
        qFatal("The map was not written");
    const auto check = [shop](const auto& run, bool isOurs) {
        run();
        return isOurs || (shop->sizeOf("ours.png") <= shop->sizeOf("tiled.png") &&
                          nearlySame(QImage((*shop)["ours.png"]), QImage((*shop)["tiled.png"])));
    };
    return {1,
            [shop] { shop->tabard("render map.tmx -o ours.png"); },
            {{"tmxrasterizer",
              [shop] { shop->run("tmxrasterizer", {"--no-smoothing", "map.tmx", "tiled.png"}); }}},
            check};
}

/// From a sheet and its mask. In one process, ImageMagick multiplies the art by each colour through the mask.
Contest bakingTeams(int frames, int scale)
{
    const WorkshopPtr shop = std::make_shared<Workshop>();
    Sprite sprite = *longSoldier(frames, scale);
    TeamSetup setup = *sprite.teamSetup;
    setup.rule = Rule::Multiply;
    sprite.teamSetup = std::make_shared<const TeamSetup>(setup);
    shop->save("unit.tabard", sprite);
    const QString columns = QString::number(std::min(frames, 24));
    shop->tabard("convert unit.tabard --to mask --columns " + columns + " -o sheet.png");
    QStringList magick = QString("sheet.png -write mpr:art +delete sheet_mask.png -channel R -separate "
                                 "+channel -write mpr:mask +delete")
                             .split(' ');
    for (const Team& team : setup.teams)
        magick << QString("mpr:art -alpha off ( +clone -fill %1 -colorize 100 ) mpr:mask -compose Multiply "
                          "-composite "
                          "mpr:art -compose CopyOpacity -composite -write PNG32:magick_%2.png +delete")
                      .arg(toQt(colourText(team.paint(0).colour)), toQt(team.name))
                      .split(' ');
    magick << "null:" << "null:";
    const auto check = [shop, teams = setup.teams](const auto& run, bool isOurs) {
        run();
        return isOurs || std::ranges::all_of(teams, [&](const Team& team) {
                   const QString ending = "_" + toQt(team.name) + ".png";
                   return shop->sizeOf("ours" + ending) <= shop->sizeOf("magick" + ending) &&
                          nearlySame(QImage((*shop)["ours" + ending]), QImage((*shop)["magick" + ending]));
               });
    };
    return {1,
            [shop] {
                shop->tabard("convert sheet.png --from mask --mask sheet_mask.png --to teams -o ours.png");
            },
            {{"ImageMagick", [shop, magick] { shop->run("convert", magick); }}},
            check};
}

/// From a sheet.
Contest exportingGif(int frames, int scale)
{
    const WorkshopPtr shop = std::make_shared<Workshop>();
    const SpritePtr sprite = longSoldier(frames, scale);
    shop->save("unit.tabard", *sprite);
    shop->tabard("convert unit.tabard --team 0 --columns 6 -o sheet.png");
    const QString cell = QString("%1x%2").arg(sprite->size.width).arg(sprite->size.height);
    const auto check = [shop, frames](const auto& run, bool isOurs) {
        run();
        QImageReader ours((*shop)["ours.gif"]);
        QImageReader theirs((*shop)["magick.gif"]);
        bool same = isOurs || shop->sizeOf("ours.gif") <= shop->sizeOf("magick.gif");
        for (int frame = 0; frame < frames && !isOurs; ++frame)
            same = same && nearlySame(ours.read(), theirs.read());
        return same;
    };
    return {1,
            [shop, cell] { shop->tabard("convert sheet.png --cell " + cell + " -o ours.gif"); },
            {{"ImageMagick",
              [shop, cell] {
                  shop->run("convert", ("-delay 10 -dispose Background sheet.png +dither -colors 255 -crop " +
                                        cell + " +repage -loop 0 magick.gif")
                                           .split(' '));
              }}},
            check};
}

/// Each is the sample, to be exported in eight teams.
WorkshopPtr projectOf(int sprites)
{
    WorkshopPtr shop = std::make_shared<Workshop>();
    QDir().mkdir((*shop)["units"]);
    for (int n = 0; n < sprites; ++n)
        QFile::copy(displayed(sample("soldier.tabard")), (*shop)[QString("units/%1.tabard").arg(n)]);
    QFile list((*shop)["tabard.json"]);
    if (!list.open(QFile::WriteOnly) ||
        list.write(
            R"({"format": 1, "kind": "project", "exports": [{"source": "units/*.tabard", "output": "build/{name}.png", "to": "teams"}]})") <
            0)
        qFatal("The project was not written");
    return shop;
}

Contest building()
{
    constexpr int sprites = 500;
    const WorkshopPtr shop = projectOf(sprites);
    const auto check = [shop](const auto& run, bool) {
        run();
        return QDir((*shop)["build"]).entryList({"*.png"}).size() == qsizetype{8} * sprites;
    };
    const auto afresh = [shop](const QString& cores) {
        return [shop, cores] {
            static int round = 0;
            QDir().rename((*shop)["build"], (*shop)[QString("old%1").arg(++round)]);
            shop->run("taskset", {"-c", cores, Workshop::commandLine(), "build"});
        };
    };
    return {1,
            afresh(QString("0-%1").arg(std::thread::hardware_concurrency() - 1)),
            {{"one core", afresh("0")}},
            check};
}

Contest alone(const WorkshopPtr& shop, const QString& arguments)
{
    return {1,
            [=] { shop->tabard(arguments); },
            {},
            [](const auto& run, bool) {
                // A failure ends the program.
                run();
                return true;
            }};
}

} // namespace

std::vector<Case> processCases()
{
    std::vector<Case> cases;
    for (const int side : {80, 256})
        cases.push_back({fmt::format("process: map of {0}x{0} cells to PNG", side), {4}, [=] {
                             return renderingMap(side);
                         }});
    for (const auto& size : {std::pair{18, 1}, {240, 1}, {72, 4}}) {
        const std::string what = fmt::format("{0} frames of {1}x{1}", size.first, 48 * size.second);
        cases.push_back(
            {"process: eight teams of " + what, {10}, [=] { return bakingTeams(size.first, size.second); }});
        cases.push_back(
            {"process: GIF of " + what, {2}, [=] { return exportingGif(size.first, size.second); }});
    }
    cases.push_back({"process: build 500 sprites", {0.8 * std::thread::hardware_concurrency()}, building});
    cases.push_back({"process: build with nothing to do", Goal::under(50),
                     [] { return alone(projectOf(500), "build"); }});
    cases.push_back(
        {"process: info", Goal::under(10), [] { return alone(projectOf(1), "info units/0.tabard"); }});
    return cases;
}

} // namespace tabard::bench
