#include "core/commands/version.h"

#include <fmt/core.h>
#include <hwy/highway.h>
#include <libdeflate.h>
#include <png.h>

namespace tabard {

std::string_view version()
{
    return TABARD_VERSION;
}

std::string libraryVersions()
{
    return fmt::format("Highway {}.{}.{}, libpng {}, libdeflate {}", HWY_MAJOR, HWY_MINOR, HWY_PATCH,
                       png_get_libpng_ver(nullptr), LIBDEFLATE_VERSION_STRING);
}

} // namespace tabard
