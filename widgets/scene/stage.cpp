#include "widgets/scene/stage.h"

#include "core/model/object_geometry.h"
#include "widgets/controls/arrow_keys.h"
#include "widgets/controls/parts.h"
#include "widgets/workspace/bridge.h"

#include <QDropEvent>
#include <QMimeData>
#include <QPainter>

namespace tabard {

Stage::Stage(Editor& editor) : editor_(editor), job_(editor.workspace.liveJobs(), this)
{
    setObjectName("stage");
    setAccessibleName(tr("Stage"));
    setFocusPolicy(Qt::StrongFocus);
    setAcceptDrops(true);
    setMouseTracking(true);
    setOverlay([this](QPainter& painter, const Viewport&) { paintMarks(painter); });
    Workspace& workspace = editor.workspace;
    connect(&workspace, &Workspace::designChanged, this, &Stage::redraw);
    connect(&editor.assets, &AssetStore::changed, this, &Stage::redraw);
    connect(&workspace, &Workspace::itemChosen, this, [this] { update(); });
    connect(&workspace, &Workspace::historyChanged, this, [this] { drag_.reset(); });
    connect(&workspace, &Workspace::activeChanged, this, [this] {
        drawn_ = {};
        setPicture({});
        setZoom(std::nullopt);
    });
    const auto zoom = [this](const char* id, const std::function<std::optional<double>(double)>& to) {
        editor_.actions.extend(id, Actions::designModes(), [this, to] { setZoom(to(viewport().zoom())); });
    };
    zoom("view.zoomIn", [](double now) { return std::min(now < 1 ? 2 * now : std::floor(now) + 1, 32.0); });
    zoom("view.zoomOut",
         [](double now) { return std::max(now <= 1 ? now / 2 : std::ceil(now) - 1, 1.0 / 16); });
    zoom("view.fit", [](double) { return std::nullopt; });
}

const Scene* Stage::scene() const
{
    return editor_.workspace.active() ? editor_.workspace.active()->scene() : nullptr;
}

void Stage::redraw()
{
    const DocumentPtr document = editor_.workspace.active();
    const AssetStore::Showing showing =
        editor_.workspace.design() ? editor_.assets.showing(document) : AssetStore::Showing();
    if (!showing.scene)
        return;
    const auto draw = [player = player_, showing] {
        return withinMemory([&] {
            const Scene& shown = *showing.scene;
            player->load(shown, showing.assets);
            player->restart();
            return player->draw({.stage = true}).map([&] {
                const SceneState& start = player->state();
                const std::vector<Window> windows = windowsOf(shown, start, stageOf(shown), true);
                const Rect camera =
                    windows[0].name.empty()
                        ? Rect::at(rounded(start.cornerOf(shown, shown.camera, shown.screen)), shown.screen)
                        : Rect{};

                return Drawn{toImage(player->display().backBuffer().view()), placesOf(player->cast(), start),
                             camera, windows};
            });
        });
    };
    job_.request(draw, [this, document](const Result<Drawn>& drawn) {
        if (document != editor_.workspace.active())
            return;
        drawn_ = drawn.value_or(Drawn());
        drawn ? setPicture(drawn->picture) : setMessage(translated(drawn.error()));
    });
}

Rect Stage::boundsOf(std::optional<int> item) const
{
    return item && scene() && scene()->items.size() == drawn_.places.size() ? drawn_.places[*item].bounds
                                                                            : Rect{};
}

std::optional<int> Stage::itemAt(Point pixel) const
{
    std::optional<int> best;
    std::size_t least = SIZE_MAX;
    for (int item = 0; item < std::ssize(drawn_.places) && scene()->items.size() == drawn_.places.size();
         ++item) {
        const ItemPlace& place = drawn_.places[item];
        for (const Rect area :
             place.members.empty() ? std::span(&place.bounds, 1) : std::span(place.members)) {
            if (area.contains(pixel) && area.size().area() <= least) {
                best = item;
                least = area.size().area();
            }
        }
    }
    // So that one chosen in the list can be dragged from under others, though not a whole background.
    const std::optional<int> chosen = editor_.workspace.active()->item;
    return chosen && boundsOf(chosen).contains(pixel) && boundsOf(chosen).size().area() / 4 <= least ? chosen
                                                                                                     : best;
}

QRect Stage::handle() const
{
    const std::optional<int> chosen = scene() ? editor_.workspace.active()->item : std::nullopt;
    if (!chosen || boundsOf(chosen).empty())
        return {};
    SceneItem item = scene()->items[*chosen];
    const int reach = qRound(4 * devicePixelRatioF());
    const QPoint corner = viewport().rectOf(boundsOf(chosen)).bottomRight();
    return extentOf(item) ? QRect(corner, corner).adjusted(-reach, -reach, reach, reach) : QRect();
}

void Stage::paintMarks(QPainter& painter) const
{
    if (!scene())
        return;
    const double unit = devicePixelRatioF();
    const auto outline = [&](Rect area, const QColor& colour, Qt::PenStyle style) {
        if (area.empty())
            return;
        for (const QPen& pen : {QPen(QColor(0, 0, 0, 150), 3 * unit), QPen(colour, unit, style)}) {
            painter.setPen(pen);
            painter.drawRect(viewport().rectOf(area).adjusted(0, 0, -1, -1));
        }
    };
    if (drawn_.camera != Rect::of(stageOf(*scene())))
        outline(drawn_.camera, Qt::white, Qt::DashLine);
    for (int number = 0; const SceneItem& item : scene()->items) {
        if (item.as<items::ClipArea>() || item.as<items::View>())
            outline(boundsOf(number), QColor(120, 225, 255), Qt::DashLine);
        ++number;
    }
    const std::optional<int> chosen = editor_.workspace.active()->item;
    const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
    outline(boundsOf(chosen), accent, Qt::SolidLine);
    painter.fillRect(handle(), accent);
    if (const auto* actor =
            chosen && !boundsOf(chosen).empty() ? scene()->items[*chosen].as<items::Actor>() : nullptr;
        chosen && actor && actor->behaviour == items::Actor::Behaviour::Patrol) {
        const Point start = scene()->items[*chosen].at + drawn_.places[*chosen].shift;
        const QPoint end = viewport().rectOf(Rect::at(start + actor->route, {1, 1})).center();
        painter.drawLine(viewport().rectOf(Rect::at(start, {1, 1})).center(), end);
        painter.drawEllipse(QPointF(end), 3 * unit, 3 * unit);
    }
    if (scene()->items.empty()) {
        QFont font = painter.font();
        font.setPointSizeF(font.pointSizeF() * unit);
        painter.setFont(font);
        painter.setPen(QColor(190, 190, 200));
        painter.drawText(viewport().rectOf(Rect::of(scene()->screen).grown(-12)),
                         Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Drag sprites, maps and textures here from the Project panel, or use the buttons "
                            "on the left."));
    }
}

void Stage::mousePressEvent(QMouseEvent* event)
{
    PictureView::mousePressEvent(event);
    if (!scene() || event->button() != Qt::LeftButton || !editor_.workspace.readyToEdit())
        return;
    const Point pixel = pixelAt(event->position());
    const bool resizes = handle().contains((event->position() * devicePixelRatioF()).toPoint());
    if (!resizes)
        editor_.workspace.chooseItem(itemAt(pixel));
    if (const auto item = editor_.workspace.active()->item)
        drag_ = {*item, pixel, resizes};
}

void Stage::mouseMoveEvent(QMouseEvent* event)
{
    // A dialog may have taken the release.
    if (drag_ && event->buttons() == Qt::NoButton)
        mouseReleaseEvent(event);
    if (!drag_) {
        setCursor(handle().contains((event->position() * devicePixelRatioF()).toPoint()) ? Qt::SizeFDiagCursor
                                                                                         : Qt::ArrowCursor);
        PictureView::mouseMoveEvent(event);
        return;
    }
    const Point by = pixelAt(event->position()) - drag_->from;
    const int grid = event->modifiers().testFlag(Qt::ControlModifier) ? 8 : 1;
    const auto snapped = [grid](int value) { return floorDivided(value + grid / 2, grid) * grid; };
    Design design = *editor_.workspace.active()->currentDesign();
    SceneItem& item = std::get<Scene>(design).items[drag_->item];
    if (by != Point{})
        giveArea(std::get<Scene>(design), item);
    if (Size* extent = drag_->resizes ? extentOf(item) : nullptr) {
        // A crowd's area grows about its middle.
        const int factor = item.as<items::Actor>() ? 2 : 1;
        *extent = {std::clamp(snapped(extent->width + factor * by.x), 1, limits::stage),
                   std::clamp(snapped(extent->height + factor * by.y), 1, limits::stage)};
    } else if (by != Point{}) {
        item.at = {snapped(item.at.x + by.x), snapped(item.at.y + by.y)};
    }
    editor_.workspace.preview(std::make_shared<const Design>(std::move(design)));
}

void Stage::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    if (const auto ended = std::exchange(drag_, std::nullopt))
        editor_.workspace.editDesign(ended->resizes ? Message::tr("Resize an Item")
                                                    : Message::tr("Move an Item"),
                                     [made = editor_.workspace.design()](Design& design) { design = *made; });
}

void Stage::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (scene() && editor_.workspace.active()->item)
        editor_.actions["item.open"]->trigger();
    else
        PictureView::mouseDoubleClickEvent(event);
}

void Stage::keyPressEvent(QKeyEvent* event)
{
    const int step = event->modifiers().testFlag(Qt::ShiftModifier) ? 8 : 1;
    const Point way = arrowOf(*event);
    const Point by{step * way.x, step * way.y};
    const std::optional<int> chosen = scene() ? editor_.workspace.active()->item : std::nullopt;
    if (event->key() == Qt::Key_Escape) {
        drag_ || editor_.workspace.busy() ? editor_.workspace.cancel()
                                          : editor_.workspace.chooseItem(std::nullopt);
    } else if (chosen && by != Point{}) {
        editor_.workspace.editDesign(Message::tr("Move an Item"), [by, number = *chosen](Design& design) {
            SceneItem& item = std::get<Scene>(design).items[number];
            giveArea(std::get<Scene>(design), item);
            item.at = item.at + by;
        });
    } else {
        PictureView::keyPressEvent(event);
    }
}

void Stage::dragEnterEvent(QDragEnterEvent* event)
{
    if (scene() && !localFiles(*event->mimeData()).empty())
        event->acceptProposedAction();
}

void Stage::dropEvent(QDropEvent* event)
{
    // A file manager may take an accepted move as leave to delete the original.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    const Point pixel = pixelAt(event->position());
    Point at = pixel;
    for (const Window& window : drawn_.windows)
        at = window.area.contains(pixel) ? pixel - window.shiftOf({}) : at;
    setFocus();
    emit filesDropped(localFiles(*event->mimeData()), at);
}

} // namespace tabard
