#include "widgets/files/slicing_form.h"

#include "widgets/controls/parts.h"

#include <QFormLayout>

namespace tabard {

void SlicingForm::Pair::show(int across, int down) const
{
    const QSignalBlocker quietX(x);
    const QSignalBlocker quietY(y);
    x->setValue(across);
    y->setValue(down);
}

SlicingForm::SlicingForm(QFormLayout* form, Size sheet, QObject* parent)
    : QObject(parent), sheet_(sheet),
      counts_{numberField("import.columns", tr("Frames in a row"), 1, sheet.width),
              numberField("import.rows", tr("Rows of frames"), 1, sheet.height)},
      cell_{numberField("import.cellWidth", tr("Width of a frame"), 1, sheet.width),
            numberField("import.cellHeight", tr("Height of a frame"), 1, sheet.height)},
      offset_{numberField("import.offsetX", tr("Pixels to the left of the first frame"), 0, sheet.width - 1),
              numberField("import.offsetY", tr("Pixels above the first frame"), 0, sheet.height - 1)},
      spacing_{numberField("import.spacingX", tr("Pixels between columns"), 0, sheet.width),
               numberField("import.spacingY", tr("Pixels between rows"), 0, sheet.height)}
{
    const auto addRow = [&](const QString& label, Pair pair, const std::function<void()>& edited) {
        QBoxLayout* fields = row({});
        for (QSpinBox* field : {pair.x, pair.y}) {
            fields->addWidget(field, 1);
            connect(field, &QSpinBox::valueChanged, this, edited);
        }
        form->addRow(label, fields);
    };
    const auto gapEdited = [this] {
        slicing_.offset = {offset_.x->value(), offset_.y->value()};
        slicing_.spacing = {spacing_.x->value(), spacing_.y->value()};
        byCount_ ? readCounts() : readSizes();
    };
    addRow(tr("Columns, rows"), counts_, [this] {
        // Enter reports a field again, though it has not changed.
        if (slicing_.gridIn(sheet_) != Size{counts_.x->value(), counts_.y->value()})
            readCounts();
    });
    addRow(tr("Cell size"), cell_, [this] { readSizes(); });
    addRow(tr("Offset"), offset_, gapEdited);
    addRow(tr("Spacing"), spacing_, gapEdited);
}

void SlicingForm::setSlicing(const Slicing& slicing)
{
    slicing_ = slicing;
    cell_.show(slicing.cell.width, slicing.cell.height);
    offset_.show(slicing.offset.x, slicing.offset.y);
    spacing_.show(slicing.spacing.x, slicing.spacing.y);
    showCounts();
}

void SlicingForm::readCounts()
{
    byCount_ = true;
    slicing_ = slicing_.dividedInto({counts_.x->value(), counts_.y->value()}, sheet_);
    cell_.show(slicing_.cell.width, slicing_.cell.height);
    emit changed();
}

void SlicingForm::readSizes()
{
    slicing_.cell = {cell_.x->value(), cell_.y->value()};
    showCounts();
}

void SlicingForm::showCounts()
{
    byCount_ = false;
    const Size grid = slicing_.gridIn(sheet_);
    counts_.show(grid.width, grid.height);
    emit changed();
}

} // namespace tabard
