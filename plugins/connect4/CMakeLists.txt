# The rules and the engine, which the plugin, its tools and its tests share.
add_library(connect4_core STATIC rules.cpp)
target_include_directories(connect4_core PUBLIC ${PROJECT_SOURCE_DIR}/plugins)
target_link_libraries(connect4_core PUBLIC Parlor::sdk)
set_target_properties(connect4_core PROPERTIES
  CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
