# The rules and the engine, which the plugin, its tools and its tests share.
add_library(othello_core STATIC rules.cpp editor.cpp info.cpp reasons.cpp view.cpp ai/engine.cpp)
target_sources(othello_core PRIVATE
  records/property_game.cpp records/ggf.cpp records/ggf_date.cpp records/records.cpp records/sgf.cpp
  records/wthor.cpp)
target_include_directories(othello_core PUBLIC ${PROJECT_SOURCE_DIR}/plugins)
target_link_libraries(othello_core PUBLIC Parlor::sdk)
set_target_properties(othello_core PROPERTIES
  CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)

# GCC cannot flatten the clones that these passes make, which would then run without AVX2.
set(search_options $<$<CXX_COMPILER_ID:GNU>:-fno-ipa-sra -fno-ipa-cp -fno-partial-inlining>)
target_compile_options(othello_core PRIVATE ${search_options})

parlor_add_game(othello SOURCES plugin.cpp ASSETS assets/weights.bin assets/puzzles.txt LIBRARIES othello_core)

# Built only when asked for by name: see docs/engines/othello.md.
add_executable(othello_train tools/train.cpp tools/self_play.cpp tools/fit.cpp)
add_executable(othello_calibrate tools/calibrate.cpp)
foreach(tool othello_train othello_calibrate)
  target_link_libraries(${tool} PRIVATE othello_core)
  target_compile_options(${tool} PRIVATE ${search_options})
endforeach()
