#pragma once

#include "core/edit/design_operations.h"
#include "core/edit/operation.h"
#include "core/model/diff.h"
#include "core/model/map_diff.h"
#include "widgets/workspace/document.h"
#include "widgets/workspace/waits.h"

namespace tabard {

/// The open documents, and the only way to change them. Panels watch this, never each other.
/// Everything here belongs to the window's thread.
class Workspace : public QObject {
    Q_OBJECT
public:
    /// Time since any fixed moment; tests supply their own.
    using Clock = std::function<std::chrono::nanoseconds()>;

    explicit Workspace(Clock clock = [] { return std::chrono::steady_clock::now().time_since_epoch(); });

    std::chrono::nanoseconds now() const { return clock_(); }
    Jobs& jobs() { return jobs_; }
    /// For views that redraw after every edit. They leave one core to the window.
    Jobs& liveJobs() { return liveJobs_; }
    /// One at a time and in order, so that the last save of a file is the one that stays.
    Jobs& writes() { return writes_; }
    Waits& waits() { return waits_; }

    const std::vector<DocumentPtr>& documents() const { return documents_; }
    /// Null when nothing is open.
    const DocumentPtr& active() const { return active_; }
    void add(const DocumentPtr& document);
    void activate(DocumentPtr document);
    void close(const DocumentPtr& document);
    /// `origin` is what now holds the sprite: a .tabard file, or another program's file and its project.
    void markSaved(Document& document, const SpritePtr& sprite, const OriginPtr& origin);
    /// Its files have changed, and hold `saved`. If `sprite` is new, it is a step that can be undone.
    void markReloaded(Document& document, const SpritePtr& sprite, const SpritePtr& saved,
                      const OriginPtr& origin);
    /// `lost` if the fault is in the sprite's own file.
    void markUnreadable(Document& document, const OriginPtr& origin, bool lost);

    /// What the active document shows; null when nothing is open.
    SpritePtr sprite() const { return active_ ? active_->shown : nullptr; }
    CelPlace place() const { return active_ ? active_->place : CelPlace{}; }
    CelRange range() const { return active_ ? active_->range : CelRange{}; }
    /// The tag that the artist is in, by its number: the one on just the selected frames, or the one last
    /// chosen, or else the shortest at the frame.
    std::optional<int> tag() const;
    /// Nothing if there are no teams.
    TeamChoice team() const;
    /// These keep within what the sprite has.
    void setPlace(CelPlace place, std::optional<CelRange> range = {});
    /// Also selects its frames.
    void chooseTag(int index);
    void selectTeam(int team);

    /// Null unless the active document is a map.
    MapPtr map() const { return active_ ? active_->shownMap : nullptr; }
    /// Of a sprite or a map. There must be a document.
    LayerList<LayerStyle> layers() const;
    int layer() const { return active_->isMap() ? active_->mapLayer : active_->place.layer; }
    void chooseLayer(int layer);
    void setHand(const MapHand& hand);
    /// Of the map's, for the palette.
    void choosePicture(int picture);
    /// The map's files hold `saved`. If `map` is new, it is a step that can be undone.
    void markMapSaved(Document& document, const MapPtr& map, const MapPtr& saved, const Path& file,
                      const Message& label);

    /// Null unless the active document is a scene or a texture.
    DesignPtr design() const { return active_ ? active_->shownDesign : nullptr; }
    void chooseItem(std::optional<int> item);
    /// That file holds `saved`, as `stamp` says.
    void markDesignSaved(Document& document, const DesignPtr& saved, const Path& file, const Stamps& stamp);
    /// A step that was made elsewhere, on any document that is not busy.
    void commit(Document& document, const Content& content, const Message& label);

    /// One undoable step on the active document; `change` runs on a worker, so it holds only values. A quick
    /// edit is done when this returns; a slow one goes on in the background, and the document is busy until
    /// it ends. A failure is announced. `afterwards` runs if it succeeded and the document is still the
    /// active one.
    template <class Edit>
    void edit(Message label, Edit change, std::function<void()> afterwards = {})
    {
        start({std::move(label), std::move(afterwards), {}}, fallible<Draft>(std::move(change)));
    }
    /// The same for a map; `change` gets a copy of it.
    template <class Edit>
    void editMap(Message label, Edit change, std::function<void()> afterwards = {})
    {
        start({std::move(label), std::move(afterwards), {}}, fallible<TileMap>(std::move(change)));
    }
    template <class Edit>
    void editDesign(Message label, Edit change, std::function<void()> afterwards = {})
    {
        start({std::move(label), std::move(afterwards), {}}, fallible<Design>(std::move(change)));
    }
    bool busy() const { return active_ && active_->pendingEdit; }

    /// Whether a document is open and not busy. If it is busy, this says so to the artist.
    bool readyToEdit();

    /// Shows an edit in progress, which edit() then replaces or abandon() takes back.
    void preview(const SpritePtr& sprite);
    void preview(const MapPtr& map);
    void preview(const DesignPtr& design);
    void preview(const std::function<void(Draft&)>& change);
    void abandon();
    /// Abandons that, or stops an edit that is running in the background.
    void cancel();
    void undo();
    void redo();
    /// By its number in the history.
    void goToState(int state);
    void takeToState(Document& document, int state);

signals:
    /// The list, or a name or unsaved mark in it.
    void documentsChanged();
    void documentAdded();
    /// The files behind the documents are others, or have been read or written.
    void originsChanged();
    /// Another document or team is about to be chosen, or a command to run. Fields hand in their text.
    void aboutToAct();
    void activeChanged();
    /// Also, as a change of everything, when another document becomes active or the last is closed.
    void spriteChanged(const tabard::SpriteDiff& changes);
    void mapChanged(const tabard::MapDiff& changes);
    void handChanged();
    /// Of any open scene or texture; also when another document becomes active.
    void designChanged();
    void itemChosen();
    /// A step was added, undone or redone, or an edit began or ended in the background.
    void historyChanged();
    void placeChanged();
    void teamSelected();
    /// The artist should look at this pixel of the current frame.
    void pointedAt(tabard::Point pixel);
    /// Plain text for the status bar.
    void announced(const QString& text);

private:
    using Work = std::function<Result<Content>()>;

    void start(PendingEdit edit, Operation operation);
    void start(PendingEdit edit, MapOperation operation);
    void start(PendingEdit edit, DesignOperation operation);
    void run(PendingEdit edit, Work work);
    void finish(Document& document, const std::shared_ptr<const PendingEdit>& edit,
                const Result<Content>& result);
    void show(Document& document, const Content& content);
    void showMap(Document& document, const MapPtr& map);
    void settle(Document& document);

    Clock clock_;
    std::vector<DocumentPtr> documents_;
    DocumentPtr active_;
    Waits waits_;
    Jobs jobs_{6};
    Jobs liveJobs_{std::max(QThread::idealThreadCount() - 1, 1)};
    Jobs writes_{1};
};

} // namespace tabard
