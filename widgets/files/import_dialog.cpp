#include "widgets/files/import_dialog.h"

#include "core/io/convention_read.h"
#include "core/io/openra_sheet.h"
#include "core/io/sheet_export.h"
#include "core/io/sprite_finder.h"
#include "core/model/limits.h"
#include "core/model/spelling.h"
#include "widgets/controls/colour_button.h"
#include "widgets/controls/parts.h"
#include "widgets/controls/picture_view.h"
#include "widgets/files/palette_fields.h"
#include "widgets/files/prompts.h"
#include "widgets/files/slicing_form.h"
#include "widgets/workspace/bridge.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QPainter>

namespace tabard {
namespace {

QImage asImported(const Picture& picture, const ImportSettings& settings)
{
    SurfaceView view = picture.view();
    const std::optional<Rgba> key = keyIn(view, settings.key);
    const Palette palette =
        view.palette ? paletteInGame(picture, settings).value_or(*view.palette) : Palette();
    view.palette = &palette;
    QImage image = toImage(view).convertToFormat(QImage::Format_ARGB32);
    const std::span pixels(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / sizeof(QRgb));
    if (key)
        std::ranges::replace_if(pixels, [&](QRgb pixel) { return Rgba::hex(pixel) == key; }, QRgb{});
    return image;
}

} // namespace

SheetToImport SheetToImport::guessed(const Path& file, const PicturePtr& picture)
{
    const Convention convention = recogniseConvention(*picture, file);
    const std::optional<Rgba> key = mayBeKeyed(convention) ? guessKey(picture->view()) : std::nullopt;
    if (const auto described = readOpenRaSheet(picture); described && convention == Convention::OpenRa)
        return {file, picture, key, described->slicing, convention};
    return {file, picture, key, guessSlicing(picture->view(), key, convention), convention};
}

ImportDialog::ImportDialog(Jobs& jobs, SheetToImport sheet, QWidget* parent)
    : QDialog(parent), jobs_(jobs), sheet_(std::move(sheet)), keyJob_(jobs, this), importJob_(jobs, this),
      view_(described(new PictureView, "import.view",
                      tr("Click a colour to make it the key. The wheel zooms, and dragging pans"))),
      keyed_(described(new QCheckBox(tr("Colour &key")), "import.keyed", tr("Make one colour transparent"))),
      key_(described(new ColourButton, "import.key", tr("The colour that is transparent"))),
      skipEmpty_(described(new QCheckBox(tr("Skip &empty cells")), "import.skipEmpty",
                           tr("Cells with nothing in them do not become frames"))),
      tagRows_(described(new QCheckBox(tr("Each &row is an animation")), "import.tagRows",
                         tr("Each row becomes a tag, which plays by itself"))),
      duration_(numberField("import.duration", tr("How long each frame shows"), 1, limits::milliseconds,
                            tr(" ms"))),
      convention_(described(new QComboBox, "import.convention",
                            tr("How the files mark the parts that take the team's colour"))),
      maskButton_(
          described(new QPushButton(tr("Choose the Mask…")), "import.mask",
                    tr("A picture of the same size, if it is not the _mask or _pc file beside this one"))),
      paletteFields_(new PaletteFields(jobs, "import", sheet_.file.parent_path())), summary_(noteLabel()),
      footer_(this, tr("Open"))
{
    setWindowTitle(tr("Open %1").arg(displayed(sheet_.file.filename())));
    auto* side = new QWidget;
    side->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    auto* form = new QFormLayout(side);
    form->setContentsMargins(panelMargin, 0, 0, 0);

    auto* guess = described(new QPushButton(tr("&Guess Again")), "import.guess",
                            tr("Find the grid in the picture, with this colour key"));
    auto* whole = described(new QPushButton(tr("&One Frame")), "import.whole", tr("Do not cut the picture"));
    auto* find = described(new QPushButton(tr("&Find Sprites")), "import.find",
                           tr("For a sheet with no regular grid: lays its sprites out in one"));
    connect(find, &QPushButton::clicked, this, &ImportDialog::findSprites);
    form->addRow(headingLabel(tr("Frames")));
    slicing_ = new SlicingForm(form, sheet_.picture->size(), this);
    slicing_->setSlicing(sheet_.slicing);
    form->addRow(row({guess, whole}));
    form->addRow(find);
    form->addRow(skipEmpty_);
    form->addRow(tagRows_);
    form->addRow(tr("Duration"), duration_);
    addKeyRows(form);
    addTeamRows(form);
    skipEmpty_->setChecked(true);
    // These games wrap one animation over the rows.
    tagRows_->setChecked(sheet_.convention != Convention::Widelands &&
                         sheet_.convention != Convention::OpenRa);
    duration_->setValue(Duration{}.count);
    summary_->setObjectName("import.summary");
    for (QPushButton* button : {guess, whole, find, maskButton_})
        button->setAutoDefault(false);

    QLabel* hint = quietLabel(tr("Wheel zooms, drag pans"));
    hint->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    setLayout(column({row({column({view_, row({summary_, hint})}), side}), footer_.layout}, dialogMargin));
    resize(QSize(1000, 580).boundedTo(parent->size()));
    view_->setOverlay([this](QPainter& painter, const Viewport& viewport) { paintGrid(painter, viewport); });

    connect(slicing_, &SlicingForm::changed, this, &ImportDialog::refresh);
    connect(skipEmpty_, &QCheckBox::toggled, this, &ImportDialog::refresh);
    connect(tagRows_, &QCheckBox::toggled, this, &ImportDialog::refresh);
    connect(duration_, &QSpinBox::valueChanged, this, &ImportDialog::refresh);
    connect(whole, &QPushButton::clicked, this,
            [this] { slicing_->setSlicing({sheet_.picture->size(), {}, {}}); });
    connect(guess, &QPushButton::clicked, this, [this] {
        jobs_.run(
            this,
            [picture = sheet_.picture, chosen = settings()] {
                return guessSlicing(picture->view(), chosen.key, chosen.convention);
            },
            [this](const Slicing& slicing) { slicing_->setSlicing(slicing); });
    });
    footer_.watch(importJob_);
    connect(footer_.confirm, &QPushButton::clicked, this, [this] {
        confirmed_ = true;
        refresh();
    });
    showKey();
}

void ImportDialog::addKeyRows(QFormLayout* form)
{
    form->addRow(headingLabel(tr("Transparency")));
    form->addRow(row({keyed_, key_, quietLabel(tr("or click the picture")), Stretch{}}));
    keyed_->setChecked(sheet_.key.has_value());
    key_->setColour(sheet_.key.value_or(Sprite().colourKey));

    const auto useKey = [this](Rgba colour) {
        key_->setColour(colour);
        keyed_->setChecked(true);
        showKey();
    };
    key_->pickOnClick(useKey);
    connect(keyed_, &QCheckBox::clicked, this, &ImportDialog::showKey);
    connect(view_, &PictureView::pixelClicked, this, [this, useKey](Point pixel) {
        if (const Rgba colour = sheet_.picture->view().colourAt(pixel); colour.a != 0)
            useKey(colour.opaque());
    });
}

void ImportDialog::addTeamRows(QFormLayout* form)
{
    const QStringList names{
        tr("None yet: I will paint it"), tr("In a grey mask picture"),     tr("In palette indices"),
        tr("Wesnoth: magenta keys"),     tr("Widelands: a _pc picture"),   tr("OpenRA: palette indices"),
        tr("OpenTTD: company colours"),  tr("Stratagus: palette indices"), tr("In an engine's mask picture")};
    for (int number = 0; number < names.size(); ++number)
        if (const auto convention = static_cast<Convention>(number);
            sheet_.picture->palette() || !usesIndices(convention) || usesMaskFile(convention))
            convention_->addItem(names[number], number);
    convention_->setCurrentIndex(convention_->findData(static_cast<int>(sheet_.convention)));

    form->addRow(
        headingLabel(sheet_.convention == Convention::None ? tr("Team mask") : tr("Team mask: recognised")));
    form->addRow(convention_);
    form->addRow(column({maskButton_, paletteFields_}));
    showTeamFields();
    connect(convention_, &QComboBox::activated, this, &ImportDialog::showTeamFields);
    connect(convention_, &QComboBox::activated, this, &ImportDialog::showKey);
    connect(paletteFields_, &PaletteFields::changed, this, &ImportDialog::showKey);
    connect(maskButton_, &QPushButton::clicked, this, &ImportDialog::chooseMask);
}

void ImportDialog::showTeamFields()
{
    const Convention convention = settings().convention;
    const bool byIndices = usesIndices(convention) && sheet_.picture->palette();
    maskButton_->setVisible(usesMaskFile(convention) && !byIndices);
    paletteFields_->setVisible(byIndices);
}

void ImportDialog::findSprites()
{
    const ImportSettings chosen = settings();
    if (!maskButton_->isHidden()) {
        footer_.problem->setText(tr("That would part the art from its mask."));
        return;
    }
    jobs_.run(
        this,
        [picture = sheet_.picture, key = chosen.key] {
            return withinMemory([&] { return gatherSprites(*picture, key); });
        },
        [this, chosen](const Result<RegularSheet>& regular) {
            if (!regular)
                footer_.problem->setText(translated(regular.error()));
            else if (isVisible())
                emit rearranged(
                    {sheet_.file,
                     regular->picture,
                     chosen.key,
                     regular->slicing,
                     chosen.convention,
                     {.findSprites = true, .raw = sheet_.read.raw, .rawLayout = sheet_.read.rawLayout}});
        });
}

void ImportDialog::chooseMask()
{
    Prompts::chooseFiles(this, tr("Choose the Mask"), sheet_.file.parent_path(), tr("Pictures (*.png *.bmp)"),
                         [this](const std::vector<Path>& files) {
                             mask_ = files.front();
                             maskButton_->setText(withoutMnemonics(fontMetrics().elidedText(
                                 displayed(files.front().filename()), Qt::ElideMiddle, 220)));
                             refresh();
                         });
}

ImportSettings ImportDialog::settings() const
{
    const auto convention = static_cast<Convention>(convention_->currentData().toInt());
    return {.slicing = slicing_->slicing(),
            .key = keyed_->isChecked() ? std::optional(key_->colour()) : std::nullopt,
            .skipEmptyCells = skipEmpty_->isChecked(),
            .tagRows = tagRows_->isChecked(),
            .duration = {duration_->value()},
            .convention = convention,
            .teamIndices =
                paletteFields_->isHidden() ? std::nullopt : paletteFields_->indices().value_or(std::nullopt),
            .palette = paletteFields_->isHidden() ? std::nullopt : paletteFields_->gamePalette(),
            .translate = translateCore};
}

std::optional<Source> ImportDialog::source() const
{
    const ImportSettings chosen = settings();
    const Slicing& slicing = slicing_->slicing();
    Source source{{sheet_.file}, sheet_.read};
    ReadOptions& read = source.read;
    if (read.findSprites && (slicing != sheet_.slicing || chosen.key != sheet_.key ||
                             !chosen.skipEmptyCells || !maskButton_->isHidden()))
        return std::nullopt;
    // One frame is the whole picture, however that grows.
    if (!read.findSprites &&
        (slicing.cell != sheet_.picture->size() || chosen.convention == Convention::OpenRa)) {
        read.cell = slicing.cell;
        read.offset = slicing.offset != Point{} ? std::optional(slicing.offset) : std::nullopt;
        read.spacing = slicing.spacing != Point{} ? std::optional(slicing.spacing) : std::nullopt;
    }
    read.key = chosen.key;
    read.skipEmpty = chosen.skipEmptyCells;
    read.tagRows = chosen.tagRows;
    read.from = chosen.convention;
    read.mask = maskButton_->isHidden() ? std::nullopt : mask_;
    read.teamIndices = chosen.teamIndices;
    read.palette = chosen.palette ? paletteFields_->paletteFile() : std::nullopt;
    if (chosen.duration != Duration{})
        source.edits.duration = chosen.duration.count;
    return source;
}

void ImportDialog::showKey()
{
    keyJob_.request([picture = sheet_.picture, chosen = settings()] { return asImported(*picture, chosen); },
                    [this](const QImage& image) { view_->setPicture(image); });
    refresh();
}

// The summary comes from really importing, so it cannot disagree with the result.
void ImportDialog::refresh()
{
    view_->update();
    const auto work = [sheet = sheet_, mask = maskButton_->isHidden() ? std::nullopt : mask_,
                       chosen = settings(),
                       typed = paletteFields_->isHidden()
                                   ? Result<>()
                                   : paletteFields_->indices().map([](const auto&) {})] {
        return withinMemory([&] {
            return typed
                .and_then([&] { return withCompanions(sheet.picture, sheet.file, chosen.convention, mask); })
                .and_then([&](SheetFiles files) {
                    files.art.file.clear();
                    files.mask.file = pathText(pathFromText(files.mask.file).filename());
                    return importSheet(files, chosen);
                });
        });
    };
    importJob_.replace(work, [this](const Result<Imported>& result) {
        footer_.confirm->setEnabled(result.has_value());
        footer_.problem->setText(result ? QString() : translated(result.error()));
        if (!std::exchange(confirmed_, false) || !result) {
            summary_->setText(result ? summaryOf(*result) : QString());
        } else if (isVisible()) {
            accept();
            emit imported(*result, source());
        }
    });
}

QString ImportDialog::maskSummary(const Sprite& sprite)
{
    const TeamIndices indices = indicesOfRamps(sprite);
    if (!sprite.hasMask())
        return {};
    return (indices.empty() || sprite.teamSetup->regions[0].fitted
                ? tr("It has a team mask.")
                : tr("The team is indices %1.").arg(toQt(teamIndicesText(indices)))) +
           " ";
}

QString ImportDialog::summaryOf(const Imported& result)
{
    const Sprite& sprite = *result.sprite;
    return tr("%n frame(s) of %1×%2, %3.", nullptr, sprite.frameCount())
               .arg(sprite.size.width)
               .arg(sprite.size.height)
               .arg(sprite.indexed() ? tr("indexed") : tr("RGBA")) +
           " " + maskSummary(sprite) + translated(result.notes, ' ');
}

void ImportDialog::paintGrid(QPainter& painter, const Viewport& viewport) const
{
    const Slicing& slicing = slicing_->slicing();
    const Size size = sheet_.picture->size();
    const Size grid = slicing.gridIn(size);
    const QRect whole = viewport.rectOf(Rect::of(size));

    // Bands across and down, so that the cost follows columns plus rows rather than their product.
    QRegion columns;
    QRegion rows;
    for (int x = 0; x < grid.width; ++x)
        columns += viewport.rectOf({slicing.cellAt({x, 0}).x, 0, slicing.cell.width, size.height});
    for (int y = 0; y < grid.height; ++y)
        rows += viewport.rectOf({0, slicing.cellAt({0, y}).y, size.width, slicing.cell.height});
    const QColor leftOut(0, 0, 0, 150);
    for (const QRegion& gaps : {QRegion(whole) - columns, QRegion(whole) - rows})
        for (const QRect& gap : gaps)
            painter.fillRect(gap, leftOut);
    if (grid.empty())
        return;

    const QRect used =
        viewport.rectOf(slicing.cellAt({}).united(slicing.cellAt({grid.width - 1, grid.height - 1})));
    painter.setPen(palette().color(QPalette::Highlight));
    const auto outline = [&](QRect band) {
        painter.drawRect((band & used)
                             .adjusted(0, 0, band.right() == used.right() ? -1 : 0,
                                       band.bottom() == used.bottom() ? -1 : 0));
    };
    for (int x = 0; x < grid.width; ++x)
        outline(viewport.rectOf(slicing.cellAt({x, 0}).united(slicing.cellAt({x, grid.height - 1}))));
    for (int y = 0; y < grid.height; ++y)
        outline(viewport.rectOf(slicing.cellAt({0, y}).united(slicing.cellAt({grid.width - 1, y}))));
}

} // namespace tabard
