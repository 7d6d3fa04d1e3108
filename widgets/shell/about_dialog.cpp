#include "widgets/shell/about_dialog.h"

#include "core/commands/version.h"
#include "core/io/design_file.h"
#include "core/io/sprite_file.h"
#include "core/surface/instruction_set.h"
#include "widgets/controls/parts.h"
#include "widgets/workspace/bridge.h"

#include <QBitmap>
#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPainterPath>
#include <QPushButton>
#include <QResource>
#include <QWindow>

namespace tabard {
namespace {

Bytes resourceAt(const Path& file)
{
    const QByteArray bytes = QResource(displayed(file)).uncompressedData();
    return {bytes.begin(), bytes.end()};
}

} // namespace

AboutDialog::AboutDialog(Editor& editor)
    : QDialog(editor.window, Qt::Dialog | Qt::FramelessWindowHint), workspace_(editor.workspace),
      start_(workspace_.now()), plate_(new QWidget)
{
    const Path folder = ":/samples";
    const DesignPtr logo = decodeDesign(resourceAt(folder / "logo.tabard"), folder).value();
    Assets assets;
    for (const Path& file : filesOf(*logo))
        assets.files.emplace(file, decodeSprite(resourceAt(file)).value());
    const auto& scene = std::get<Scene>(*logo);
    player_.load(scene, std::make_shared<const Assets>(std::move(assets)));

    setWindowTitle(tr("About Tabard"));
    QLabel* name = headingLabel("Tabard " + toQt(version()));
    QLabel* text = quietLabel(
        tr("A sprite editor for team colours and old pixel formats.\nFree under the MIT licence.") +
        "\n\nQt " + qVersion() + ", " + toQt(libraryVersions()) + "\n" +
        tr("Vector instructions: %1").arg(toQt(instructionSets().front().name)));
    text->setObjectName("about.text");
    text->setWordWrap(true);
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    for (QLabel* label : {name, text})
        label->setAlignment(Qt::AlignCenter);
    auto* close = described(new QPushButton(tr("Close")), "about.close", tr("Close"));
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    plate_->setLayout(column({name, text, row({Stretch{}, close, Stretch{}})}, 2 * panelMargin));
    setLayout(column({plate_}));
    layout()->setContentsMargins(0, scene.screen.height - panelMargin, 0, 0);
    constexpr int plateWidth = 440;
    setFixedSize(plateWidth, layout()->totalHeightForWidth(plateWidth));
    layout()->activate();

    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &AboutDialog::showFrame);
    timer->start(std::chrono::floor<Milliseconds>(Ticks(1)));
    showFrame();
    // The crest stays inside the globe, so one shape serves every frame.
    QPainterPath plate;
    plate.addRoundedRect(plate_->geometry(), 12, 12);
    setMask(QRegion(QBitmap::fromImage(picture_.createAlphaMask())).translated(corner()) +
            QRegion(plate.toFillPolygon().toPolygon()));
}

void AboutDialog::showFrame()
{
    player_.runTo(std::chrono::floor<Ticks>(workspace_.now() - start_));
    if (player_.draw({}))
        picture_ = toImage(player_.display().backBuffer().view());
    update();
}

void AboutDialog::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().highlight(), 4));
    painter.drawRoundedRect(plate_->geometry(), 12, 12);
    painter.drawImage(corner(), picture_);
}

void AboutDialog::mousePressEvent(QMouseEvent* /*event*/)
{
    windowHandle()->startSystemMove();
}

} // namespace tabard
