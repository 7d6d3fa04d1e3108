#include "widgets/files/export_dialog.h"

#include "widgets/controls/parts.h"
#include "widgets/controls/picture_view.h"
#include "widgets/files/prompts.h"
#include "widgets/workspace/bridge.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

namespace tabard {
namespace {

/// The sheets one above another; only as many as make a picture of reasonable size.
QImage stacked(const std::vector<Sheet>& sheets)
{
    constexpr std::size_t mostPixels = std::size_t{1} << 24;
    constexpr int gap = 2;
    const Size size = sheets.front().pixels.size();
    const auto count = static_cast<int>(std::clamp<std::size_t>(mostPixels / size.area(), 1, sheets.size()));
    QImage all(size.width, count * (size.height + gap) - gap, QImage::Format_ARGB32);
    all.fill(Qt::transparent);
    for (int i = 0; i < count && !all.isNull(); ++i) {
        const MutableView target{
            all.bits(), {all.width(), all.height()}, all.bytesPerLine(), formats::argb8888};
        blit(target, sheets[i].pixels.view(), {0, i * (size.height + gap)});
    }
    return all;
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

    QLabel* hint = quietLabel(tr("Wheel zooms, drag pans"));
    hint->setAlignment(Qt::AlignTop);
    hint->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    auto* form = new QGridLayout;
    const auto addField = [form](int row, int column, const QString& text, QWidget* field) {
        auto* label = new QLabel(text);
        label->setBuddy(field);
        label->setIndent(column == 0 ? 0 : 2 * panelMargin);
        form->addWidget(label, row, 2 * column);
        form->addWidget(field, row, 2 * column + 1);
        form->setColumnStretch(2 * column + 1, 1);
    };
    addField(0, 0, tr("E&xport"), kind_);
    addField(1, 0, tr("&Team"), team_);
    addField(2, 0, tr("&Frames"), frames_);
    addField(0, 1, tr("File t&ype"), type_);
    addField(1, 1, tr("&Pixel format"), format_);
    addField(2, 1, tr("Frames in a &row"), columns_);
    auto* pathLabel = new QLabel(tr("&Name"));
    pathLabel->setBuddy(path_);
    form->addWidget(pathLabel, 3, 0);
    form->addLayout(row({path_, browseButton}), 3, 1, 1, 3);
    setLayout(column({view_, row({summary_, hint}), form, footer_.layout}, dialogMargin));
    resize(QSize(940, 650).boundedTo(editor.window->size()));

    connect(kind_, &QComboBox::activated, this, &ExportDialog::suggestName);
    connect(type_, &QComboBox::activated, this, [this] {
        path_->setText(displayed(path()));
        // A BMP is for a game's own depth, which is the one being previewed.
        if (settings().type == PictureType::Bmp && !settings().format)
            showFormat(editor_.state.display().format);
    });
    for (QComboBox* box : {kind_, team_, frames_, type_, format_})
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
    kind_->addItems({tr("One strip"), tr("One strip for each team"), tr("Sprite and grey mask")});
    team_->addItem(tr("As drawn"));
    for (const Team& team : sprite_->teams())
        team_->addItem(toQt(team.name));
    frames_->addItem(tr("All frames"));
    for (const Tag& tag : sprite_->timeline->tags)
        frames_->addItem(toQt(tag.name));
    columns_->setSpecialValueText(tr("All"));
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
    kind_->setCurrentIndex(static_cast<int>(teamsFirst ? ExportKind::Teams : last.settings.kind));
    team_->setCurrentIndex(last.settings.team < team_->count() - 1 ? last.settings.team.value_or(-1) + 1 : 0);
    frames_->setCurrentIndex(tag == tags.end() ? 0 : static_cast<int>(tag - tags.begin()) + 1);
    columns_->setValue(last.settings.columns);
    type_->setCurrentIndex(static_cast<int>(last.settings.type));
    showFormat(last.settings.format);
    path_->setText(displayed(last.path));
    named_ = !last.path.empty();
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
void ExportDialog::suggestName()
{
    const QString name = document_->name + (settings().kind == ExportKind::Teams ? "" : "_strip") +
                         extensionFor(type_->currentIndex());
    if (!named_)
        path_->setText(displayed(Prompts::folderFor(*document_) / toPath(name)));
}

ExportSettings ExportDialog::settings() const
{
    ExportSettings chosen{.kind = static_cast<ExportKind>(kind_->currentIndex()),
                          .type = static_cast<PictureType>(type_->currentIndex()),
                          .columns = columns_->value()};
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
        return Prepared{settings,    path,         encodeExport(built, path, settings.type),
                        built.notes, first.size(), stacked(built.sheets)};
    });
}

void ExportDialog::refresh()
{
    team_->setEnabled(settings().kind == ExportKind::Strip);
    const auto work = [sprite = sprite_, chosen = settings(), base = path()] {
        return withinMemory([&] { return prepare(sprite, chosen, base); });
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
    view_->setPicture(prepared ? prepared->picture : QImage());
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
                      "\n" + translated(prepared->notes, ' '));
}

void ExportDialog::write(const Prepared& prepared)
{
    std::vector<Path> paths;
    std::vector<Path> others;
    for (const OutputFile& file : prepared.files) {
        paths.push_back(file.path);
        if (std::ranges::count(document_->lastExport.written, file.path) == 0)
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
