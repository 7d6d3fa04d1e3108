find_package(fmt REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(pixman REQUIRED IMPORTED_TARGET pixman-1)
find_library(yuv_library yuv REQUIRED)

add_executable(tabard-bench contest.cpp file_cases.cpp main.cpp peers.cpp scene_cases.cpp
    surface_cases.cpp window_cases.cpp)
target_link_libraries(tabard-bench PRIVATE Tabard::widgets fmt::fmt PkgConfig::pixman SDL2::SDL2 ${yuv_library})
target_compile_definitions(tabard-bench PRIVATE TABARD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
