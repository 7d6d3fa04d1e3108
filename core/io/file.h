#pragma once

#include "core/model/result.h"

#include <cstdint>
#include <filesystem>
#include <span>

namespace tabard {

using Path = std::filesystem::path;
using Bytes = std::vector<std::uint8_t>;
using ByteSpan = std::span<const std::uint8_t>;

/// Paths as UTF-8, and back.
std::string pathText(const Path& path);
Path pathFromText(std::string_view text);

/// With its dot, in lower case.
std::string extensionOf(const Path& path);

/// Whether both exist and are one file, by whatever names.
bool sameFile(const Path& a, const Path& b);

Result<Bytes> readFile(const Path& path);

struct OutputFile {
    Path path;
    Bytes bytes;
};

/// Writes each file to a temporary sibling and syncs it, and renames them only when all are whole. So
/// a failure leaves every existing file as it was. A symbolic link is followed, and permissions are kept.
Result<> writeFiles(std::span<const OutputFile> files);
Result<> writeFile(const Path& path, Bytes bytes);

} // namespace tabard
