#include "widgets/shell/status_bar.h"

#include "core/model/spelling.h"
#include "core/render/flatten.h"
#include "widgets/canvas/canvas.h"
#include "widgets/controls/parts.h"
#include "widgets/controls/task_progress.h"
#include "widgets/workspace/bridge.h"
#include <QPainter>

namespace tabard {

namespace {

/// Against the right edge, with an ellipsis where there is no room.
class MessageLabel : public QLabel {
protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const QRect area = contentsRect();
        QPainter(this).drawText(area, Qt::AlignRight | Qt::AlignVCenter,
                                fontMetrics().elidedText(text(), Qt::ElideRight, area.width()));
    }
};

} // namespace

StatusBar::StatusBar(Editor& editor, const Canvas& canvas) : editor_(editor), canvas_(canvas)
{
    constexpr Milliseconds readingTime{8000};
    Workspace& workspace = editor.workspace;
    setSizeGripEnabled(false);
    QLabel* pixel = quietLabel();
    pixel->setObjectName("status.pixel");
    auto* message = new MessageLabel;
    message->setObjectName("status.message");
    message->setTextFormat(Qt::PlainText);
    message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QLabel* zoom = quietLabel();
    addPermanentWidget(pixel);
    addPermanentWidget(message, 1);
    addWaits(zoom);
    addPermanentWidget(zoom);

    auto* fading = new QTimer(this);
    fading->setSingleShot(true);
    connect(fading, &QTimer::timeout, message, &QLabel::clear);
    connect(&workspace, &Workspace::announced, this, [message, fading, readingTime](const QString& text) {
        message->setText(text);
        fading->start(readingTime);
    });

    connect(&workspace, &Workspace::historyChanged, message, [&workspace, message] {
        if (!workspace.busy() &&
            message->text() ==
                Workspace::tr("The last edit is still being made. Wait for it, or press Esc to cancel it."))
            message->clear();
    });

    const auto showPixel = [this, pixel] { setSteadyText(pixel, describePixel()); };
    connect(&canvas, &Canvas::hoverChanged, this, showPixel);
    connect(&workspace, &Workspace::historyChanged, this, showPixel);
    connect(&workspace, &Workspace::placeChanged, this, showPixel);
    const auto showZoom = [this, zoom] {
        zoom->setText(editor_.workspace.active() && !editor_.workspace.design()
                          ? tr("%1 %").arg(qRound(100 * canvas_.viewport().zoom()))
                          : QString());
    };
    connect(&canvas, &Canvas::zoomChanged, this, showZoom);
    connect(&workspace, &Workspace::activeChanged, this, showZoom);
}

void StatusBar::addWaits(QWidget* zoom)
{
    Waits& waits = editor_.workspace.waits();
    QLabel* label = quietLabel();
    label->setObjectName("status.wait");
    auto* progress = new TaskProgress;
    progress->setObjectName("status.progress");
    editor_.actions.add({"edit.stop", tr("Cancel Long Work"), nullptr, "Shift+Esc",
                         tr("Stops the edit, opening, saving or export that the status bar shows."),
                         ActionScope::Always},
                        [&waits] {
                            if (const Waits::Wait* wait = waits.newest())
                                waits.cancel(TaskPtr(wait->task));
                        });
    QAction* stop = editor_.actions["edit.stop"];
    auto* button = described(new QToolButton, "status.cancel", stop->toolTip());
    button->setText(tr("Cancel"));
    connect(button, &QToolButton::clicked, stop, &QAction::trigger);
    for (QWidget* part : std::initializer_list<QWidget*>{label, progress, button}) {
        addPermanentWidget(part);
        part->hide();
    }
    connect(progress, &TaskProgress::shown, label, &QWidget::setVisible);
    connect(progress, &TaskProgress::shown, zoom, &QWidget::setHidden);
    connect(progress, &TaskProgress::shown, button, &QWidget::setVisible);
    connect(&waits, &Waits::changed, this, [&waits, label, progress] {
        const Waits::Wait* wait = waits.newest();
        if (wait)
            label->setText(label->fontMetrics().elidedText(wait->label, Qt::ElideMiddle, 320));
        progress->watch(wait ? wait->task : nullptr);
    });
}

QString StatusBar::describePixel() const
{
    const SpritePtr sprite = editor_.workspace.sprite();
    if (!sprite)
        return {};
    if (const Scene* scene = editor_.workspace.active()->scene())
        return tr("%1×%2, items: %3")
            .arg(scene->screen.width)
            .arg(scene->screen.height)
            .arg(scene->items.size());
    if (editor_.workspace.design())
        return {};
    if (const MapPtr map = editor_.workspace.map())
        return describeCell(*map);
    const auto spot = canvas_.hovered();
    if (!spot)
        return tr("%1×%2, %3")
            .arg(sprite->size.width)
            .arg(sprite->size.height)
            .arg(sprite->indexed() ? tr("indexed") : tr("RGBA"));

    const Texel texel = flatten(*sprite, spot->frame, Rect::at(spot->pixel, {1, 1}))[0];
    const Rgba colour = sprite->colourOf(texel);
    QStringList parts{QString("%1, %2").arg(spot->pixel.x).arg(spot->pixel.y),
                      texel.clear() ? tr("clear") : toQt(colourText(colour))};
    if (sprite->indexed() && !texel.clear())
        parts << tr("index %1").arg(texel.index());
    if (const int percent = qRound(texel.mark.coverage * 100 / 255.0); texel.mark.masked())
        parts << (sprite->teamSetup->regions.size() > 1
                      ? tr("%1 %2 %").arg(toQt(sprite->teamSetup->region(texel.mark.region).name),
                                          QString::number(percent))
                      : tr("team %1 %").arg(percent));
    if (const PixelFormat& format = editor_.state.display().format; !format.indexed() && !texel.clear())
        parts << toQt(nameOf(format)) +
                     QString::asprintf(" 0x%0*X", 2 * format.bytesPerPixel(), format.pack(colour));
    if (const PixelSet* selected = sprite->selected())
        parts << tr("selection %1×%2").arg(selected->bounds().width).arg(selected->bounds().height);
    return parts.join("     ");
}

QString StatusBar::describeCell(const TileMap& map) const
{
    const auto pointer = canvas_.mapScene().hovered();
    if (!pointer)
        return map.infinite ? tr("Infinite map")
                            : tr("%1×%2 cells").arg(map.geometry.size.width).arg(map.geometry.size.height);
    const int layer = editor_.workspace.layer();
    const Point at = map.geometry.cellAt(pointer->position - map.lookOf(layer).offset);
    const Cell cell = map.layers[layer]->cells.at(at);
    const Tileset* tileset = map.tilesetOf(cell);
    return QString("%1, %2     ").arg(at.x).arg(at.y) +
           (cell.empty()
                ? QString()
                : tr("tile %1 of %2").arg(QString::number(cell.id()), tileset ? toQt(tileset->name) : "?"));
}

} // namespace tabard
