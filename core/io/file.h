#pragma once

#include "core/model/result.h"
#include "core/model/stamp.h"

#include <cstdint>
#include <filesystem>
#include <map>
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

Stamp stampOf(const Path& path);

/// Files as they were when they were added.
class Stamps {
public:
    /// One that is there already keeps its stamp, and an empty path is left out.
    void add(const Path& path)
    {
        if (!path.empty() && !stamps_.contains(pathText(path)))
            stamps_.emplace(pathText(path), stampOf(path));
    }
    void add(const Stamps& other) { stamps_.insert(other.stamps_.begin(), other.stamps_.end()); }
    void remove(const Path& path) { stamps_.erase(pathText(path)); }
    /// The same files as they are now.
    Stamps again() const;
    const std::map<std::string, Stamp>& byName() const { return stamps_; }

    friend bool operator==(const Stamps&, const Stamps&) = default;

private:
    std::map<std::string, Stamp> stamps_;
};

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
