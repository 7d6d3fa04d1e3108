#pragma once

#include "widgets/map/map_files.h"
#include "widgets/workspace/editor.h"

#include <set>

namespace tabard {

/// Follows the files behind the documents. When another program changes one, it is read again as a step that
/// can be undone; if that would drop unsaved drawing, the artist is asked.
class Reloader : public QObject {
    Q_OBJECT
public:
    Reloader(Editor& editor, MapFiles& maps);

private:
    struct Reloaded {
        OriginPtr origin;
        /// Null if the artist must choose.
        SpritePtr merged;
        /// What the files hold, sharing all that it can with that.
        SpritePtr saved;
        /// If the artist must choose: what Reload gives.
        SpritePtr redrawn;
    };

    void watch();
    void check();
    void reload(const DocumentPtr& document);
    void take(const DocumentPtr& document, const Reloaded& reloaded);
    void reloadDesign(const DocumentPtr& document);
    void askWhose(const QString& name, const std::function<void(bool)>& theirs) const;
    bool isQuiet(const Document& document) const;

    Editor& editor_;
    MapFiles& maps_;
    FileWatch watch_;
    QTimer retry_;
    /// Being read, or asked about.
    std::set<DocumentPtr> reloading_;
};

} // namespace tabard
