find_package(fmt REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(pixman REQUIRED IMPORTED_TARGET pixman-1)
find_library(yuv_library yuv REQUIRED)

add_executable(tabard-bench
    contest.cpp
    documents.cpp
    file_cases.cpp
    main.cpp
    peers.cpp
    process_cases.cpp
    scene_cases.cpp
    screen.cpp
    screen_cases.cpp
    sdl.cpp
    sprite_cases.cpp
    stall_cases.cpp
    start_cases.cpp
    virtual_display.cpp
    window_cases.cpp
)
target_link_libraries(tabard-bench PRIVATE Tabard::widgets fmt::fmt PkgConfig::pixman SDL2::SDL2 ${yuv_library})
target_compile_definitions(tabard-bench PRIVATE TABARD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_precompile_headers(tabard-bench PRIVATE <QApplication> <QMainWindow> <QProcess> <filesystem> <random> <tl/expected.hpp>)
add_dependencies(tabard-bench tabard tabard-cli)
