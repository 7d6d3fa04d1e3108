find_package(OpenGL REQUIRED COMPONENTS OpenGL EGL)
find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
find_package(SDL2 REQUIRED)
find_package(ZLIB REQUIRED)

set(suites
    commands/build_test.cpp
    commands/command_line_test.cpp
    commands/loader_test.cpp
    commands/script_test.cpp
    edit/drawing_test.cpp
    edit/mask_test.cpp
    edit/tool_test.cpp
    io/animation_test.cpp
    io/atlas_test.cpp
    io/convention_test.cpp
    io/export_test.cpp
    io/palette_file_test.cpp
    io/picture_test.cpp
    io/shader_test.cpp
    io/sheet_test.cpp
    io/sprite_file_test.cpp
    map/map_test.cpp
    model/sprite_test.cpp
    model/task_test.cpp
    project/project_test.cpp
    render/checks_test.cpp
    render/display_test.cpp
    render/format_lab_test.cpp
    scene/scene_test.cpp
    surface/blit_test.cpp
    surface/effects_test.cpp
    surface/game_colour_test.cpp
    surface/pixel_format_test.cpp
    surface/texture_test.cpp
    widgets/files_test.cpp
    widgets/live_panels_test.cpp
    widgets/long_work_test.cpp
    widgets/main_job_test.cpp
    widgets/map_files_test.cpp
    widgets/map_window_test.cpp
    widgets/painting_test.cpp
    widgets/project_panel_test.cpp
    widgets/repaint_test.cpp
    widgets/scene_window_test.cpp
    widgets/shell_test.cpp
    widgets/teams_test.cpp
    widgets/timeline_test.cpp
    widgets/tools_test.cpp
)
add_executable(tabard-tests ${suites} support/artist.cpp support/dice.cpp support/main.cpp support/sprites.cpp)
set_target_properties(tabard-tests PROPERTIES AUTOMOC ON)
target_link_libraries(tabard-tests PRIVATE
    Tabard::widgets Tabard::loader OpenGL::EGL OpenGL::OpenGL Qt6::Test rapidcheck SDL2::SDL2 ZLIB::ZLIB)
target_precompile_headers(tabard-tests PRIVATE <QTest> <QMainWindow> <filesystem> <random> <tl/expected.hpp>)
target_compile_definitions(tabard-tests PRIVATE
    TABARD_SOURCE_DIR="${PROJECT_SOURCE_DIR}" TABARD_BUILD_DIR="${PROJECT_BINARY_DIR}"
    TABARD_CXX="${CMAKE_CXX_COMPILER}" TABARD_CXX_FLAGS="${CMAKE_CXX_FLAGS}" TABARD_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")

foreach(suite IN LISTS suites)
    get_filename_component(name ${suite} NAME_WE)
    add_test(NAME ${name} COMMAND tabard-tests ${name})
endforeach()

# Clicks must land on the same pixels when the screen is scaled.
foreach(scale 1.25 1.5 2)
    add_test(NAME painting_test_at_${scale} COMMAND tabard-tests painting_test)
    set_tests_properties(painting_test_at_${scale} PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=${scale})
endforeach()

# So that the example is linted with the rest.
add_executable(tabard-example ${PROJECT_SOURCE_DIR}/docs/example/main.cpp)
target_link_libraries(tabard-example PRIVATE Tabard::loader SDL2::SDL2)

add_subdirectory(bench)
# It fails on wrong pixels, not on times.
add_test(NAME bench_pixels COMMAND tabard-bench --headline "32x32, 16-bit")
