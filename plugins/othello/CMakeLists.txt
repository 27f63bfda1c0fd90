# The rules and the engine, which the plugin, its tools and its tests share.
add_library(othello_core STATIC rules.cpp)
target_include_directories(othello_core PUBLIC ${PROJECT_SOURCE_DIR}/plugins)
target_link_libraries(othello_core PUBLIC Parlor::sdk)
set_target_properties(othello_core PROPERTIES
  CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
