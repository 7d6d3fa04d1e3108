#include "widgets/preview/lab_pane.h"

#include "core/model/spelling.h"
#include "core/surface/convert.h"
#include "widgets/controls/parts.h"
#include "widgets/controls/picture_view.h"
#include "widgets/workspace/bridge.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFontDatabase>
#include <QLabel>
#include <QPainter>

namespace tabard {
namespace {

constexpr int paletteSide = 16;
constexpr auto paletteItem = static_cast<int>(displayFormats.size());
constexpr int offItem = paletteItem + 1;

QImage pictureOf(const Palette& palette)
{
    std::vector<Rgba> entries(Palette::capacity);
    std::ranges::copy(palette.colours(), entries.begin());
    return toImage(viewOf(entries, {paletteSide, paletteSide}));
}

/// The channels from the top bit down, as in "R 11001 G 011001 B 00110".
QString bitsOf(const PixelFormat& format, Pixel value)
{
    std::array channels{0, 1, 2, 3};
    std::ranges::sort(channels, {}, [&](int n) { return -format.channel(n).shift; });
    QStringList parts;
    for (const int n : channels)
        if (const Channel channel = format.channel(n); channel.bits > 0)
            parts << QString("%1\u00A0%2")
                         .arg(QChar("RGBA"[n]))
                         .arg((value & format.masks()[n]) >> channel.shift, channel.bits, 2, QChar('0'));
    return parts.join(' ');
}

} // namespace

LabPane::LabPane(Jobs& jobs, int number, std::optional<PixelFormat> format)
    : job_(jobs, this), choice_(new QComboBox), view_(new PictureView), caption_(noteLabel())
{
    const auto id = [number](const char* part) {
        return QByteArray("lab.") + part + QByteArray::number(number);
    };
    described(choice_, id("format").constData(), tr("What this pane shows"));
    described(caption_, id("caption").constData(), tr("The pixel under the pointer"));
    view_->setObjectName(id("view"));
    view_->setAccessibleName(tr("Emulated display"));
    for (const NamedFormat& named : displayFormats)
        choice_->addItem(toQt(named.name));
    choice_->addItems({tr("8-bit palette"), tr("Off")});
    choice_->setMaxVisibleItems(choice_->count());
    choice_->setCurrentIndex(format ? choice_->findText(toQt(nameOf(*format))) : paletteItem);

    view_->setMouseTracking(true);
    view_->setOverlay([this](QPainter& painter, const Viewport&) { paintMarks(painter); });
    caption_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    caption_->setAlignment(Qt::AlignTop);
    caption_->setFixedHeight(6 * caption_->fontMetrics().lineSpacing());
    QBoxLayout* all = column({choice_, view_, caption_, Stretch{}});
    all->setStretch(1, 1000);
    setLayout(all);
    connect(choice_, &QComboBox::activated, this, &LabPane::choiceChanged);
}

bool LabPane::showsPalette() const
{
    return choice_->currentIndex() == paletteItem;
}

Result<LabPane::Drawn> LabPane::work(Displays& displays, const LabScene& scene, bool palette)
{
    if (const auto done = displays.own.draw(scene.sprite, scene.mode, scene.frame, {scene.team}); !done)
        return fail(done);
    const SurfaceView back = displays.own.backBuffer().view();
    Drawn drawn{std::make_shared<const Surface>(converted(back, back.format, scene.mode.rows)),
                scene.mistakes};
    if (palette) {
        drawn.picture = pictureOf(*back.palette);
        drawn.summary = tr("%1 of 256 entries").arg(back.palette->size());
        return drawn;
    }

    const Reading reading(*drawn.buffer, scene.mistakes);
    Surface picture = reading.picture();
    const std::ptrdiff_t spare = back.pitch - RowLayout{}.pitch(back.size.width, back.format);
    drawn.summary = tr("pitch %1, padding %2").arg(back.pitch).arg(spare) + "\n" +
                    byteCount(drawn.buffer->bytes().size());
    if (reading.pitch() != back.pitch || reading.format() != back.format)
        drawn.summary +=
            "\n" + tr("read as %1, pitch %2").arg(toQt(nameOf(reading.format()))).arg(reading.pitch());
    if (scene.difference) {
        DisplayMode exact = scene.mode;
        exact.format = back.format.hasAlpha() ? formats::argb8888 : formats::xrgb8888;
        if (const auto done = displays.exact.draw(scene.sprite, exact, scene.frame, {scene.team}); !done)
            return fail(done);
        Difference difference = differenceOf(picture.view(), displays.exact.backBuffer().view());
        drawn.summary +=
            "\n" + tr("error: largest %1, mean %L2").arg(difference.largest).arg(difference.mean, 0, 'f', 2);
        picture = std::move(difference.picture);
    }
    drawn.picture =
        toImage(picture.view())
            .copy(0, 0, back.size.width + (scene.padding ? reading.paddingColumns() : 0), back.size.height);
    return drawn;
}

void LabPane::draw(const LabScene& scene)
{
    const bool on = choice_->currentIndex() != offItem;
    view_->setVisible(on);
    caption_->setVisible(on);
    setSizePolicy(on ? QSizePolicy::Ignored : QSizePolicy::Fixed, QSizePolicy::Preferred);
    if (!on)
        return;
    LabScene own = scene;
    own.mode.format = showsPalette() ? formats::index8 : displayFormats.at(choice_->currentIndex()).format;
    job_.request(
        [displays = displays_, own, palette = showsPalette()] {
            return withinMemory([&] { return work(*displays, own, palette); });
        },
        [this](const Result<Drawn>& drawn) {
            drawn_ = drawn.value_or(Drawn{});
            if (drawn)
                view_->setPicture(drawn_.picture);
            else
                view_->setMessage(translated(drawn.error()));
            probe(probed_);
        });
}

QString LabPane::describe(Point pixel) const
{
    const Surface& buffer = *drawn_.buffer;
    if (showsPalette()) {
        const int index = pixel.y * paletteSide + pixel.x;
        return buffer.palette() && index < buffer.palette()->size()
                   ? tr("index %1").arg(index) + "\n" + toQt(colourText((*buffer.palette())[index]))
                   : drawn_.summary;
    }
    const Reading reading(buffer, drawn_.mistakes);
    if (pixel.x >= buffer.size().width + reading.paddingColumns())
        return drawn_.summary;
    const Reading::Probe found = reading.probe(pixel);
    QStringList lines{tr("%1, %2 at byte %3").arg(pixel.x).arg(pixel.y).arg(found.offset)};
    if (pixel.x >= buffer.size().width)
        return lines[0] + "\n" + tr("padding");
    const QByteArray bytes(reinterpret_cast<const char*>(found.bytes.data()),
                           static_cast<qsizetype>(found.bytes.size()));
    lines << tr("bytes %1").arg(QString(bytes.toHex(' ').toUpper()))
          << QString::asprintf("0x%0*X = ", 2 * reading.format().bytesPerPixel(), found.value) +
                 toQt(colourText(found.colour))
          << (reading.format().indexed() ? tr("index %1").arg(found.value)
                                         : bitsOf(reading.format(), found.value));
    return lines.join('\n');
}

void LabPane::probe(std::optional<Point> pixel)
{
    probed_ = pixel;
    caption_->setText(pixel && drawn_.buffer ? describe(*pixel) : drawn_.summary);
    view_->update();
}

void LabPane::paintMarks(QPainter& painter) const
{
    const Viewport& viewport = view_->viewport();
    if (const Size size = drawn_.buffer ? drawn_.buffer->size() : Size{};
        !showsPalette() && drawn_.picture.width() > size.width) {
        const QRect padding =
            viewport.rectOf({size.width, 0, drawn_.picture.width() - size.width, size.height});
        painter.fillRect(padding, Qt::black);
        painter.fillRect(padding, QBrush(palette().color(QPalette::Highlight), Qt::BDiagPattern));
    }
    if (const auto pixel = probed_) {
        const QRect area = viewport.rectOf(Rect::at(*pixel, {1, 1})).adjusted(-1, -1, 0, 0);
        painter.setPen(Qt::black);
        painter.drawRect(area.adjusted(-1, -1, 1, 1));
        painter.setPen(Qt::white);
        painter.drawRect(area);
    }
}

} // namespace tabard
