find_package(fmt REQUIRED)
find_package(GIF 5.2 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(PNG REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(pugixml REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)
pkg_check_modules(libdeflate REQUIRED IMPORTED_TARGET GLOBAL libdeflate)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET GLOBAL stb)

tabard_library(io
    apng_read.cpp
    aseprite_cel.cpp
    aseprite_fields.cpp
    aseprite_parse.cpp
    aseprite_read.cpp
    aseprite_write.cpp
    atlas_pack.cpp
    atlas_read.cpp
    atlas_text.cpp
    base64.cpp
    bmp_read.cpp
    bmp_write.cpp
    c_source.cpp
    cel_codec.cpp
    convention_read.cpp
    convention_write.cpp
    conventions.cpp
    dds.cpp
    deflate.cpp
    design_file.cpp
    embedded.cpp
    engine_sheet.cpp
    file.cpp
    game_sheet.cpp
    gif_read.cpp
    gif_write.cpp
    indexed_sheet.cpp
    json_field.cpp
    map_export.cpp
    map_file.cpp
    native_json.cpp
    open_file.cpp
    openra_sheet.cpp
    option_syntax.cpp
    option_usage.cpp
    options.cpp
    palette_file.cpp
    pcx.cpp
    photo.cpp
    picture.cpp
    png_chunks.cpp
    png_read.cpp
    png_text.cpp
    png_write.cpp
    project_read.cpp
    project_write.cpp
    raw_dump.cpp
    recording.cpp
    sheet_build.cpp
    sheet_export.cpp
    sheet_files.cpp
    sheet_import.cpp
    sheet_painter.cpp
    slicing.cpp
    slicing_guess.cpp
    slicing_repeat.cpp
    sprite_finder.cpp
    sprite_read.cpp
    sprite_write.cpp
    team_sheets.cpp
    tga.cpp
    tiled_cells.cpp
    tiled_element.cpp
    tiled_json_read.cpp
    tiled_json_write.cpp
    tiled_read.cpp
    tiled_tileset_read.cpp
    tiled_write.cpp
)
target_link_libraries(tabard_io
    PUBLIC Tabard::render
    PRIVATE fmt::fmt GIF::GIF nlohmann_json::nlohmann_json PNG::PNG PkgConfig::libdeflate PkgConfig::stb
            PkgConfig::zstd pugixml::pugixml)
