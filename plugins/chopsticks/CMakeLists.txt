find_package(glm REQUIRED)

# All but the entry point, which the plugin and its tests share.
add_library(chopsticks_core STATIC
  rules.cpp solution.cpp engine.cpp
  info.cpp controls.cpp choreography.cpp editor.cpp reasons.cpp table.cpp view.cpp wording.cpp
  hand/skeleton.cpp hand/flesh.cpp hand/surface.cpp hand/model.cpp)
target_include_directories(chopsticks_core PUBLIC ${PROJECT_SOURCE_DIR}/plugins)
target_link_libraries(chopsticks_core PUBLIC Parlor::sdk glm::glm)
set_target_properties(chopsticks_core PROPERTIES
  CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)

parlor_add_game(chopsticks SOURCES plugin.cpp ASSETS assets/puzzles.txt LIBRARIES chopsticks_core)
