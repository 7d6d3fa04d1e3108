tabard_library(edit
    brush.cpp
    flood.cpp
    frame_operations.cpp
    layer_operations.cpp
    mask_operations.cpp
    operation.cpp
    palette_operations.cpp
    team_operations.cpp
    tool.cpp
)
target_link_libraries(tabard_edit PUBLIC Tabard::render)
