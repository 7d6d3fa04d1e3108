#pragma once

#include "core/commands/asset_files.h"
#include "widgets/workspace/open_project.h"

namespace tabard {

/// What the open scenes and textures name: read on a worker, kept as it is on the disk, and shown as it is
/// in any tab where it is being edited.
class AssetStore : public QObject {
    Q_OBJECT
public:
    AssetStore(Workspace& workspace, const OpenProject& project);

    /// Null until the files that the document names have been tried. The same pointer while nothing changes.
    AssetsPtr of(const DocumentPtr& document);

    struct Showing {
        std::shared_ptr<const Scene> scene;
        AssetsPtr assets;
    };
    /// The scene, or one of the texture at its sizes. Both are null until the assets are ready.
    Showing showing(const DocumentPtr& document);

    Stamps inputsOf(const DocumentPtr& document) const;
    ProjectPtr projectOf(const DocumentPtr& document) const;
    /// Whether the scene shows that file.
    bool uses(const DocumentPtr& scene, const Path& file) const;

signals:
    /// The answers of of() may be others.
    void changed();

private:
    struct Entry {
        LoadedAssets loaded;
        ProjectPtr project;
        bool tried = false;
        bool loading = false;
        /// The disk may have changed since the load began.
        bool stale = false;
        /// `live` is `loaded` with these.
        std::map<Path, Content> open;
        AssetsPtr live;
        /// Of a texture, and what that was made from.
        Showing showcase;
        std::pair<DesignPtr, AssetsPtr> showcased;
    };

    void follow();
    void recheck();
    void load(const DocumentPtr& document);
    static bool isReady(const Entry& entry, const Document& document);

    Workspace& workspace_;
    FileWatch watch_;
    std::map<DocumentPtr, Entry> entries_;
};

} // namespace tabard
