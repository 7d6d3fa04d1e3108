add_executable(tabard-cli cli_main.cpp)
target_link_libraries(tabard-cli PRIVATE Tabard::commands)

if(TABARD_EDITOR)
    add_executable(tabard main.cpp)
    target_link_libraries(tabard PRIVATE Tabard::widgets)
endif()
