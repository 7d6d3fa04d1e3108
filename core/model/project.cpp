#include "core/model/project.h"

namespace tabard {

Path realPath(const Path& path)
{
    std::error_code error;
    const Path whole = std::filesystem::absolute(path.empty() ? "." : path, error);
    const Path real = std::filesystem::weakly_canonical(whole, error);
    const Path chosen = error ? whole.lexically_normal() : real;
    return chosen.has_filename() ? chosen : chosen.parent_path();
}

bool isWithin(const Path& path, const Path& folder)
{
    return std::ranges::mismatch(folder, path).in1 == folder.end();
}

Path Project::relative(const Path& file) const
{
    const Path plain = file.lexically_normal();
    return (isWithin(plain, folder) ? plain : realPath(file.parent_path()) / file.filename())
        .lexically_relative(folder);
}

const Asset* Project::assetFor(const Path& file) const
{
    const auto found = assets.empty() ? assets.end() : assets.find(relative(file));
    return found != assets.end() ? &found->second : nullptr;
}

Path relativeTo(const Path& folder, const Path& file)
{
    const Path plain = file.lexically_relative(folder);
    return plain.empty() || *plain.begin() != ".." || realPath(folder / plain) == realPath(file)
               ? plain
               : file.lexically_relative(realPath(folder));
}

Path resolvedFrom(const Path& folder, const Path& relative)
{
    // Out of a linked folder, a game goes to the real one's parent, and Tiled to the link's.
    const Path joined = folder / relative;
    const Path plain = joined.lexically_normal();
    std::error_code missing;
    return relative.native().starts_with("..") && std::filesystem::exists(joined, missing) &&
                   !std::filesystem::equivalent(joined, plain, missing)
               ? realPath(joined.parent_path()) / joined.filename()
               : plain;
}

} // namespace tabard
