cmake_minimum_required(VERSION 3.25)
project(Tabard VERSION 0.1.0 LANGUAGES CXX)

option(TABARD_EDITOR "Build the editor, which needs Qt" ON)
option(TABARD_TESTS "Build the tests and benchmarks" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Fused multiply-adds would make team colours depend on the processor.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                        -ffp-contract=off -ffunction-sections -fno-semantic-interposition)
endif()

# A static library Tabard::<name>, whose headers are included by their path from the top folder.
function(tabard_library name)
    add_library(tabard_${name} STATIC ${ARGN})
    add_library(Tabard::${name} ALIAS tabard_${name})
    target_include_directories(tabard_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
    set_target_properties(tabard_${name} PROPERTIES EXPORT_NAME ${name})
    target_compile_features(tabard_${name} PUBLIC cxx_std_20)
endfunction()

include(GNUInstallDirs)
add_subdirectory(core)
if(TABARD_EDITOR)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg LinguistTools)
    # moc 6.4 cannot parse GCC's <concepts>; with its guard defined, it skips that header.
    set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
    add_subdirectory(widgets)
endif()
add_subdirectory(app)
if(TABARD_EDITOR AND TABARD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
