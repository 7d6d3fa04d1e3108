#include "widgets/workspace/workspace.h"

#include "widgets/workspace/bridge.h"

#include <future>

namespace tabard {
namespace {

void keepInside(Document& document)
{
    const Sprite& sprite = *document.shown;
    document.place = {std::clamp(document.place.layer, 0, sprite.layerCount() - 1),
                      std::clamp(document.place.frame, 0, sprite.frameCount() - 1)};
    const CelRange range = document.range;
    const CelRange all = CelRange::all(sprite);
    if (!range.contains(document.place) || !all.contains({range.layers.first, range.frames.first}) ||
        !all.contains({range.layers.last, range.frames.last}))
        document.range = CelRange::between(document.place, document.place);
    document.team = std::max(std::min(document.team, static_cast<int>(sprite.teams().size()) - 1), 0);
}

} // namespace

Workspace::Workspace(Clock clock) : clock_(std::move(clock)) {}

void Workspace::add(const DocumentPtr& document)
{
    documents_.push_back(document);
    activate(document);
    emit documentAdded();
    emit originsChanged();
}

void Workspace::activate(DocumentPtr document)
{
    if (document == active_)
        return;
    emit aboutToAct();
    if (active_ && !busy()) {
        active_->shown = active_->current();
        active_->shownMap = active_->currentMap();
        active_->shownDesign = active_->currentDesign();
    }
    active_ = std::move(document);
    emit activeChanged();
    emit documentsChanged();
    emit spriteChanged(SpriteDiff::everything());
    emit mapChanged({});
    emit designChanged();
    emit handChanged();
    emit historyChanged();
    emit placeChanged();
    emit teamSelected();
}

void Workspace::close(const DocumentPtr& document)
{
    const auto found = std::ranges::find(documents_, document);
    if (found == documents_.end())
        return;
    if (const auto pending = std::exchange(document->pendingEdit, nullptr))
        waits_.cancel(pending->task);
    document->waiting.clear();
    const bool wasActive = document == active_;
    const auto next = documents_.erase(found);
    if (wasActive)
        activate(documents_.empty() ? nullptr : next == documents_.end() ? documents_.back() : *next);
    else
        emit documentsChanged();
    emit originsChanged();
}

void Workspace::markSaved(Document& document, const SpritePtr& sprite, const OriginPtr& origin)
{
    document.saved = sprite;
    document.setOrigin(origin);
    document.orphaned = false;
    document.file = origin->loaded.native ? origin->file() : Path();
    document.folder = origin->file().parent_path();
    document.name = displayed(origin->file().stem());
    emit documentsChanged();
    emit originsChanged();
}

void Workspace::markReloaded(Document& document, const SpritePtr& sprite, const SpritePtr& saved,
                             const OriginPtr& origin)
{
    if (sprite != document.current()) {
        document.history.commit({sprite, {}}, Message::tr("Reload"));
        settle(document);
    }
    markSaved(document, saved, origin);
}

void Workspace::markUnreadable(Document& document, const OriginPtr& origin, bool lost)
{
    document.origin = origin;
    document.orphaned = lost && !document.file.empty();
    emit documentsChanged();
    emit originsChanged();
}

TeamChoice Workspace::team() const
{
    return active_ && !active_->shown->teams().empty() ? TeamChoice(active_->team) : std::nullopt;
}

void Workspace::setPlace(CelPlace place, std::optional<CelRange> range)
{
    const CelRange chosen = range.value_or(CelRange::between(place, place));
    if (!active_ || (place == active_->place && chosen == active_->range))
        return;
    active_->place = place;
    active_->range = chosen;
    keepInside(*active_);
    emit placeChanged();
}

std::optional<int> Workspace::tag() const
{
    if (!active_)
        return std::nullopt;
    const std::vector<Tag>& tags = active_->shown->timeline->tags;
    const auto holds = [this](const Tag& each) { return each.frames.contains(active_->place.frame); };
    const auto best = std::ranges::min_element(tags, {}, [&](const Tag& each) {
        return std::tuple(!holds(each), each.frames != active_->range.frames, each.name != active_->tag,
                          each.frames.count());
    });
    return best != tags.end() && holds(*best) ? std::optional(static_cast<int>(best - tags.begin()))
                                              : std::nullopt;
}

void Workspace::chooseTag(int index)
{
    const Tag& chosen = active_->shown->timeline->tags.at(index);
    active_->tag = chosen.name;
    active_->place.frame = std::clamp(active_->place.frame, chosen.frames.first, chosen.frames.last);
    active_->range.frames = chosen.frames;
    emit placeChanged();
}

void Workspace::selectTeam(int team)
{
    if (!active_ || team == active_->team)
        return;
    emit aboutToAct();
    active_->team = team;
    keepInside(*active_);
    emit teamSelected();
}

void Workspace::markMapSaved(Document& document, const MapPtr& map, const MapPtr& saved, const Path& file,
                             const Message& label)
{
    document.savedMap = saved;
    document.file = file;
    document.folder = file.parent_path();
    document.name = displayed(file.stem());
    if (map && map != document.currentMap()) {
        document.history.commit({{}, map}, label);
        settle(document);
    }
    emit documentsChanged();
    emit originsChanged();
}

LayerList<LayerStyle> Workspace::layers() const
{
    if (const MapPtr& shown = active_->shownMap)
        return {shown->layers.begin(), shown->layers.end()};
    return {active_->shown->layers.begin(), active_->shown->layers.end()};
}

void Workspace::chooseLayer(int layer)
{
    if (!map()) {
        setPlace({layer, place().frame});
    } else if (layer = std::clamp(layer, 0, map()->layerCount() - 1);
               std::exchange(active_->mapLayer, layer) != layer) {
        active_->hand.objects.clear();
        emit placeChanged();
        emit handChanged();
    }
}

void Workspace::setHand(const MapHand& hand)
{
    if (active_ && std::exchange(active_->hand, hand) != hand)
        emit handChanged();
}

void Workspace::choosePicture(int picture)
{
    if (map() && picture >= 0 && std::exchange(active_->picture, picture) != picture)
        show(*active_, {{}, map()});
}

void Workspace::chooseItem(std::optional<int> item)
{
    if (!active_ || item == active_->item)
        return;
    emit aboutToAct();
    const Scene* scene = active_->scene();
    active_->item = scene && item < std::ssize(scene->items) ? item : std::nullopt;
    emit itemChosen();
}

void Workspace::markDesignSaved(Document& document, const DesignPtr& saved, const Path& file,
                                const Stamps& stamp)
{
    document.savedDesign = saved;
    document.file = file;
    document.folder = file.parent_path();
    document.name = displayed(file.stem());
    document.designFile = stamp;
    document.seen = stamp.byName().at(pathText(file));
    document.orphaned = false;
    emit documentsChanged();
    emit originsChanged();
}

void Workspace::commit(Document& document, const Content& content, const Message& label)
{
    document.history.commit(content, label);
    settle(document);
}

void Workspace::showMap(Document& document, const MapPtr& map)
{
    const MapPtr before = std::exchange(document.shownMap, map);
    const int layer = std::exchange(document.mapLayer, std::min(document.mapLayer, map->layerCount() - 1));
    // Its tilesets have other numbers now.
    if (map->tilesets.size() < before->tilesets.size())
        document.hand = {};
    if (&document != active_.get() || before == map)
        return;
    const MapDiff changes = diff(*before, *map);
    emit mapChanged(changes);
    if (layer != document.mapLayer || changes.layers)
        emit placeChanged();
}

void Workspace::show(Document& document, const Content& content)
{
    const SpritePtr sprite = document.spriteIn(content);
    if (content.map)
        showMap(document, content.map);
    if (const DesignPtr old = std::exchange(document.shownDesign, content.design); old != content.design) {
        // The chosen item may have moved, or have been renamed.
        const auto* was = std::get_if<Scene>(old.get());
        if (const auto item = document.item; item && was && document.scene()) {
            const std::optional<int> named = document.scene()->find(was->items[*item].name);
            document.item = named || was->items.size() != document.scene()->items.size() ? named : item;
        }
        emit designChanged();
    }
    const SpritePtr before = std::exchange(document.shown, sprite);
    const auto selection = std::pair(document.place, document.team);
    keepInside(document);
    if (&document != active_.get() || before == sprite)
        return;
    emit spriteChanged(diff(*before, *sprite));
    if (document.place != selection.first)
        emit placeChanged();
    if (document.team != selection.second)
        emit teamSelected();
}

void Workspace::settle(Document& document)
{
    if (const auto pending = std::exchange(document.pendingEdit, nullptr))
        waits_.cancel(pending->task);
    show(document, document.history.current());
    if (&document == active_.get())
        emit historyChanged();
    emit documentsChanged();
    for (const auto& action : std::exchange(document.waiting, {}))
        action();
}

bool Workspace::readyToEdit()
{
    if (busy())
        emit announced(tr("The last edit is still being made. Wait for it, or press Esc to cancel it."));
    return active_ && !busy();
}

void Workspace::start(PendingEdit edit, Operation operation)
{
    if (readyToEdit())
        run(std::move(edit), [sprite = active_->current(), operation = std::move(operation)] {
            return perform(sprite, operation).map([](const SpritePtr& made) { return Content{made, {}}; });
        });
}

void Workspace::start(PendingEdit edit, MapOperation operation)
{
    if (readyToEdit() && map())
        run(std::move(edit), [before = active_->currentMap(), operation = std::move(operation)] {
            return perform(before, operation).map([](const MapPtr& made) { return Content{{}, made}; });
        });
}

void Workspace::start(PendingEdit edit, DesignOperation operation)
{
    if (readyToEdit() && design())
        run(std::move(edit), [before = active_->currentDesign(), operation = std::move(operation)] {
            return perform(before, operation).map([](const DesignPtr& made) {
                return Content{{}, {}, made};
            });
        });
}

void Workspace::run(PendingEdit edit, Work work)
{
    const DocumentPtr document = active_;
    edit.task = std::make_shared<Task>();
    const auto pending = std::make_shared<const PendingEdit>(std::move(edit));
    document->pendingEdit = pending;

    const auto early = std::make_shared<std::promise<Result<Content>>>();
    std::future<Result<Content>> result = early->get_future();
    const auto abandoned = [this, document, pending] {
        if (document->pendingEdit == pending)
            settle(*document);
    };
    waits_.run(
        jobs_, this, {translated(pending->label), abandoned, pending->task},
        [work = std::move(work), early] {
            Result<Content> made = work();
            early->set_value(made);
            return made;
        },
        [this, document, pending](const Result<Content>& made) { finish(*document, pending, made); });

    // Waiting briefly keeps ordinary edits in step with the input that follows them.
    constexpr Milliseconds patience{25};
    if (result.wait_for(patience) == std::future_status::ready)
        finish(*document, pending, result.get());
    else
        emit historyChanged();
}

void Workspace::finish(Document& document, const std::shared_ptr<const PendingEdit>& edit,
                       const Result<Content>& result)
{
    if (document.pendingEdit != edit)
        return;
    if (result)
        document.history.commit(result->sprite ? document.with(result->sprite) : *result, edit->label);
    if (const std::size_t known = document.mapFiles.files.byName().size(); document.isMap()) {
        addFilesOf(*document.currentMap(), document.mapFiles.files);
        if (document.mapFiles.files.byName().size() > known)
            emit originsChanged();
    }
    settle(document);
    if (!result)
        emit announced(translated(result.error()));
    else if (edit->afterwards && &document == active_.get())
        edit->afterwards();
}

void Workspace::preview(const SpritePtr& sprite)
{
    if (active_ && !busy())
        show(*active_, active_->with(sprite));
}

void Workspace::preview(const MapPtr& map)
{
    if (active_ && !busy())
        show(*active_, {{}, map});
}

void Workspace::preview(const DesignPtr& design)
{
    if (active_ && active_->shownDesign && !busy())
        show(*active_, {{}, {}, design});
}

void Workspace::preview(const std::function<void(Draft&)>& change)
{
    if (!active_)
        return;
    Draft draft(active_->current());
    change(draft);
    preview(draft.snapshot());
}

void Workspace::abandon()
{
    if (!busy())
        cancel();
}

void Workspace::cancel()
{
    if (active_)
        settle(*active_);
}

void Workspace::undo()
{
    if (!active_)
        return;
    // An edit that is still being made is the newest step.
    if (!busy() && active_->showsCurrent())
        active_->history.undo();
    settle(*active_);
}

void Workspace::goToState(int state)
{
    if (readyToEdit())
        takeToState(*active_, state);
}

void Workspace::takeToState(Document& document, int state)
{
    document.history.goTo(state);
    settle(document);
}

void Workspace::redo()
{
    if (!active_ || busy())
        return;
    active_->history.redo();
    settle(*active_);
}

} // namespace tabard
