#include "widgets/files/raw_dialog.h"

#include "core/model/limits.h"
#include "widgets/controls/parts.h"
#include "widgets/controls/picture_view.h"
#include "widgets/workspace/bridge.h"
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace tabard {

RawDialog::RawDialog(Jobs& jobs, const Path& file, Bytes bytes, QWidget* parent)
    : QDialog(parent), bytes_(std::make_shared<const Bytes>(std::move(bytes))), job_(jobs, this),
      view_(described(new PictureView, "raw.view", tr("A slanted picture has the wrong width or pitch"))),
      footer_(this, tr("Next"))
{
    setWindowTitle(tr("Open %1").arg(displayed(file.filename())));
    auto* form = new QFormLayout;
    const auto addNumber = [&](const char* id, const QString& label, int& value, int least, int most,
                               const QString& atLeast) {
        QSpinBox* field = numberField(id, label, least, most);
        field->setValue(value);
        field->setSpecialValueText(atLeast);
        form->addRow(label, field);
        connect(field, &QSpinBox::valueChanged, this, [this, &value](int typed) {
            value = typed;
            refresh();
        });
    };
    addNumber("raw.width", tr("Width"), layout_.size.width, 1, limits::side, {});
    addNumber("raw.height", tr("Height"), layout_.size.height, 0, limits::side, tr("All rows"));
    addNumber("raw.pitch", tr("Pitch, in bytes"), layout_.pitch, 0, INT_MAX, tr("No padding"));
    addNumber("raw.skip", tr("Bytes to skip"), layout_.skip, 0, INT_MAX, {});
    auto* format =
        described(new QComboBox, "raw.format", tr("Pixel format: the channels from the top bit down"));
    for (const NamedFormat& named : displayFormats)
        format->addItem(toQt(named.name));
    format->setCurrentText(toQt(nameOf(layout_.format)));
    form->addRow(tr("Pixel format"), format);
    auto* order = described(new QCheckBox(tr("High byte first")), "raw.bigEndian",
                            tr("Big-endian, as many small screens want it"));
    form->addRow({}, order);

    QBoxLayout* body = row({view_, form});
    body->setStretch(0, 1);
    setLayout(column({body, footer_.layout}, dialogMargin));
    resize(QSize(900, 520).boundedTo(parent->size()));
    connect(format, &QComboBox::activated, this, [this](int index) {
        layout_.format = displayFormats.at(index).format;
        refresh();
    });
    connect(order, &QCheckBox::toggled, this, [this](bool on) {
        layout_.bigEndian = on;
        refresh();
    });
    connect(footer_.confirm, &QPushButton::clicked, this, [this] {
        confirmed_ = true;
        refresh();
    });
    refresh();
}

void RawDialog::refresh()
{
    using Shown = std::pair<PicturePtr, QImage>;
    const auto work = [bytes = bytes_, layout = layout_] {
        return withinMemory([&] {
            return decodeRaw(*bytes, layout).map([](Picture picture) {
                const QImage image = toImage(picture.view());
                return Shown{std::make_shared<const Picture>(std::move(picture)), image};
            });
        });
    };
    job_.request(work, [this](const Result<Shown>& shown) {
        if (job_.running())
            return;
        footer_.confirm->setEnabled(shown.has_value());
        footer_.problem->setText(shown ? QString() : translated(shown.error()));
        view_->setPicture(shown ? shown->second : QImage());
        if (std::exchange(confirmed_, false) && shown && isVisible()) {
            accept();
            emit decoded(shown->first, layout_);
        }
    });
}

} // namespace tabard
