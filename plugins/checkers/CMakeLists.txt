# All but the entry point, shared by the plugin, its tools and its tests.
add_library(checkers_core STATIC
  board.cpp info.cpp notation.cpp rules.cpp
  ai/endgames.cpp ai/engine.cpp ai/exact.cpp ai/network.cpp ai/search.cpp)
target_include_directories(checkers_core PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(checkers_core PUBLIC checkerboard Parlor::sdk)
set_target_properties(checkers_core PROPERTIES
  CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)

parlor_add_game(checkers
  SOURCES plugin.cpp
  ASSETS assets/endgames.bin assets/network.bin assets/puzzles.txt
  CATALOGUES ../common/checkerboard/po
  LIBRARIES checkers_core)

# The generators of the assets, built only when asked for.
add_executable(checkers-endgames tools/make_endgames.cpp)
target_link_libraries(checkers-endgames PRIVATE checkers_core)

add_library(checkers_training STATIC tools/learner.cpp tools/self_play.cpp)
target_link_libraries(checkers_training PUBLIC checkers_core)
# Sums of floats are vectorised only when they may be reordered.
target_compile_options(checkers_training PRIVATE -ffast-math)

add_executable(checkers-train tools/train.cpp)
target_link_libraries(checkers-train PRIVATE checkers_training)
target_link_options(checkers-train PRIVATE -ffast-math)
