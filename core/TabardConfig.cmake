include(${CMAKE_CURRENT_LIST_DIR}/TabardTargets.cmake)
