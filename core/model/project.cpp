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

} // namespace tabard
