find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(hwy REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PNG REQUIRED)

tabard_library(commands
    build.cpp
    build_guard.cpp
    build_ledger.cpp
    build_verb.cpp
    command_line.cpp
    conversion.cpp
    describe.cpp
    edits.cpp
    load.cpp
    map_commands.cpp
    map_storage.cpp
    origin.cpp
    project_files.cpp
    project_sprite.cpp
    verbs.cpp
    version.cpp
)
target_link_libraries(tabard_commands
    PUBLIC Tabard::edit Tabard::io
    PRIVATE CLI11::CLI11 fmt::fmt hwy::hwy nlohmann_json::nlohmann_json PNG::PNG PkgConfig::libdeflate)
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS TABARD_VERSION="${PROJECT_VERSION}")
