find_package(GIF 5.2 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(PNG REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libdeflate REQUIRED IMPORTED_TARGET GLOBAL libdeflate)

tabard_library(io
    aseprite_cel.cpp
    aseprite_fields.cpp
    aseprite_parse.cpp
    aseprite_read.cpp
    base64.cpp
    bmp_read.cpp
    bmp_write.cpp
    cel_codec.cpp
    convention_read.cpp
    convention_write.cpp
    conventions.cpp
    engine_sheet.cpp
    file.cpp
    game_sheet.cpp
    gif_read.cpp
    indexed_sheet.cpp
    json_field.cpp
    open_file.cpp
    openra_sheet.cpp
    palette_file.cpp
    picture.cpp
    png_read.cpp
    png_text.cpp
    png_write.cpp
    sheet_export.cpp
    sheet_import.cpp
    sheet_painter.cpp
    slicing.cpp
    slicing_guess.cpp
    slicing_repeat.cpp
    sprite_read.cpp
    sprite_write.cpp
)
target_link_libraries(tabard_io
    PUBLIC Tabard::render
    PRIVATE GIF::GIF nlohmann_json::nlohmann_json PNG::PNG PkgConfig::libdeflate)
