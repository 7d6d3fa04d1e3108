cmake_minimum_required(VERSION 3.25)
project(Example LANGUAGES CXX)

find_package(Tabard 0.1 REQUIRED)
find_package(SDL2 REQUIRED)

add_executable(example main.cpp)
target_link_libraries(example PRIVATE Tabard::loader Tabard::surface SDL2::SDL2)
