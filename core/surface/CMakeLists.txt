find_package(hwy 1.0.3 REQUIRED)

tabard_library(surface
    bitmap_font.cpp
    blit.cpp
    convert.cpp
    effects.cpp
    game_colour.cpp
    hit_mask.cpp
    instruction_set.cpp
    kernels/alpha.cpp
    kernels/channel_plan.cpp
    kernels/convert.cpp
    kernels/copy.cpp
    kernels/look_up.cpp
    kernels/pieces.cpp
    kernels/team.cpp
    kernels/tiles.cpp
    kernels/zoom.cpp
    oklab.cpp
    palette.cpp
    pixel_format.cpp
    prepared_sprite.cpp
    surface.cpp
    team_blit.cpp
    team_colour.cpp
    texture.cpp
    tile_blit.cpp
    warp.cpp
)
# Only its headers: see kernels/dispatch.h.
target_include_directories(tabard_surface SYSTEM PRIVATE $<TARGET_PROPERTY:hwy::hwy,INTERFACE_INCLUDE_DIRECTORIES>)
set_source_files_properties(game_colour.cpp PROPERTIES COMPILE_OPTIONS -ffp-contract=off)

# The kernels keep vectors in structs, which sizeless vectors forbid. SSSE3 would only add code.
# Highway's assertions would need its library.
target_compile_definitions(tabard_surface PRIVATE NDEBUG
    "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
