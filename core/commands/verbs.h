#pragma once

#include "core/commands/edits.h"
#include "core/commands/load.h"
#include "core/io/file.h"
#include "core/io/sheet_export.h"
#include "core/model/sprite.h"
#include "core/render/checks.h"

// What the command line can do, as typed functions. A failure leaves every file as it was. A file
// that lies in a project is read as the project says.

namespace tabard {

struct InfoRequest {
    Source source;
    bool json = false;
};

struct RenderRequest {
    Source source;
    DrawOptions draw;
    Path output;
    /// Both count from the start of the tag.
    int frame = 0;
    std::optional<int> time;
    std::optional<Size> resolution;
    bool allTeams = false;
    /// Of a scene.
    bool overlays = false;
};

struct CheckRequest {
    Source source;
    CheckOptions options;
    bool json = false;
    /// Warnings count as errors.
    bool strict = false;
};

struct Report {
    /// For standard output.
    std::string text;
    Notes notes;
    /// A check found an error.
    bool faulty = false;
};

/// Enlarged and padded as the options say. Fails past the limits on size.
Result<Surface> scaled(Surface picture, const DrawOptions& draw);
Result<Surface> drawSprite(const SpritePtr& sprite, const RenderRequest& request);
/// Fails if it is one of them.
Result<> checkNotASource(const Path& output, const Stamps& inputs);

Result<Report> runInfo(const InfoRequest& request);
Result<Report> runRender(const RenderRequest& request);
/// Each file by itself.
Result<Report> runCheck(const CheckRequest& request);
Result<Report> runConvert(const Recipe& recipe);

} // namespace tabard
