#include "widgets/files/export_dialog.h"

#include "core/model/games.h"
#include "core/model/spelling.h"
#include "widgets/controls/parts.h"
#include "widgets/controls/picture_view.h"
#include "widgets/files/export_preview.h"
#include "widgets/files/palette_fields.h"
#include "widgets/files/prompts.h"
#include "widgets/preview/display_settings.h"
#include "widgets/workspace/bridge.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

namespace tabard {
namespace {

/// The game whose rule the sprite has, or else baked teams.
ExportKind usualExport(const Sprite& sprite)
{
    const Rule rule = sprite.teamSetup->rule;
    using enum ExportKind;
    const std::array<ExportKind, ruleNames.size()> byRule{Teams,
                                                          Teams,
                                                          sprite.teams() == stratagusTeams() ? Stratagus
                                                                                             : Teams,
                                                          Mask,
                                                          Wesnoth,
                                                          Widelands,
                                                          OpenRa,
                                                          sprite.indexed() ? OpenTtd : OpenTtd32};
    return byRule[static_cast<std::size_t>(rule)];
}

QString extensionFor(int type)
{
    return toQt(pictureExtensions.at(type));
}

} // namespace

ExportDialog::ExportDialog(Editor& editor)
    : QDialog(editor.window), editor_(editor), document_(editor.workspace.active()),
      sprite_(editor.workspace.sprite()), job_(editor.workspace.jobs(), this),
      view_(described(new PictureView(Viewport::Shrinking::ToHeight), "export.view",
                      tr("What the files will hold. The wheel zooms, and dragging pans"))),
      kind_(described(new QComboBox, "export.kind", tr("Which pictures to write"))),
      team_(described(new QComboBox, "export.team", tr("The team whose colours the strip has"))),
      frames_(described(new QComboBox, "export.frames", tr("Every frame, or one animation"))),
      columns_(
          numberField("export.columns", tr("Fewer frames in a row make a sheet"), 0, sprite_->frameCount())),
      type_(described(new QComboBox, "export.type", tr("The kind of file"))),
      format_(described(new QComboBox, "export.format", tr("The depth and channel layout of the pixels"))),
      dithering_(described(new QComboBox, "export.dithering", tr("Dithering at 8 and 16 bits"))),
      paletteFields_(new PaletteFields(editor.workspace.jobs(), "export", Prompts::folderFor(*document_))),
      clearIndex_(numberField("export.clearIndex", tr("The palette entry of clear pixels"), -1,
                              Palette::capacity - 1)),
      showFiles_(described(new QCheckBox(tr("Show the fi&les")), "export.showFiles",
                           tr("The files themselves, rather than the teams that the game makes of them"))),
      path_(described(new QLineEdit, "export.path",
                      tr("Where to write. A team's name or _mask is added to it"))),
      summary_(noteLabel()), footer_(this, tr("Export"))
{
    setWindowTitle(tr("Export %1").arg(document_->name));
    fillChoices();
    restoreLastExport();
    auto* browseButton =
        described(new QPushButton(tr("&Browse…")), "export.browse", tr("Choose where to write"));
    browseButton->setAutoDefault(false);
    summary_->setObjectName("export.summary");
    summary_->setAlignment(Qt::AlignTop);
    summary_->setMinimumHeight(3 * fontMetrics().lineSpacing());

    QBoxLayout* below = row({summary_, showFiles_});
    below->setStretch(0, 1);
    below->setAlignment(showFiles_, Qt::AlignTop);
    auto* form = new QGridLayout;
    const auto addField = [this, form](int row, int column, const QString& text, QWidget* field) {
        auto* label = labels_[field] = new QLabel(text);
        label->setBuddy(field);
        label->setIndent(column == 0 ? 0 : 2 * panelMargin);
        form->addWidget(label, row, 2 * column);
        form->addWidget(field, row, 2 * column + 1);
        form->setColumnStretch(2 * column + 1, 1);
    };
    addField(0, 0, tr("E&xport"), kind_);
    addField(1, 0, tr("&Frames"), frames_);
    addField(2, 0, tr("Frames in a &row"), columns_);
    addField(3, 0, tr("&Team"), team_);
    addField(0, 1, tr("File t&ype"), type_);
    addField(1, 1, tr("&Pixel format"), format_);
    addField(2, 1, tr("&Dithering"), dithering_);
    addField(3, 1, tr("Team &indices"), paletteFields_);
    clearIndex_->setPrefix(tr("clear "));
    clearIndex_->setSpecialValueText(tr("usual clear"));
    static_cast<QBoxLayout*>(paletteFields_->layout())->insertWidget(1, clearIndex_);
    connect(clearIndex_, &QSpinBox::valueChanged, this, &ExportDialog::refresh);
    auto* pathLabel = new QLabel(tr("&Name"));
    pathLabel->setBuddy(path_);
    form->addWidget(pathLabel, 4, 0);
    form->addLayout(row({path_, browseButton}), 4, 1, 1, 3);
    setLayout(column({view_, below, form, footer_.layout}, dialogMargin));
    resize(QSize(940, 650).boundedTo(editor.window->size()));

    connect(kind_, &QComboBox::activated, this, [this] {
        if (hasFixedFormat(settings().kind))
            type_->setCurrentIndex(static_cast<int>(PictureType::Png));
        path_->setText(displayed(path()));
        suggestName();
    });
    connect(paletteFields_, &PaletteFields::changed, this, &ExportDialog::refresh);
    connect(showFiles_, &QCheckBox::toggled, this, &ExportDialog::refresh);
    connect(type_, &QComboBox::activated, this, [this] {
        path_->setText(displayed(path()));
        // A BMP is for a game's own depth, which is the one being previewed.
        if (settings().type == PictureType::Bmp && !settings().format)
            showFormat(editor_.state.display().format);
    });
    for (QComboBox* box : {kind_, team_, frames_, type_, format_, dithering_})
        connect(box, &QComboBox::activated, this, &ExportDialog::refresh);
    connect(columns_, &QSpinBox::valueChanged, this, &ExportDialog::refresh);
    connect(path_, &QLineEdit::textEdited, this, &ExportDialog::followTypedName);
    connect(browseButton, &QPushButton::clicked, this, &ExportDialog::browse);
    connect(footer_.confirm, &QPushButton::clicked, this, [this] {
        confirmed_ = true;
        refresh();
    });
    refresh();
}

bool ExportDialog::repeatLast()
{
    const Document::LastExport& last = document_->lastExport;
    if (last.path.empty() || settings().team != last.settings.team ||
        settings().frames != last.settings.frames)
        return false;
    setAttribute(Qt::WA_DeleteOnClose);
    repeating_ = confirmed_ = true;
    return true;
}

void ExportDialog::fillChoices()
{
    kind_->addItems({tr("One strip"), tr("One strip for each team"), tr("Sprite and grey mask"),
                     tr("Indexed sprite and team ramps"), "Wesnoth", "Widelands", "OpenRA",
                     tr("OpenTTD, 8 bits"), tr("OpenTTD, 32 bits with a mask"), "Stratagus",
                     tr("Any engine: mask, teams and shaders")});
    kind_->setMaxVisibleItems(kind_->count());
    dithering_->addItems(DisplaySettings::ditheringNames());
    team_->addItem(tr("As drawn"));
    for (const Team& team : sprite_->teams())
        team_->addItem(toQt(team.name));
    frames_->addItem(tr("All frames"));
    for (const Tag& tag : sprite_->timeline->tags)
        frames_->addItem(toQt(tag.name));

    type_->addItems({"PNG", "BMP"});
    format_->addItem(tr("Full quality"));
    for (const NamedFormat& named : displayFormats)
        format_->addItem(tr("%1-bit %2").arg(named.format.bitsPerPixel()).arg(toQt(named.name)));
    format_->setMaxVisibleItems(format_->count());
    for (QComboBox* box : {team_, frames_})
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
}

void ExportDialog::restoreLastExport()
{
    const Document::LastExport& last = document_->lastExport;
    const std::vector<Tag>& tags = sprite_->timeline->tags;
    const auto tag =
        std::ranges::find(tags, last.settings.frames, [](const Tag& t) { return std::optional(t.frames); });
    const bool teamsFirst = last.path.empty() && sprite_->hasMask() && !sprite_->teams().empty();
    kind_->setCurrentIndex(static_cast<int>(teamsFirst ? usualExport(*sprite_) : last.settings.kind));
    team_->setCurrentIndex(last.settings.team < team_->count() - 1 ? last.settings.team.value_or(-1) + 1 : 0);
    frames_->setCurrentIndex(tag == tags.end() ? 0 : static_cast<int>(tag - tags.begin()) + 1);
    columns_->setValue(last.settings.columns);
    type_->setCurrentIndex(static_cast<int>(last.settings.type));
    showFormat(last.settings.format);
    dithering_->setCurrentIndex(
        static_cast<int>(last.path.empty() ? editor_.state.display().dithering : last.settings.dithering));
    paletteFields_->set(last.settings.teamIndices, last.settings.palette);
    path_->setText(displayed(last.path));
    named_ = !last.path.empty() && last.path != usualPath();
    clearIndex_->setValue(last.settings.clearIndex.value_or(-1));
    suggestName();
}

void ExportDialog::showFormat(std::optional<PixelFormat> format)
{
    const auto* named = std::ranges::find(displayFormats, format,
                                          [](const NamedFormat& f) { return std::optional(f.format); });
    format_->setCurrentIndex(
        named == displayFormats.end() ? 0 : static_cast<int>(named - displayFormats.begin()) + 1);
}

// The sheet that the sprite came from may have its plain name, which only team strips leave alone.
Path ExportDialog::usualPath() const
{
    const ExportKind kind = settings().kind;
    const QString suffix = kind == ExportKind::Teams  ? ""
                           : kind == ExportKind::Mask ? "_art"
                           : hasFixedFormat(kind)     ? "_" + toQt(enumText(kind, exportKindNames))
                                                      : "_strip";
    return Prompts::folderFor(*document_) /
           toPath(document_->name + suffix + extensionFor(type_->currentIndex()));
}

void ExportDialog::suggestName()
{
    if (!named_)
        path_->setText(displayed(usualPath()));
}

ExportSettings ExportDialog::settings() const
{
    ExportSettings chosen{.kind = static_cast<ExportKind>(kind_->currentIndex()),
                          .type = static_cast<PictureType>(type_->currentIndex()),
                          .columns = columns_->value(),
                          .dithering = static_cast<Dithering>(dithering_->currentIndex())};
    if (takesPalette(chosen.kind)) {
        chosen.palette = paletteFields_->gamePalette();
        chosen.clearIndex = clearIndex_->value() >= 0 ? std::optional(clearIndex_->value()) : std::nullopt;
        chosen.teamIndices = paletteFields_->indices().value_or(std::nullopt);
    }
    if (format_->currentIndex() > 0)
        chosen.format = displayFormats.at(format_->currentIndex() - 1).format;
    if (team_->currentIndex() > 0)
        chosen.team = team_->currentIndex() - 1;
    if (frames_->currentIndex() > 0)
        chosen.frames = sprite_->timeline->tags[frames_->currentIndex() - 1].frames;
    return chosen;
}

Path ExportDialog::path() const
{
    Path typed = Prompts::resolved(path_->text(), Prompts::folderFor(*document_));
    const auto named = pictureTypeOf(typed);
    if (named && static_cast<int>(*named) == type_->currentIndex())
        return typed;
    if (named)
        typed.replace_extension();
    return typed += toPath(extensionFor(type_->currentIndex()));
}

void ExportDialog::followTypedName()
{
    named_ = true;
    if (const auto named = pictureTypeOf(toPath(path_->text().trimmed()));
        named && static_cast<int>(*named) < type_->count())
        type_->setCurrentIndex(static_cast<int>(*named));
    refresh();
}

void ExportDialog::browse()
{
    Prompts::chooseNewFile(this, tr("Export As"), path(), tr("Pictures (*.png *.bmp)"),
                           [this](const Path& chosen) {
                               path_->setText(displayed(chosen));
                               followTypedName();
                           });
}

Result<ExportDialog::Prepared> ExportDialog::prepare(const SpritePtr& sprite, const ExportSettings& settings,
                                                     const Path& path)
{
    return buildExport(sprite, settings).map([&](const Export& built) {
        const Surface& first = built.sheets.front().pixels;
        std::vector<OutputFile> files = encodeExport(built, path, settings.type);
        Notes notes = built.notes;
        noteStaleFiles(notes, files, path, settings.kind);
        return Prepared{settings,
                        path,
                        std::move(files),
                        notes,
                        first.size(),
                        pictureOfFiles(built.sheets),
                        pictureInGame(built, *sprite, settings)};
    });
}

void ExportDialog::showFields()
{
    const ExportSettings chosen = settings();
    const bool free = !hasFixedFormat(chosen.kind);
    const auto offer = [this](QWidget* field, bool applies) {
        field->setEnabled(applies);
        labels_.at(field)->setEnabled(applies);
    };
    offer(team_, chosen.kind == ExportKind::Strip);
    offer(columns_, chosen.kind != ExportKind::Wesnoth);
    columns_->setSpecialValueText(!free && sprite_->sheetColumns > 0 ? tr("As imported") : tr("All"));
    offer(type_, free);
    offer(format_, free);
    offer(dithering_, free && chosen.format && chosen.format->bytesPerPixel() <= 2);
    offer(paletteFields_, takesPalette(chosen.kind));
    showFiles_->setVisible(conventionOf(chosen.kind) != Convention::None);
}

void ExportDialog::refresh()
{
    showFields();
    const Result<> typed =
        takesPalette(settings().kind) ? paletteFields_->indices().map([](const auto&) {}) : Result<>();
    const auto work = [sprite = sprite_, chosen = settings(), base = path(), typed] {
        return withinMemory([&] { return typed.and_then([&] { return prepare(sprite, chosen, base); }); });
    };
    job_.request(work, [this](const Result<Prepared>& prepared) {
        if (job_.running())
            return;
        showPrepared(prepared);
        if (std::exchange(confirmed_, false) && prepared && (isVisible() || repeating_))
            write(*prepared);
        else if (std::exchange(repeating_, false))
            open();
    });
}

void ExportDialog::showPrepared(const Result<Prepared>& prepared)
{
    footer_.confirm->setEnabled(prepared.has_value() && !path_->text().trimmed().isEmpty());
    footer_.problem->setText(prepared ? QString() : translated(prepared.error()));
    view_->setPicture(!prepared                                              ? QImage()
                      : showFiles_->isChecked() || prepared->inGame.isNull() ? prepared->picture
                                                                             : prepared->inGame);
    summary_->clear();
    if (!prepared)
        return;
    QStringList names;
    std::size_t bytes = 0;
    for (const OutputFile& file : prepared->files) {
        names << displayed(file.path.filename());
        bytes += file.bytes.size();
    }
    const QString listed =
        names.size() > 3 ? names.first(2).join(", ") + " … " + names.last() : names.join(", ");
    summary_->setText(tr("%n file(s) of %1×%2, %3: %4", nullptr, static_cast<int>(names.size()))
                          .arg(QString::number(prepared->sheetSize.width),
                               QString::number(prepared->sheetSize.height), byteCount(bytes), listed) +
                      "\n" + translated(prepared->notes, '\n'));
}

void ExportDialog::write(const Prepared& prepared)
{
    std::vector<Path> paths;
    std::vector<Path> others;
    for (const OutputFile& file : prepared.files) {
        paths.push_back(file.path);
        if (prepared.settings.kind != document_->lastExport.settings.kind ||
            std::ranges::count(document_->lastExport.written, file.path) == 0)
            others.push_back(file.path);
    }
    const auto written =
        [this, last = Document::LastExport{prepared.settings, prepared.path, paths}](const Result<>& result) {
            setEnabled(true);
            if (!result) {
                footer_.problem->setText(translated(result.error()));
                open();
                return;
            }
            document_->lastExport = last;
            emit editor_.workspace.announced(
                tr("Exported %n file(s) to %1", nullptr, static_cast<int>(last.written.size()))
                    .arg(displayed(last.path.parent_path())));
            accept();
        };
    if (std::exchange(repeating_, false) && !others.empty())
        open();
    Prompts::confirmReplacing(this, others, [this, written, files = prepared.files] {
        setEnabled(false);
        editor_.workspace.writes().run(this, [files] { return writeFiles(files); }, written);
    });
}

} // namespace tabard
