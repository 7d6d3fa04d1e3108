#pragma once

#include "core/commands/edits.h"
#include "core/commands/load.h"
#include "core/io/sheet_export.h"

// What the command line can do, as typed functions. A failure leaves every file as it was.

namespace tabard {

/// The sprite that a verb works on.
struct Source {
    std::vector<Path> files;
    ReadOptions read;
    EditOptions edits;
};

/// Choices that a rendered picture and an exported sheet share.
struct DrawOptions {
    std::optional<std::string> team;
    std::optional<std::string> tag;
    std::optional<PixelFormat> format;
    RowLayout rows;
    std::optional<Rgba> background;
    int scale = 1;
};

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
};

struct ConvertRequest {
    Source source;
    DrawOptions draw;
    Path output;
    std::optional<ExportKind> to;
    std::optional<int> frame;
    int columns = 0;
};

struct Report {
    /// For standard output.
    std::string text;
    Notes notes;
};

Result<Report> runInfo(const InfoRequest& request);
Result<Report> runRender(const RenderRequest& request);
Result<Report> runConvert(const ConvertRequest& request);

} // namespace tabard
