#include "widgets/teams/team_grid.h"

#include "core/render/flatten.h"
#include "widgets/workspace/bridge.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <cmath>

namespace tabard {
namespace {

constexpr int captionHeight = 19;
constexpr int cardGap = 4;
constexpr int narrowestCard = 60;
constexpr int lowestPicture = 36;

/// What a card needs beside its picture.
constexpr QSize cardTrim(2 * cardGap, 2 * cardGap + captionHeight);

struct CardLayout {
    QSize card;
    double zoom = 0;
};

/// The columns that show the art largest; among equals, those that leave no row short.
CardLayout fitCards(int count, QSize room, Size art, double pixelRatio)
{
    CardLayout best;
    int bestGaps = count;
    for (int columns = std::clamp(room.width() / narrowestCard, 1, count); columns >= 1; --columns) {
        const int rows = partsCovering(count, columns);
        const QSize card(
            std::max(room.width() / columns, narrowestCard),
            std::max(room.height() / rows, std::min(2 * art.height, lowestPicture) + cardTrim.height()));
        const QSizeF space = QSizeF(card - cardTrim) * pixelRatio;
        const double fit = std::min(space.width() / art.width, space.height() / art.height);
        const double zoom = fit >= 1 ? std::floor(fit) : fit;
        const int gaps = rows * columns - count;
        if (best.zoom == 0 || (rows * card.height() <= room.height() &&
                               std::pair(zoom, -gaps) > std::pair(best.zoom, -bestGaps))) {
            const int tallest = qRound(art.height * zoom / pixelRatio) + cardTrim.height() + 4 * cardGap;
            best = {card.boundedTo({card.width(), tallest}), zoom};
            bestGaps = gaps;
        }
    }
    return best;
}

class CardDelegate : public QStyledItemDelegate {
public:
    explicit CardDelegate(TeamGrid* grid) : QStyledItemDelegate(grid), grid_(grid) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return grid_->gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QPalette palette = grid_->window()->palette();
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const QRect card = option.rect.adjusted(cardGap / 2, cardGap / 2, -cardGap / 2, -cardGap / 2);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(selected ? QPen(palette.highlight(), grid_->hasFocus() ? 2 : 1.2) : QPen(Qt::NoPen));
        painter->setBrush(palette.mid());
        painter->drawRoundedRect(QRectF(card).adjusted(0.6, 0.6, -0.6, -0.6), 5, 5);

        const QImage picture = grid_->picture(index.row());
        const QSize spare =
            (card.size() - QSize(0, captionHeight) - picture.deviceIndependentSize().toSize()) / 2;
        painter->setRenderHint(QPainter::Antialiasing, false);
        painter->drawImage(card.topLeft() + QPoint(spare.width(), spare.height() + 1), picture);

        const QRect caption(card.left() + 2, card.bottom() - captionHeight, card.width() - 4, captionHeight);
        painter->setPen(palette.color(selected ? QPalette::Link : QPalette::WindowText));
        painter->drawText(
            caption, Qt::AlignCenter,
            option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, caption.width()));
        painter->restore();
    }

private:
    TeamGrid* grid_;
};

struct GridLook {
    int frame = 0;
    Rect area;
    double zoom = 1;
    double pixelRatio = 1;
    QImage ground;
    Vision vision = Vision::Full;
};

Result<QList<QImage>> drawTeams(const Sprite& sprite, const GridLook& scene)
{
    // Large art is sampled at twice the card's size, and smoothed down from there.
    const int step = std::max(static_cast<int>(0.5 / scene.zoom), 1);
    const TexelImage texels = flatten(sprite, scene.frame, scene.area, {step});
    std::vector<Rgba> ground(scene.ground.isNull() ? 0 : texels.count());
    forEachPoint(ground.empty() ? Size{} : texels.size(), [&](Point p, std::size_t i) {
        ground[i] = Rgba::hex(
            scene.ground.pixel(p.x * step % scene.ground.width(), p.y * step % scene.ground.height()));
    });

    QList<QImage> pictures;
    for (int team = 0; team < std::ssize(sprite.teams()); ++team) {
        std::vector<Rgba> colours = Recolouring(sprite, team).apply(texels);
        for (std::size_t i = 0; i < ground.size(); ++i)
            colours[i] = mix(ground[i], colours[i], colours[i].a);
        seeWith(scene.vision, colours);
        pictures << toImage(viewOf(colours, texels.size()))
                        .scaled((QSize(scene.area.width, scene.area.height) * scene.zoom).expandedTo({1, 1}),
                                Qt::IgnoreAspectRatio,
                                scene.zoom < 1 ? Qt::SmoothTransformation : Qt::FastTransformation);
        pictures.back().setDevicePixelRatio(scene.pixelRatio);
    }
    return pictures;
}

} // namespace

TeamGrid::TeamGrid(Editor& editor)
    : editor_(editor), job_(editor.workspace.liveJobs(), this), boundsJob_(editor.workspace.liveJobs(), this)
{
    setObjectName("teams.grid");
    setAccessibleName(tr("Teams"));
    setItemDelegate(new CardDelegate(this));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);

    Workspace& workspace = editor.workspace;
    connect(this, &TeamGrid::currentRowChanged, &workspace, &Workspace::selectTeam);
    connect(&workspace, &Workspace::teamSelected, this, &TeamGrid::listTeams);
    connect(&workspace, &Workspace::activeChanged, this, [this] {
        pictures_.clear();
        art_ = {};
    });
    connect(&workspace, &Workspace::historyChanged, this, &TeamGrid::findArt);
    connect(&workspace, &Workspace::placeChanged, this, &TeamGrid::findArt);
    connect(&workspace, &Workspace::spriteChanged, this, &TeamGrid::showChanges);
    connect(&editor.playback, &Playback::frameChanged, this, &TeamGrid::redraw);
    connect(&editor.state, &EditorState::viewChanged, this, &TeamGrid::redraw);
}

void TeamGrid::setGround(const QImage& ground)
{
    ground_ = ground;
    redraw();
}

void TeamGrid::showChanges(const SpriteDiff& changes)
{
    const auto shows = [this](const SpriteDiff::CelChange& change) {
        return change.place.frame == editor_.playback.frame();
    };
    // A stroke changes the sprite far more often than the cards are worth painting.
    constexpr Milliseconds duringAStroke{30};
    if (const DocumentPtr& document = editor_.workspace.active();
        document && document->shown != document->current())
        job_.pause(duringAStroke);
    if (changes.teams || changes.structure)
        listTeams();
    else if (changes.palette || std::ranges::any_of(changes.cels, shows))
        redraw();
}

void TeamGrid::listTeams()
{
    const SpritePtr sprite = editor_.workspace.sprite();
    if (!sprite)
        return;
    const QSignalBlocker quiet(this);
    const auto teams = static_cast<int>(sprite->teams().size());
    while (count() > teams)
        delete item(count() - 1);
    for (int team = 0; team < teams; ++team) {
        const QString name = toQt(sprite->teams()[team].name);
        if (team == count())
            addItem(name);
        item(team)->setText(name);
        item(team)->setToolTip(asRichText(name));
    }
    setCurrentRow(editor_.workspace.team().value_or(-1));
    arrange();
}

void TeamGrid::findArt()
{
    const SpritePtr sprite = editor_.workspace.sprite();
    if (!sprite)
        return;
    const FrameRange loop = sprite->timeline->loopAround(editor_.workspace.place().frame);
    boundsJob_.request([sprite, loop] { return artBounds(*sprite, loop); },
                       [this](Rect bounds) {
                           if (std::exchange(art_, bounds) != bounds)
                               arrange();
                       });
}

void TeamGrid::arrange()
{
    const SpritePtr sprite = editor_.workspace.sprite();
    if (!sprite || count() == 0)
        return;
    // A few strokes on an empty canvas must not fill the card.
    const Rect middle{sprite->size.width / 4, sprite->size.height / 4, partsCovering(sprite->size.width, 2),
                      partsCovering(sprite->size.height, 2)};
    const Rect art = art_.empty() ? sprite->bounds() : art_.united(middle).intersected(sprite->bounds());

    // The list keeps a scroll bar's width free whether it shows one or not.
    const QSize room = contentsRect().size() - QSize(verticalScrollBar()->sizeHint().width() + 1, 1);
    const CardLayout layout = fitCards(count(), room, art.size(), devicePixelRatioF());
    const QSizeF space = QSizeF(layout.card - cardTrim) * devicePixelRatioF() / layout.zoom;
    const Size spare{
        std::max(static_cast<int>(std::min(space.width(), 2.0 * sprite->size.width)) - art.width, 0),
        std::max(static_cast<int>(std::min(space.height(), 2.0 * sprite->size.height)) - art.height, 0)};
    shown_ = {art.x - spare.width / 2, art.y - spare.height / 2, art.width + spare.width,
              art.height + spare.height};
    zoom_ = layout.zoom;
    setGridSize(layout.card);
    redraw();
}

void TeamGrid::redraw()
{
    const SpritePtr sprite = editor_.playback.sprite();
    if (!sprite || !isVisible())
        return;
    job_.request(
        [sprite, scene = GridLook{editor_.playback.frame(), shown_, zoom_, devicePixelRatioF(), ground_,
                                  editor_.state.aids().vision}] {
            return withinMemory([&] { return drawTeams(*sprite, scene); });
        },
        [this](const Result<QList<QImage>>& pictures) {
            pictures_ = pictures.value_or(QList<QImage>());
            viewport()->update();
        });
}

void TeamGrid::resizeEvent(QResizeEvent* event)
{
    QListWidget::resizeEvent(event);
    arrange();
}

void TeamGrid::showEvent(QShowEvent* event)
{
    QListWidget::showEvent(event);
    arrange();
}

} // namespace tabard
