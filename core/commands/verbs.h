#pragma once

#include "core/commands/edits.h"
#include "core/commands/load.h"
#include "core/io/sheet_export.h"
#include "core/render/checks.h"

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
    Dithering dithering = Dithering::None;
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
    /// For the kinds that takesPalette().
    std::optional<Path> palette;
    std::optional<TeamIndices> teamIndices;
    std::optional<int> clearIndex;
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

Result<Report> runInfo(const InfoRequest& request);
Result<Report> runRender(const RenderRequest& request);
/// Each file by itself.
Result<Report> runCheck(const CheckRequest& request);
Result<Report> runConvert(const ConvertRequest& request);

} // namespace tabard
