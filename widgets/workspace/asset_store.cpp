#include "widgets/workspace/asset_store.h"

#include "core/io/project_file.h"
#include "core/render/scene_layout.h"
#include "widgets/workspace/bridge.h"

#include <QGuiApplication>

namespace tabard {

namespace {

/// Whether it holds what a scene would read from its file.
bool isReadPlainly(const Document& document)
{
    const Source* source = document.origin ? &document.origin->source : nullptr;
    return !source || (source->files.size() == 1 && !source->read.key && !source->read.palette &&
                       source->read.from.value_or(Convention::None) == Convention::None);
}

} // namespace

AssetStore::AssetStore(Workspace& workspace, const OpenProject& project)
    : workspace_(workspace), watch_(workspace.jobs())
{
    connect(&workspace, &Workspace::designChanged, this, &AssetStore::follow);
    connect(&workspace, &Workspace::originsChanged, this, &AssetStore::recheck);
    connect(&project, &OpenProject::changed, this, &AssetStore::recheck);
    connect(&watch_, &FileWatch::changed, this, &AssetStore::recheck);
    connect(qApp, &QGuiApplication::applicationStateChanged, this, &AssetStore::recheck);
}

bool AssetStore::isReady(const Entry& entry, const Document& document)
{
    return entry.tried && std::ranges::all_of(filesOf(*document.shownDesign), [&](const Path& file) {
               return entry.loaded.inputs.contains(file);
           });
}

void AssetStore::recheck()
{
    for (auto& each : entries_)
        each.second.stale = true;
    follow();
}

void AssetStore::follow()
{
    std::erase_if(entries_, [this](const auto& each) {
        return std::ranges::count(workspace_.documents(), each.first) == 0;
    });
    for (const DocumentPtr& document : workspace_.documents())
        if (document->shownDesign)
            if (const Entry& entry = entries_[document];
                !entry.loading && (entry.stale || !isReady(entry, *document)))
                load(document);
}

void AssetStore::load(const DocumentPtr& document)
{
    Entry& asked = entries_[document];
    asked.loading = true;
    asked.stale = false;
    std::set<Path> files = filesOf(*document->shownDesign);
    // So that an open texture finds the pictures that it has been given since it was saved.
    for (const DocumentPtr& other : workspace_.documents())
        if (other->shownDesign && files.contains(other->file))
            files.merge(filesOf(*other->shownDesign));
    const auto read = [files, earlier = asked.loaded, folder = document->folder] {
        const ProjectPtr project =
            folder.empty() ? nullptr : readProjectOf(folder / "scene").value_or(nullptr);
        return std::pair(
            withinMemory([&] { return Result<LoadedAssets>(loadAssets(files, project.get(), earlier)); }),
            project);
    };
    workspace_.jobs().run(
        this, read, [this, document](const std::pair<Result<LoadedAssets>, ProjectPtr>& result) {
            const auto found = entries_.find(document);
            if (found == entries_.end())
                return;
            if (!result.first) { // The next change tries again.
                found->second.loading = false;
                emit workspace_.announced(translated(result.first.error()));
                return;
            }
            Entry& entry = found->second;
            const Assets& old = *entry.loaded.assets;
            const Assets& now = *result.first->assets;
            const bool same =
                entry.tried && result.first->inputs == entry.loaded.inputs && now.teams == old.teams &&
                (now.palette && old.palette ? *now.palette == *old.palette : now.palette == old.palette);
            entry.loading = false;
            entry.project = result.second;
            if (!same)
                entry = {*result.first, result.second, true, false, entry.stale};
            std::vector<Path> watched;
            for (const auto& each : entries_) {
                const Stamps inputs = each.second.loaded.allInputs();
                for (const auto& input : inputs.byName())
                    watched.insert(watched.end(),
                                   {pathFromText(input.first), pathFromText(input.first).parent_path()});
            }
            watch_.watch(watched);
            follow();
            if (!same)
                emit changed();
        });
}

AssetsPtr AssetStore::of(const DocumentPtr& document)
{
    const auto found = entries_.find(document);
    if (found == entries_.end() || !isReady(found->second, *document))
        return nullptr;
    Entry& entry = found->second;
    std::map<Path, Content> open;
    for (const DocumentPtr& other : workspace_.documents())
        if (other != document && !other->scene() && isReadPlainly(*other) && uses(document, other->source()))
            open[other->source()] = {other->isSprite() ? other->shown : nullptr, other->shownMap,
                                     other->shownDesign};
    if (!entry.live || open != entry.open)
        entry.live = std::make_shared<const Assets>(withEdits(*entry.loaded.assets, open));
    entry.open = std::move(open);
    return entry.live;
}

AssetStore::Showing AssetStore::showing(const DocumentPtr& document)
{
    const AssetsPtr assets = of(document);
    if (!assets)
        return {};
    if (const Scene* scene = document->scene())
        return {{document->shownDesign, scene}, assets};
    Entry& entry = entries_.at(document);
    if (const std::pair source(document->shownDesign, assets);
        std::exchange(entry.showcased, source) != source) {
        const auto& texture = std::get<Texture>(*document->shownDesign);
        const Path name = "texture";
        entry.showcase = {
            std::make_shared<const Scene>(showcaseOf(texture, name)),
            std::make_shared<const Assets>(Assets{{{name, assets->complete(texture)}}, assets->palette})};
    }
    return entry.showcase;
}

Stamps AssetStore::inputsOf(const DocumentPtr& document) const
{
    Stamps inputs = entries_.contains(document) ? entries_.at(document).loaded.allInputs() : Stamps();
    inputs.add(document->designFile);
    inputs.add(document->mapFiles.files);
    if (document->origin)
        inputs.add(document->origin->loaded.inputs);
    return inputs;
}

ProjectPtr AssetStore::projectOf(const DocumentPtr& document) const
{
    return entries_.contains(document) ? entries_.at(document).project : nullptr;
}

bool AssetStore::uses(const DocumentPtr& scene, const Path& file) const
{
    return entries_.contains(scene) &&
           dependsOn(entries_.at(scene).loaded, filesOf(*scene->shownDesign), file);
}

} // namespace tabard
