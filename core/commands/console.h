#pragma once

#include "core/io/file.h"
#include "core/model/assets.h"
#include "core/model/display_mode.h"
#include "core/model/history.h"
#include "core/model/project.h"
#include "core/render/scene_state.h"

namespace tabard {

// The named operations of the preview's console, and of `tabard-cli run`. docs/console.md lists them.

/// What they work on.
struct Session {
    /// Empty while nothing is open.
    Content content;
    /// Empty if it has none.
    Path file;
    /// Where relative paths start.
    Path folder;
    /// These two may be null.
    ProjectPtr project;
    AssetsPtr assets;
    /// They are not written over.
    Stamps inputs;
    DisplayMode display;
    bool overlays = false;
    /// Of a sprite.
    std::optional<std::string> team;
    /// In milliseconds. Without one, a scene is shown as `running` has it, if that is not null.
    std::optional<int> time;
    std::shared_ptr<const SceneState> running;
    /// The same for a sprite.
    int frame = 0;
    /// Where the artist expects to be asked before a document is replaced.
    bool inWindow = false;
};

struct Reply {
    /// What is left to whoever keeps the documents.
    enum class Request : std::uint8_t { None, New, Open, Save, Undo, Redo };

    Notes lines;
    /// The name of the step, if it changed the content.
    std::optional<Message> edit;
    Request request = Request::None;
    /// To open, or to save in; empty for the document's own.
    Path file;
};

/// A line that is blank or starts with # does nothing. After a failure, the session means nothing.
Result<Reply> runCommand(Session& session, std::string_view line);
/// Fails if the line names no command, or has too few or too many words for it.
Result<> checkCommand(std::string_view line);
/// The ways to finish the line's last word, each as the whole line.
std::vector<std::string> completionsOf(const Session& session, std::string_view line);

} // namespace tabard
