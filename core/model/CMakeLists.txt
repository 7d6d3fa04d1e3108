find_package(fmt REQUIRED)
find_package(Threads REQUIRED)
find_package(tl-expected REQUIRED)

tabard_library(model
    assets.cpp
    cel.cpp
    cel_draft.cpp
    cell_grid.cpp
    chunk.cpp
    design_fields.cpp
    diff.cpp
    draft.cpp
    field.cpp
    games.cpp
    history.cpp
    limits.cpp
    map_diff.cpp
    map_geometry.cpp
    map_object.cpp
    message.cpp
    object_geometry.cpp
    parallel.cpp
    pixel_set.cpp
    project.cpp
    scene.cpp
    spelling.cpp
    sprite.cpp
    task.cpp
    team.cpp
    texel_image.cpp
    texture.cpp
    tile_map.cpp
    tileset.cpp
    timeline.cpp
)
target_link_libraries(tabard_model PUBLIC Tabard::surface Threads::Threads tl::expected PRIVATE fmt::fmt)
