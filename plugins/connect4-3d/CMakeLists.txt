find_package(glm REQUIRED)

# All but the entry point, which the plugin and its tests share.
add_library(connect4_3d_core STATIC
  rules.cpp evaluation.cpp info.cpp parts.cpp reasons.cpp view.cpp wording.cpp)
target_include_directories(connect4_3d_core PUBLIC ${PROJECT_SOURCE_DIR}/plugins)
target_link_libraries(connect4_3d_core PUBLIC four_in_line Parlor::sdk glm::glm)
set_target_properties(connect4_3d_core PROPERTIES
  CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)

parlor_add_game(connect4-3d
  SOURCES plugin.cpp
  ASSETS assets/puzzles.txt
  CATALOGUES ../common/four_in_line/po
  LIBRARIES connect4_3d_core)
