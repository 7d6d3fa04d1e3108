tabard_library(render
    blend.cpp
    device_colours.cpp
    device_frame.cpp
    display.cpp
    display_palette.cpp
    flatten.cpp
    frame_rate.cpp
    mask_pictures.cpp
    quantise.cpp
    recolouring.cpp
    region_fit.cpp
)
target_link_libraries(tabard_render PUBLIC Tabard::model)
