find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(hwy REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PNG REQUIRED)

tabard_library(commands
    asset_files.cpp
    build.cpp
    build_guard.cpp
    build_ledger.cpp
    build_verb.cpp
    command_line.cpp
    console.cpp
    console_commands.cpp
    conversion.cpp
    describe.cpp
    design_commands.cpp
    edits.cpp
    load.cpp
    map_commands.cpp
    map_storage.cpp
    origin.cpp
    project_files.cpp
    project_sprite.cpp
    script.cpp
    verbs.cpp
    version.cpp
)
target_link_libraries(tabard_commands
    PUBLIC Tabard::edit Tabard::io
    PRIVATE CLI11::CLI11 fmt::fmt hwy::hwy nlohmann_json::nlohmann_json PNG::PNG PkgConfig::libdeflate)
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS TABARD_VERSION="${PROJECT_VERSION}")

# For games. It shows only loader.h, and holds no more of the core than that needs.
add_library(tabard_loader SHARED loader.cpp)
add_library(Tabard::loader ALIAS tabard_loader)
target_link_libraries(tabard_loader PUBLIC Tabard::surface PRIVATE Tabard::commands)
target_link_options(tabard_loader PRIVATE LINKER:--exclude-libs,ALL LINKER:--gc-sections LINKER:--as-needed)
set_target_properties(tabard_loader PROPERTIES
    CXX_VISIBILITY_PRESET hidden EXPORT_NAME loader VERSION ${PROJECT_VERSION} SOVERSION 0)
