add_executable(parlor-render main.cpp)
target_link_libraries(parlor-render PRIVATE parlor_media parlor_plugin)
