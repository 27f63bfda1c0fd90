# All but the entry point, shared by the plugin, its tools and its tests.
file(GLOB sources CONFIGURE_DEPENDS *.cpp ai/*.cpp board/*.cpp coach/*.cpp notation/*.cpp
  records/*.cpp view/*.cpp)
list(FILTER sources EXCLUDE REGEX "/plugin\\.cpp$")
add_library(chess_core STATIC ${sources})
target_include_directories(chess_core PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(chess_core PUBLIC Parlor::sdk)
set_target_properties(chess_core PROPERTIES
  CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)

parlor_add_game(chess
  SOURCES plugin.cpp
  ASSETS assets/network.bin assets/puzzles.txt
  LIBRARIES chess_core)

# The generator of the network.
add_library(chess_training STATIC tools/learner.cpp tools/school.cpp tools/self_play.cpp)
target_link_libraries(chess_training PUBLIC chess_core)
# Sums of floats are vectorised only when they may be reordered, and GCC's -O3 merges the loops
# that add rows into one that is not vectorised at all.
target_compile_options(chess_training PRIVATE -ffast-math -O2 -ftree-vectorize)

add_executable(chess-train tools/train.cpp)
target_link_libraries(chess-train PRIVATE chess_training)
target_link_options(chess-train PRIVATE -ffast-math)
