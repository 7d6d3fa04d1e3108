#include "widgets/files/export_form.h"

#include "core/model/spelling.h"
#include "widgets/controls/parts.h"
#include "widgets/files/palette_fields.h"
#include "widgets/preview/display_settings.h"
#include "widgets/workspace/bridge.h"
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace tabard {

ExportForm::ExportForm(Jobs& jobs, SpritePtr sprite, const ExportSettings& settings,
                       std::vector<NamedSprite> others, const Path& folder)
    : sprite_(std::move(sprite)), others_(std::move(others)), form_(new QFormLayout(this)),
      palette_(new PaletteFields(jobs, "export", folder))
{
    form_->setContentsMargins(panelMargin, 0, 0, 0);
    form_->setVerticalSpacing(controlGap);
    addContentRows(settings);
    addFileRows(settings);
    addLayoutRows(settings);
    connect(this, &ExportForm::changed, this, &ExportForm::showRows);
    showRows();
}

QComboBox* ExportForm::addChoice(const char* id, const QString& label, const QString& tip,
                                 const QStringList& items, int current)
{
    auto* box = described(new QComboBox, id, tip);
    box->addItems(items);
    box->setMaxVisibleItems(20);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(26);
    box->setCurrentIndex(current < box->count() ? current : 0);
    form_->addRow(label, box);
    connect(box, &QComboBox::activated, this, [this, box] {
        if (box == type_)
            emit typeChosen();
        emit changed();
    });
    return box;
}

QSpinBox* ExportForm::number(const char* id, const QString& tip, int least, int most, int value,
                             const QString& suffix) const
{
    QSpinBox* field = numberField(id, tip, least, most, suffix);
    field->setValue(value);
    connect(field, &QSpinBox::valueChanged, this, &ExportForm::changed);
    return field;
}

QCheckBox* ExportForm::flag(const char* id, const QString& text, const QString& tip, bool on) const
{
    auto* box = described(new QCheckBox(text), id, tip);
    box->setChecked(on);
    connect(box, &QCheckBox::toggled, this, &ExportForm::changed);
    return box;
}

void ExportForm::addContentRows(const ExportSettings& start)
{
    kind_ = addChoice("export.kind", tr("E&xport"), tr("Which pictures to write"),
                      {tr("One strip"), tr("One strip for each team"), tr("Sprite and grey mask"),
                       tr("Indexed sprite and team ramps"), "Wesnoth", "Widelands", "OpenRA",
                       tr("OpenTTD, 8 bits"), tr("OpenTTD, 32 bits with a mask"), "Stratagus",
                       tr("Any engine: mask, teams and shaders")},
                      static_cast<int>(start.kind));
    QStringList teams{tr("As drawn")};
    for (const Team& team : sprite_->teams())
        teams << toQt(team.name);
    team_ = addChoice("export.team", tr("&Team"), tr("The team whose colours the strip has"), teams,
                      start.team.value_or(-1) + 1);

    QStringList frames{tr("All frames")};
    int chosen = 0;
    for (const Tag& tag : sprite_->timeline->tags) {
        chosen = chosen == 0 && tag.frames == start.frames ? static_cast<int>(frames.size()) : chosen;
        frames << toQt(tag.name);
    }
    frames_ = addChoice("export.frames", tr("&Frames"), tr("Every frame, or one animation"), frames, chosen);
    split_ = addChoice("export.split", tr("&Split"), tr("The tag's or layer's name is added to the files'"),
                       {tr("No"), tr("Files for each tag"), tr("Files for each layer")},
                       static_cast<int>(start.split));
}

void ExportForm::addFileRows(const ExportSettings& start)
{
    type_ =
        addChoice("export.type", tr("File t&ype"), tr("The kind of file"),
                  {"PNG", "BMP", "TGA", "PCX", "DDS", tr("Raw pixels"), tr("Animated GIF"),
                   tr("Animated PNG"), "Aseprite", tr("C array for Adafruit GFX"), tr("C array for TFT_eSPI"),
                   tr("LVGL 9 binary"), tr("LVGL 9 C source"), tr("GBA tiles and palette")},
                  static_cast<int>(start.type));
    QStringList formats{tr("Full quality")};
    for (const NamedFormat& named : displayFormats)
        formats << tr("%1-bit %2").arg(named.format.bitsPerPixel()).arg(toQt(named.name));
    format_ = addChoice("export.format", tr("&Pixel format"),
                        tr("The depth and channel layout of the pixels"), formats, 0);
    showFormat(start.format);
    dithering_ = addChoice("export.dithering", tr("&Dithering"), tr("Dithering at 8 and 16 bits"),
                           DisplaySettings::ditheringNames(), static_cast<int>(start.dithering));
    form_->addRow(tr("Row alignment"),
                  alignment_ = number("export.alignment", tr("Each row is rounded up to a multiple of this"),
                                      1, limits::rowSlack, start.rows.alignment, tr(" bytes")));
    form_->addRow({}, bigEndian_ = flag("export.bigEndian", tr("High byte first"),
                                        tr("Big-endian, as many small screens want it"), start.bigEndian));
    form_->addRow(tr("Scale"),
                  scale_ = number("export.scale", tr("Whole-number zoom"), 1, 64, start.scale, "×"));

    palette_->set(start.teamIndices, start.palette, start.paletteFile);
    connect(palette_, &PaletteFields::changed, this, &ExportForm::changed);
    form_->addRow(tr("Team indices"), palette_);
    form_->addRow(tr("Clear index"),
                  clearIndex_ = number("export.clearIndex", tr("The palette entry of clear pixels"), -1,
                                       Palette::capacity - 1, start.clearIndex.value_or(-1)));
    clearIndex_->setSpecialValueText(tr("The usual one"));
}

void ExportForm::addLayoutRows(const ExportSettings& start)
{
    const AtlasSettings packing = start.atlas.value_or(AtlasSettings{});
    layout_ = addChoice("export.layout", tr("Grid or at&las"),
                        tr("An atlas is packed, and comes with a file that says where the frames are"),
                        {tr("Strip or grid"), tr("Atlas: Aseprite's JSON, hash"),
                         tr("Atlas: Aseprite's JSON, array"), tr("Atlas for Phaser"), tr("Atlas for PixiJS"),
                         tr("Atlas for Godot 4")},
                        start.atlas ? static_cast<int>(packing.flavour) + 1 : 0);
    form_->addRow(tr("Frames in a &row"),
                  columns_ = number("export.columns", tr("Fewer frames in a row make a sheet"), 0,
                                    limits::frames, start.columns));

    atlas_ = {
        flag("export.trim", tr("Trim"), tr("Cut off each frame's clear margins"), packing.trims),
        flag("export.merge", tr("Merge equals"), tr("Store equal frames once"), packing.mergesDuplicates),
        flag("export.dropEmpty", tr("Drop empty"), tr("Leave out frames with nothing in them"),
             packing.dropsEmpty),
        flag("export.powerOfTwo", tr("Power of two"), tr("Round each page's sides up"), packing.powerOfTwo),
        flag("export.others", tr("With the other open sprites"), tr("One atlas for every tab"),
             !start.others.empty()),
        number("export.padding", tr("Pixels between frames"), 0, AtlasSettings::widestGap, packing.padding),
        number("export.extrusion", tr("How far each frame's edge is repeated outwards"), 0,
               AtlasSettings::widestGap, packing.extrusion),
        number("export.page", tr("What does not fit goes on further pages"), 1, limits::side,
               packing.pageSide, tr(" px")),
        {}};
    atlas_.rows = {row({atlas_.padding, atlas_.extrusion}), row({atlas_.pageSide, atlas_.powerOfTwo}),
                   row({atlas_.trims, atlas_.merges, atlas_.dropsEmpty})};
    form_->addRow(tr("Gap, extrusion"), atlas_.rows[0]);
    form_->addRow(tr("Largest page"), atlas_.rows[1]);
    form_->addRow(atlas_.rows[2]);
    form_->addRow(atlas_.others);
}

void ExportForm::showRows()
{
    using enum PictureType;
    const ExportSettings chosen = settings();
    const PictureType type = chosen.type;
    const bool free = !hasFixedFormat(chosen.kind);
    const bool arduino = type == Adafruit || type == TftEspi;
    const bool lvgl = type == Lvgl || type == LvglSource;
    form_->setRowVisible(team_, chosen.kind == ExportKind::Strip && type != Aseprite);
    form_->setRowVisible(frames_, type != Aseprite && chosen.split != Split::Tags);
    form_->setRowVisible(split_, type != Aseprite);
    form_->setRowVisible(type_, free);
    form_->setRowVisible(format_, free && !settlesFormat(type) && !arduino);
    form_->setRowVisible(dithering_, free && (chosen.format ? chosen.format->bytesPerPixel() <= 2
                                                            : type == Gif || type == Gba || arduino || lvgl));
    form_->setRowVisible(alignment_, type == Raw || lvgl);
    form_->setRowVisible(bigEndian_, type == Raw);
    form_->setRowVisible(scale_, type != Aseprite);
    form_->setRowVisible(palette_, takesPalette(chosen.kind));
    form_->setRowVisible(clearIndex_, takesPalette(chosen.kind));
    form_->setRowVisible(layout_, fitsAtlas(chosen.kind) && isStill(type));
    form_->setRowVisible(columns_, chosen.kind != ExportKind::Wesnoth && !holdsFrames(type));
    for (QLayout* fields : atlas_.rows)
        form_->setRowVisible(fields, chosen.atlas.has_value());
    form_->setRowVisible(atlas_.others, chosen.atlas && chosen.kind == ExportKind::Strip && !others_.empty());
    columns_->setSpecialValueText(chosen.atlas                         ? tr("Packed")
                                  : !free && sprite_->sheetColumns > 0 ? tr("As imported")
                                                                       : tr("All"));
}

ExportSettings ExportForm::settings() const
{
    ExportSettings chosen{.kind = static_cast<ExportKind>(kind_->currentIndex())};
    chosen.type =
        hasFixedFormat(chosen.kind) ? PictureType::Png : static_cast<PictureType>(type_->currentIndex());
    if (chosen.type == PictureType::Aseprite)
        return {.type = chosen.type};

    if (format_->currentIndex() > 0 && !settlesFormat(chosen.type) && chosen.type != PictureType::Adafruit &&
        chosen.type != PictureType::TftEspi)
        chosen.format = displayFormats.at(format_->currentIndex() - 1).format;
    if (team_->currentIndex() > 0)
        chosen.team = team_->currentIndex() - 1;
    if (frames_->currentIndex() > 0)
        chosen.frames = sprite_->timeline->tags[frames_->currentIndex() - 1].frames;
    chosen.rows.alignment = alignment_->value();
    chosen.columns = columns_->value();
    chosen.scale = scale_->value();
    chosen.dithering = static_cast<Dithering>(dithering_->currentIndex());
    chosen.bigEndian = bigEndian_->isChecked();
    chosen.split = static_cast<Split>(split_->currentIndex());
    if (takesPalette(chosen.kind)) {
        chosen.palette = palette_->gamePalette();
        chosen.paletteFile = palette_->paletteFile();
        chosen.teamIndices = palette_->indices().value_or(std::nullopt);
        chosen.clearIndex = clearIndex_->value() >= 0 ? std::optional(clearIndex_->value()) : std::nullopt;
    }
    if (layout_->currentIndex() > 0 && fitsAtlas(chosen.kind) && isStill(chosen.type)) {
        chosen.atlas = {static_cast<AtlasFlavour>(layout_->currentIndex() - 1),
                        atlas_.trims->isChecked(),
                        atlas_.merges->isChecked(),
                        atlas_.dropsEmpty->isChecked(),
                        atlas_.powerOfTwo->isChecked(),
                        atlas_.padding->value(),
                        atlas_.extrusion->value(),
                        atlas_.pageSide->value()};
        chosen.others = atlas_.others->isChecked() && chosen.kind == ExportKind::Strip
                            ? others_
                            : std::vector<NamedSprite>();
    }
    return chosen;
}

Result<> ExportForm::check() const
{
    return takesPalette(settings().kind) ? palette_->indices().map([](const auto&) {}) : Result<>();
}

void ExportForm::chooseTypeOf(const Path& file)
{
    const auto named = pictureTypeOf(file);
    if (named && enumText(*named, pictureExtensions) != pictureExtensions.at(type_->currentIndex()))
        type_->setCurrentIndex(static_cast<int>(*named));
    showRows();
}

void ExportForm::showFormat(std::optional<PixelFormat> format)
{
    const auto* named = std::ranges::find(displayFormats, format,
                                          [](const NamedFormat& f) { return std::optional(f.format); });
    format_->setCurrentIndex(
        named == displayFormats.end() ? 0 : static_cast<int>(named - displayFormats.begin()) + 1);
}

} // namespace tabard
