# All but the entry point, shared by the plugin, its tools and its tests.
add_library(draughts_core STATIC
  draws.cpp info.cpp moves.cpp names.cpp notation.cpp rules.cpp
  ai/deepening.cpp ai/endgames.cpp ai/engine.cpp ai/evaluation.cpp ai/inquiry.cpp ai/numbering.cpp
  ai/search.cpp)
target_include_directories(draughts_core PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(draughts_core PUBLIC checkerboard Parlor::sdk)
set_target_properties(draughts_core PROPERTIES
  CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)

parlor_add_game(draughts
  SOURCES plugin.cpp
  ASSETS assets/brazilian-endgames.bin assets/brazilian-weights.bin
    assets/international-endgames.bin assets/international-weights.bin assets/puzzles.txt
  CATALOGUES ../common/checkerboard/po
  LIBRARIES draughts_core)

# The generators of the assets.
add_library(draughts_generators STATIC
  tools/learner.cpp tools/self_play.cpp tools/solver.cpp tools/training.cpp)
target_link_libraries(draughts_generators PUBLIC draughts_core)
# A square root that need not set errno is one instruction.
target_compile_options(draughts_generators PRIVATE -fno-math-errno)

add_executable(draughts-endgames tools/make_endgames.cpp)
target_link_libraries(draughts-endgames PRIVATE draughts_generators)

add_executable(draughts-train tools/train.cpp)
target_link_libraries(draughts-train PRIVATE draughts_generators)
