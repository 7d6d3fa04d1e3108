#include "widgets/files/picture_export_dialog.h"

#include "core/commands/design_commands.h"
#include "core/commands/map_commands.h"
#include "core/io/design_file.h"
#include "widgets/controls/parts.h"
#include "widgets/controls/picture_view.h"
#include "widgets/files/long_writes.h"
#include "widgets/files/prompts.h"
#include "widgets/workspace/bridge.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace tabard {
namespace {

using Files = Result<std::vector<OutputFile>>;

auto exporting(Editor& editor, Recipe recipe)
{
    const DocumentPtr& document = editor.workspace.active();
    recipe.source.files = {toPath(document->name)};
    return [recipe, content = document->history.current(), project = editor.project.current(),
            assets = editor.assets.of(document), inputs = editor.assets.inputsOf(document)] {
        return withinMemory([&]() -> Files {
            auto files =
                content.map
                    ? exportMap(content.map, recipe, project.get())
                    : exportDesign(*content.design,
                                   assets ? assets
                                          : loadAssets(filesOf(*content.design), project.get()).assets,
                                   recipe);
            for (const OutputFile& file :
                 files ? std::span<const OutputFile>(*files) : std::span<const OutputFile>())
                if (const auto allowed =
                        checkNotASource(file.path, inputs).and_then([&] { return checkSameKind(file); });
                    !allowed)
                    return fail(allowed);
            return files;
        });
    };
}

} // namespace

std::vector<PictureExportDialog::Type> PictureExportDialog::typesFor(const Document& document)
{
    std::vector<Type> types{{"PNG", ".png"}, {"BMP", ".bmp"}, {tr("Raw pixels"), ".raw"}};
    if (document.isMap())
        types.insert(types.end(), {{tr("CSV of each tile layer"), ".csv", false},
                                   {tr("C arrays"), ".h", false},
                                   {tr("GBA tiles and maps"), ".h", false, true}});
    else if (document.scene())
        types.insert(types.begin(), {{tr("Animated PNG"), ".apng"}, {"GIF", ".gif"}});
    else
        types.push_back({tr("Tabard sprites"), ".tabard", false});
    return types;
}

PictureExportDialog::PictureExportDialog(Editor& editor)
    : QDialog(editor.window), editor_(editor), types_(typesFor(*editor.workspace.active())),
      job_(editor.workspace.jobs(), this),
      view_(described(new PictureView, "export.view",
                      tr("What the files will hold. The wheel zooms, and dragging pans"))),
      type_(described(new QComboBox, "export.type", tr("The kind of file"))),
      format_(described(new QComboBox, "export.format", tr("The depth and channel layout of the pixels"))),
      objects_(described(new QCheckBox(tr("With objects")), "export.objects",
                         tr("Draw the tiles and sprites of object layers"))),
      inBuild_(described(new QCheckBox(tr("Add to the pro&ject's build")), "export.inBuild",
                         tr("Saves, and lets Build (F5) make these files again"))),
      path_(described(new QLineEdit, "export.path", tr("Where to write"))), summary_(noteLabel()),
      footer_(this, tr("Export"))
{
    const Document& document = *editor.workspace.active();
    setWindowTitle(tr("Export %1").arg(document.name));
    for (const Type& type : types_)
        type_->addItem(type.label);
    format_->addItem(tr("Full quality"));
    for (const NamedFormat& named : displayFormats)
        format_->addItem(tr("%1-bit %2").arg(named.format.bitsPerPixel()).arg(toQt(named.name)));
    objects_->setChecked(true);
    const ProjectPtr& project = editor.project.current();
    const bool inProject =
        project && !document.file.empty() && isWithin(realPath(document.file), project->folder);
    inBuild_->setChecked(inProject);
    path_->setText(
        displayed((inProject ? project->folder / "build" : Prompts::folderFor(document)) /
                  toPath(document.name + (document.isMap() ? "_map" : "") + toQt(types_[0].extension))));
    summary_->setObjectName("export.summary");
    auto* form = new QFormLayout;
    form->addRow(tr("File t&ype"), type_);
    form->addRow(tr("&Pixel format"), format_);
    form->addRow({}, objects_);
    QBoxLayout* body = row({column({view_, summary_}), form});
    body->setStretch(0, 1);
    setLayout(column({body, row({new QLabel(tr("Name")), path_, inBuild_}), footer_.layout}, dialogMargin));
    inBuild_->setVisible(inProject);
    objects_->setVisible(document.isMap());
    view_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    resize(QSize(900, 540).boundedTo(editor.window->size()));

    const auto follow = [this] {
        path_->setText(displayed(recipe().output));
        refresh();
    };
    connect(type_, &QComboBox::activated, this, follow);
    connect(format_, &QComboBox::activated, this, &PictureExportDialog::refresh);
    connect(objects_, &QCheckBox::toggled, this, &PictureExportDialog::refresh);
    connect(path_, &QLineEdit::textEdited, this, [this](const QString& text) {
        const auto typed = std::ranges::find(types_, extensionOf(toPath(text.trimmed())), &Type::extension);
        if (typed != types_.end() && typed->extension != types_.at(type_->currentIndex()).extension)
            type_->setCurrentIndex(static_cast<int>(typed - types_.begin()));
        refresh();
    });
    footer_.watch(job_);
    connect(&editor.workspace, &Workspace::activeChanged, this, &QDialog::reject);
    connect(footer_.confirm, &QPushButton::clicked, this, [this] {
        accept();
        write(editor_, recipe(), true, inBuild_->isChecked());
    });
    refresh();
}

Recipe PictureExportDialog::recipe() const
{
    const Type& type = types_.at(type_->currentIndex());
    Recipe chosen{.output =
                      Prompts::resolved(path_->text(), Prompts::folderFor(*editor_.workspace.active()))};
    if (std::ranges::count(types_, extensionOf(chosen.output), &Type::extension) > 0)
        chosen.output.replace_extension();
    chosen.output += type.extension;
    if (type.picture && (format_->currentIndex() > 0 || type.extension != ".png"))
        chosen.draw.format = format_->currentIndex() > 0
                                 ? displayFormats.at(format_->currentIndex() - 1).format
                                 : formats::argb8888;
    chosen.draw.noObjects = type.picture && !objects_->isChecked();
    if (type.gba)
        chosen.to = PictureType::Gba;
    return chosen;
}

void PictureExportDialog::refresh()
{
    format_->setEnabled(types_.at(type_->currentIndex()).picture);
    objects_->setEnabled(format_->isEnabled());
    // An animation's first frame stands for it.
    Recipe shown = recipe();
    const Scene* scene = editor_.workspace.active()->scene();
    const bool animated = scene && !isStill(pictureTypeOf(shown.output).value_or(PictureType::Png));
    const QString plan = animated ? tr("%1: the first %L2 s. The scene's Inspector sets the length.")
                                        .arg(displayed(shown.output.filename()))
                                        .arg(scene->length / 1000.0)
                                  : QString();
    shown.output += animated ? ".png" : "";
    const auto work = [make = exporting(editor_, shown)] {
        const Files files = make();
        const auto picture =
            files && isPicture(files->front().bytes) ? decodePicture(files->front().bytes) : fail(cutShort());
        return std::pair(files, picture ? toImage(picture->view()) : QImage());
    };
    job_.replace(work, [this, plan](const std::pair<Files, QImage>& made) {
        const auto& [files, picture] = made;
        footer_.confirm->setEnabled(files.has_value());
        footer_.problem->setText(files ? QString() : translated(files.error()));
        view_->setPicture(picture);
        QStringList names;
        for (const OutputFile& file : files ? std::span(*files) : std::span<const OutputFile>())
            names << displayed(file.path.filename()) + " (" + byteCount(file.bytes.size()) + ")";
        summary_->setText(plan.isEmpty() ? names.mid(0, 6).join(", ") : plan);
        if (files && picture.isNull())
            view_->setMessage(format_->isEnabled() || !editor_.workspace.map()
                                  ? summary_->text()
                                  : tr("Only the tile layers are in these files."));
    });
}

bool PictureExportDialog::repeatLast(Editor& editor)
{
    const Recipe last = editor.workspace.active()->lastPictureExport;
    if (!last.output.empty())
        write(editor, last, false, false);
    return !last.output.empty();
}

void PictureExportDialog::write(Editor& editor, const Recipe& recipe, bool asks, bool builds)
{
    const auto written = [&editor, recipe, builds,
                          document = editor.workspace.active()](const Result<std::vector<Path>>& paths) {
        if (!paths) {
            Prompts::showError(editor.window, tr("Nothing was exported."), paths.error());
            return;
        }
        document->lastPictureExport = recipe;
        document->lastExport.written = *paths;
        emit editor.workspace.announced(
            tr("Exported %n file(s) to %1", nullptr, static_cast<int>(paths->size()))
                .arg(displayed(recipe.output.parent_path())));
        Recipe listed = recipe;
        listed.source.files = {document->file};
        if (builds && editor.project.current())
            editor.project.change(
                editor.project.current()->folder,
                [listed, made = *paths](Project& project) { listExport(project, listed, {}, made); },
                [&editor] { editor.actions["project.build"]->trigger(); });
    };
    editor.workspace.waits().run(
        editor.workspace.jobs(), editor.window, LongWrites::exporting(recipe.output),
        exporting(editor, recipe),
        [&editor, written,
         own = asks ? std::vector<Path>() : editor.workspace.active()->lastExport.written](Files made) {
            if (!made) {
                written(fail(made));
                return;
            }
            const auto files = std::make_shared<const std::vector<OutputFile>>(std::move(*made));
            std::vector<Path> paths;
            std::ranges::transform(*files, std::back_inserter(paths), &OutputFile::path);
            // The names follow the sizes and the layers, so even a repeat may meet others' files.
            std::vector<Path> others = paths;
            std::erase_if(others, [&](const Path& path) { return std::ranges::count(own, path) > 0; });
            Prompts::confirmReplacing(editor.window, others, [&editor, files, paths, written] {
                LongWrites::write(
                    editor.workspace, editor.window, files,
                    [paths, written](const Result<>& done) { written(done.map([&] { return paths; })); });
            });
        });
}

} // namespace tabard
