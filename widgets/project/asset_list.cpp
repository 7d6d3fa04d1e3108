#include "widgets/project/asset_list.h"

#include "core/commands/design_commands.h"
#include "core/commands/map_commands.h"
#include "core/io/design_file.h"
#include "core/render/flatten.h"
#include "core/render/recolouring.h"
#include "widgets/controls/icons.h"
#include "widgets/workspace/bridge.h"

#include <QMimeData>
#include <QPainter>
#include <QUrl>

namespace tabard {
namespace {

struct Drawn {
    QImage picture;
    Size size;
    int frames = 0;
};

/// The first frame in the first team, without its margins.
Drawn drawThumbnail(const Sprite& sprite, int side)
{
    QImage square(side, side, QImage::Format_ARGB32_Premultiplied);
    square.fill(Qt::transparent);
    if (const Rect area = artBounds(sprite, {}); !area.empty()) {
        const TexelImage texels =
            flatten(sprite, 0, area, {.step = partsCovering(std::max(area.width, area.height), 4 * side)});
        QImage art = toImage(viewOf(
            Recolouring(sprite, sprite.teams().empty() ? TeamChoice() : 0).apply(texels), texels.size()));
        const int zoom = side / std::max(art.width(), art.height());
        art = zoom >= 1 ? art.scaled(art.size() * zoom)
                        : art.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        QPainter(&square).drawImage((side - art.width()) / 2, (side - art.height()) / 2, art);
    }
    return {square, sprite.size, sprite.frameCount()};
}

/// Its middle square.
Drawn drawThumbnail(const TileMap& map, int side)
{
    const Rect all = map.pixelBounds();
    const int step = std::max(std::min(all.width, all.height) / side, 1);
    QImage square(side, side, QImage::Format_ARGB32);
    square.fill(0);
    MapPainter({.step = step})
        .draw({square.bits(), {side, side}, square.bytesPerLine(), formats::argb8888}, map,
              {{(all.x + all.width / 2) / step - side / 2, (all.y + all.height / 2) / step - side / 2}});
    return {square, all.size(), 1};
}

} // namespace

AssetList::AssetList(Editor& editor, qreal pixelRatio, QObject* parent)
    : QAbstractListModel(parent), editor_(editor), pixelRatio_(pixelRatio)
{
    start_.setSingleShot(true);
    connect(&start_, &QTimer::timeout, this, &AssetList::drawNext);
    connect(&editor.project, &OpenProject::opened, this, [this] { thumbnails_.clear(); });
    connect(&editor.project, &OpenProject::changed, this, &AssetList::refresh);
}

void AssetList::refresh()
{
    const auto& assets = editor_.project.files().assets;
    const bool sameRows =
        std::ranges::equal(assets, assets_, [](const auto& a, const auto& b) { return a.first == b.first; });
    if (!sameRows)
        beginResetModel();
    project_ = editor_.project.current();
    assets_ = assets;
    wanted_.clear();
    if (!sameRows)
        endResetModel();
    else if (!assets_.empty())
        emit dataChanged(index(0), index(rowCount({}) - 1));
}

QVariant AssetList::data(const QModelIndex& index, int role) const
{
    const auto& [name, stamp] = assets_.at(index.row());
    const auto found = thumbnails_.find(name);
    const Thumbnail shown = found != thumbnails_.end() ? found->second : Thumbnail();
    switch (role) {
    case Qt::DisplayRole:
        return displayed(name.filename());
    case folderRole:
        return stamp == Stamp::Missing ? tr("Missing") : displayed(name.parent_path());
    case Qt::ToolTipRole:
        return asRichText(displayed(name) + "\n" + shown.summary);
    case Qt::DecorationRole:
        if (shown.stamp != stamp || shown.project.lock() != project_) {
            std::erase(wanted_, index.row());
            wanted_.push_back(index.row());
            start_.start();
        }
        return shown.icon.isNull() ? themedIcon("layer") : shown.icon;
    default:
        return {};
    }
}

QMimeData* AssetList::mimeData(const QModelIndexList& rows) const
{
    QList<QUrl> urls;
    for (const QModelIndex& each : rows)
        urls << QUrl::fromLocalFile(displayed(fileAt(each.row())));
    auto* dragged = new QMimeData;
    dragged->setUrls(urls);
    return dragged;
}

// One at a time, to leave the workers to edits.
void AssetList::drawNext()
{
    if (drawing_ || wanted_.empty())
        return;
    const int row = wanted_.back();
    wanted_.pop_back();
    drawing_ = true;
    const auto work = [project = project_, file = fileAt(row), side = qRound(thumbnailSide * pixelRatio_)] {
        return withinMemory([&] {
            if (isDesignFile(file))
                return loadDesign(file)
                    .and_then([](const LoadedDesign& loaded) {
                        return drawDesign(*loaded.design, loaded.assets, {});
                    })
                    .map([&](const Surface& picture) {
                        return Drawn{toImage(picture.view())
                                         .scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation),
                                     picture.size(), 1};
                    });
            if (isMapFile(file))
                return loadMap(file).map(
                    [&](const LoadedMap& loaded) { return drawThumbnail(*loaded.map, side); });
            return loadIn(project.get(), {{file}}).map([&](const ProjectSprite& loaded) {
                return drawThumbnail(*loaded.sprite, side);
            });
        });
    };
    editor_.workspace.jobs().run(
        this, work, [this, row, asset = assets_[row], project = project_](const Result<Drawn>& drawn) {
            drawing_ = false;
            Thumbnail& made = thumbnails_[asset.first] = {themedIcon("error"), {}, asset.second, project};
            if (drawn) {
                QPixmap picture = QPixmap::fromImage(drawn->picture);
                picture.setDevicePixelRatio(pixelRatio_);
                made.icon = picture;
                made.icon.addPixmap(picture, QIcon::Selected);
            }
            made.summary = drawn ? tr("%1×%2, frames: %3")
                                       .arg(drawn->size.width)
                                       .arg(drawn->size.height)
                                       .arg(drawn->frames)
                                 : translated(drawn.error().cause);
            if (row < rowCount({})) {
                if (assets_[row] == asset)
                    std::erase(wanted_, row);
                emit dataChanged(index(row), index(row));
            }
            drawNext();
        });
}

} // namespace tabard
