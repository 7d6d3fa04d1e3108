#include "widgets/files/export_dialog.h"

#include "core/commands/conversion.h"
#include "core/model/games.h"
#include "core/model/spelling.h"
#include "widgets/controls/parts.h"
#include "widgets/controls/picture_view.h"
#include "widgets/files/document_saver.h"
#include "widgets/files/export_form.h"
#include "widgets/files/export_preview.h"
#include "widgets/files/long_writes.h"
#include "widgets/files/prompts.h"
#include "widgets/workspace/bridge.h"
#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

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

ExportForm* formFor(Editor& editor)
{
    const Document& document = *editor.workspace.active();
    const SpritePtr& sprite = document.shown;
    ExportSettings start = document.lastExport.settings;
    if (document.lastExport.path.empty()) {
        start.kind = sprite->hasMask() && !sprite->teams().empty() ? usualExport(*sprite) : ExportKind::Strip;
        start.dithering = editor.state.display().dithering;
    }
    std::vector<NamedSprite> others;
    for (const DocumentPtr& other : editor.workspace.documents())
        if (other.get() != &document && other->isSprite())
            others.push_back({other->name.toStdString(), other->current()});
    return new ExportForm(editor.workspace.jobs(), sprite, start, std::move(others),
                          Prompts::folderFor(document));
}

} // namespace

ExportDialog::ExportDialog(Editor& editor)
    : QDialog(editor.window), editor_(editor), document_(editor.workspace.active()),
      sprite_(editor.workspace.sprite()), job_(editor.workspace.jobs(), this),
      view_(described(new PictureView(Viewport::Shrinking::ToHeight), "export.view",
                      tr("What the files will hold. The wheel zooms, and dragging pans"))),
      form_(formFor(editor)),
      showFiles_(described(new QCheckBox(tr("Show the f&iles")), "export.showFiles",
                           tr("The files themselves, rather than the teams that the game makes of them"))),
      inBuild_(described(new QCheckBox(tr("Add to the pro&ject's build")), "export.inBuild",
                         tr("Saves, and lets Build (F5) make these files again. The sprite must be one file "
                            "in the project's folder"))),
      path_(described(new QLineEdit, "export.path",
                      tr("Where to write. A team's name or _mask is added to it"))),
      summary_(noteLabel()), footer_(this, tr("Export"))
{
    setWindowTitle(tr("Export %1").arg(document_->name));
    const Path& last = document_->lastExport.path;
    named_ = !last.empty() && last != usualPath();
    path_->setText(displayed(named_ ? last : usualPath()));
    inBuild_->setChecked(true);

    auto* browseButton =
        described(new QPushButton(tr("&Browse…")), "export.browse", tr("Choose where to write"));
    browseButton->setAutoDefault(false);
    summary_->setObjectName("export.summary");
    summary_->setAlignment(Qt::AlignTop);
    summary_->setMinimumHeight(3 * fontMetrics().lineSpacing());
    auto* pathLabel = new QLabel(tr("&Name"));
    pathLabel->setBuddy(path_);
    QBoxLayout* below = row({summary_, showFiles_});
    below->setStretch(0, 1);
    below->setAlignment(showFiles_, Qt::AlignTop);
    QBoxLayout* result = column({view_, below});
    result->setStretch(0, 1);
    QBoxLayout* body = row({result, form_});
    body->setStretch(0, 1);
    setLayout(column({body, row({pathLabel, path_, browseButton, inBuild_}), footer_.layout}, dialogMargin));
    resize(QSize(1100, 610).boundedTo(editor.window->size()));
    form_->findChild<QWidget*>("export.kind")->setFocus();

    connect(form_, &ExportForm::typeChosen, this, [this] {
        // These are for a game's own depth, which is the one being previewed.
        if (const ExportSettings chosen = form_->settings();
            (chosen.type == PictureType::Bmp || chosen.type == PictureType::Raw) && !chosen.format)
            form_->showFormat(editor_.state.display().format);
    });
    connect(form_, &ExportForm::changed, this, [this] {
        path_->setText(displayed(named_ ? path() : usualPath()));
        refresh();
    });
    connect(showFiles_, &QCheckBox::toggled, this, &ExportDialog::showPrepared);
    connect(path_, &QLineEdit::textEdited, this, &ExportDialog::followTypedName);
    connect(browseButton, &QPushButton::clicked, this, &ExportDialog::browse);
    connect(footer_.confirm, &QPushButton::clicked, this, [this] {
        confirmed_ = job_.running();
        if (confirmed_) {
            footer_.confirm->setEnabled(false);
            summary_->setText(tr("Exporting…"));
        } else if (prepared_) {
            write(*prepared_);
        }
    });
    footer_.watch(job_);
    connect(this, &QDialog::rejected, this, [this] {
        job_.cancel();
        if (writing_)
            editor_.workspace.waits().cancel(writing_);
    });
    connect(footer_.progress, &TaskProgress::shown, this, [this](bool slow) {
        if (slow && view_->picture().isNull())
            view_->setMessage(tr("Making the files…"));
        if (slow && !isVisible() && (repeating_ || writing_))
            open();
    });
    refresh();
}

bool ExportDialog::repeatLast()
{
    const Document::LastExport& last = document_->lastExport;
    const ExportSettings now = form_->settings();
    if (last.path.empty() || now.team != last.settings.team || now.frames != last.settings.frames ||
        !std::ranges::equal(now.others, last.settings.others, {}, &NamedSprite::name, &NamedSprite::name))
        return false;
    setAttribute(Qt::WA_DeleteOnClose);
    inBuild_->setChecked(false);
    repeating_ = confirmed_ = true;
    return true;
}

// The file that the sprite came from may have its plain name, which only team strips leave alone.
Path ExportDialog::usualPath() const
{
    const ExportSettings chosen = form_->settings();
    const ExportKind kind = chosen.kind;
    const std::string suffix = chosen.atlas                ? "_atlas"
                               : kind == ExportKind::Teams ? ""
                               : kind == ExportKind::Mask  ? "_art"
                               : hasFixedFormat(kind) ? "_" + std::string(enumText(kind, exportKindNames))
                               : isStill(chosen.type) ? "_strip"
                                                      : "_export";
    const OriginPtr& origin = document_->origin;
    return (origin && origin->isAsset() ? origin->project->folder / "build"
                                        : Prompts::folderFor(*document_)) /
           toPath(document_->name + toQt(suffix) + toQt(enumText(chosen.type, pictureExtensions)));
}

Path ExportDialog::path() const
{
    Path typed = Prompts::resolved(path_->text(), Prompts::folderFor(*document_));
    const std::string_view extension = enumText(form_->settings().type, pictureExtensions);
    const auto named = pictureTypeOf(typed);
    if (named && enumText(*named, pictureExtensions) == extension)
        return typed;
    if (named)
        typed.replace_extension();
    return typed += extension;
}

void ExportDialog::followTypedName()
{
    named_ = true;
    form_->chooseTypeOf(toPath(path_->text().trimmed()));
    refresh();
}

void ExportDialog::browse()
{
    Prompts::chooseNewFile(this, tr("Export As"), path(), "*" + displayed(path().extension()),
                           [this](const Path& chosen) {
                               path_->setText(displayed(chosen));
                               followTypedName();
                           });
}

Result<ExportDialog::PreparedPtr> ExportDialog::prepare(const SpritePtr& sprite,
                                                        const ExportSettings& settings, const Path& path)
{
    Steps phases(2);
    phases.next();
    return buildExport(sprite, settings).and_then([&](const Export& built) {
        phases.next();
        return encodeExport(built, path, settings).map([&](std::vector<OutputFile> files) {
            Notes notes = built.notes;
            noteStaleFiles(notes, files, path, settings.kind);
            const Sheet& first = built.sheets.front();
            const SurfaceView view = first.pixels.view();
            return std::make_shared<const Prepared>(Prepared{
                settings, path, std::move(files), notes,
                holdsFrames(settings.type) ? first.animation.frameOf(view, 0).size : view.size,
                pictureOfFiles(built.sheets, settings.type), pictureInGame(built, *sprite, settings)});
        });
    });
}

void ExportDialog::refresh()
{
    // What is repeated unseen must not go on with settings that have been changed since it came into view.
    if (isVisible() && std::exchange(repeating_, false))
        confirmed_ = false;
    ExportSettings chosen = form_->settings();
    chosen.nameAfter(path());
    inBuild_->setVisible(editor_.project.current() != nullptr);
    inBuild_->setEnabled(projectOf(chosen) != nullptr);
    inBuild_->setChecked(inBuild_->isChecked() && inBuild_->isEnabled());
    chosen.spriteName = document_->name.toStdString();
    const auto work = [sprite = sprite_, chosen, base = path(), typed = form_->check()] {
        return withinMemory([&] { return typed.and_then([&] { return prepare(sprite, chosen, base); }); });
    };
    job_.replace(work, [this](const Result<PreparedPtr>& prepared) {
        prepared_ = prepared;
        showPrepared();
        if (std::exchange(confirmed_, false) && prepared && (isVisible() || repeating_))
            write(*prepared);
        else if (std::exchange(repeating_, false))
            open();
    });
}

void ExportDialog::showPrepared()
{
    const PreparedPtr prepared = prepared_.value_or(nullptr);
    showFiles_->setVisible(prepared && !prepared->inGame.isNull());
    footer_.confirm->setEnabled(prepared && !path_->text().trimmed().isEmpty());
    footer_.problem->setText(prepared_ ? QString() : translated(prepared_.error()));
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
    summary_->setText(tr("Each picture is %1×%2. %n file(s), %3: %4", nullptr, static_cast<int>(names.size()))
                          .arg(QString::number(prepared->sheetSize.width),
                               QString::number(prepared->sheetSize.height), byteCount(bytes), listed) +
                      "\n" + translated(prepared->notes, '\n'));
}

void ExportDialog::setWriting(const TaskPtr& task)
{
    writing_ = task;
    footer_.progress->watch(task);
    for (QWidget* part : findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        if (!part->isAncestorOf(footer_.confirm) && part != inBuild_)
            part->setEnabled(!task);
    footer_.confirm->setEnabled(!task);
}

void ExportDialog::write(const PreparedPtr& prepared)
{
    std::vector<Path> paths;
    std::vector<Path> others;
    for (const OutputFile& file : prepared->files) {
        paths.push_back(file.path);
        if (prepared->settings.kind != document_->lastExport.settings.kind ||
            prepared->settings.type != document_->lastExport.settings.type ||
            std::ranges::count(document_->lastExport.written, file.path) == 0)
            others.push_back(file.path);
    }
    const auto written = [this, last = Document::LastExport{prepared->settings, prepared->path, paths}](
                             const Result<>& result) {
        setWriting(nullptr);
        if (!result) {
            footer_.problem->setText(translated(result.error()));
            open();
            return;
        }
        document_->lastExport = last;
        if (inBuild_->isChecked())
            addToBuild(last);
        emit editor_.workspace.announced(
            tr("Exported %n file(s) to %1", nullptr, static_cast<int>(last.written.size()))
                .arg(displayed(last.path.parent_path())));
        accept();
    };
    if (std::exchange(repeating_, false) && !others.empty())
        open();
    Prompts::confirmReplacing(this, others, [this, written, prepared] {
        setWriting(LongWrites::write(editor_.workspace, this, {prepared, &prepared->files}, written));
    });
}

ProjectPtr ExportDialog::projectOf(const ExportSettings& settings) const
{
    const OriginPtr& own = document_->origin;
    const auto belongs = [&](const DocumentPtr& document) {
        return !document->isSprite()
                   ? true
                   : document->origin && document->origin->isAsset() && DocumentSaver::hasPlace(*document) &&
                         document->origin->project->folder == own->project->folder;
    };
    return own && own->isAsset() && belongs(document_) &&
                   (settings.others.empty() || std::ranges::all_of(editor_.workspace.documents(), belongs))
               ? own->project
               : nullptr;
}

void ExportDialog::addToBuild(const Document::LastExport& done)
{
    const ProjectPtr project = projectOf(done.settings);
    if (!project)
        return;
    std::vector<OriginPtr> origins{document_->origin};
    for (const DocumentPtr& other : editor_.workspace.documents())
        if (other != document_ && other->isSprite() && !done.settings.others.empty())
            origins.push_back(other->origin);
    Recipe recipe = recipeFor(*sprite_, done.settings);
    recipe.output = done.path;
    editor_.project.change(
        project->folder, [=](Project& later) { listExport(later, recipe, origins, done.written); },
        [&actions = editor_.actions] { actions["project.build"]->trigger(); });
}

} // namespace tabard
