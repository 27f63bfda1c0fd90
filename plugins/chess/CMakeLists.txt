# The rules and the engine, shared by the tools and the tests.
add_library(chess_core STATIC
  rules.cpp
  ai/arithmetic.cpp ai/bishop_knight_ending.cpp ai/endings.cpp ai/engine.cpp ai/evaluator.cpp
  ai/exchange.cpp ai/levels.cpp ai/mate_finder.cpp ai/move_picker.cpp ai/network.cpp
  ai/pawn_ending.cpp ai/search.cpp ai/team.cpp ai/tree.cpp
  board/attacks.cpp board/impossibility.cpp board/moves.cpp board/position.cpp board/starts.cpp
  notation/fen.cpp notation/move_names.cpp notation/move_reader.cpp notation/pattern.cpp)
target_include_directories(chess_core PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(chess_core PUBLIC Parlor::sdk)
set_target_properties(chess_core PROPERTIES
  CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)

add_executable(chess-perft tools/perft.cpp)
target_link_libraries(chess-perft PRIVATE chess_core)

# The generator of the network.
add_library(chess_training STATIC tools/learner.cpp tools/school.cpp tools/self_play.cpp)
target_link_libraries(chess_training PUBLIC chess_core)
# Sums of floats are vectorised only when they may be reordered, and GCC's -O3 merges the loops
# that add rows into one that is not vectorised at all.
target_compile_options(chess_training PRIVATE -ffast-math -O2 -ftree-vectorize)

add_executable(chess-train tools/train.cpp)
target_link_libraries(chess-train PRIVATE chess_training)
target_link_options(chess-train PRIVATE -ffast-math)
