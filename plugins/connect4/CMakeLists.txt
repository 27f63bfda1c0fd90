# The rules and the engine, which the plugin, its tools and its tests share.
add_library(connect4_core STATIC
  records.cpp rules.cpp
  ai/book.cpp ai/children.cpp ai/choice.cpp ai/engine.cpp ai/guess.cpp ai/judgement.cpp
  ai/openings.cpp ai/solver.cpp)
target_include_directories(connect4_core PUBLIC ${PROJECT_SOURCE_DIR}/plugins)
target_link_libraries(connect4_core PUBLIC Parlor::sdk)
# Vectors pass only between inlined functions, so their calling convention does not matter.
target_compile_options(connect4_core PRIVATE -Wno-psabi)

add_library(connect4_view STATIC info.cpp reasons.cpp view.cpp wording.cpp)
target_link_libraries(connect4_view PUBLIC connect4_core four_in_line)

set_target_properties(connect4_core connect4_view PROPERTIES
  CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)

parlor_add_game(connect4
  SOURCES plugin.cpp
  ASSETS assets/book.bin assets/openings.bin assets/puzzles.txt
  CATALOGUES ../common/four_in_line/po
  LIBRARIES connect4_view)

foreach(tool audit make_book make_openings survey tune)
  add_executable(connect4_${tool} tools/${tool}.cpp)
  target_link_libraries(connect4_${tool} PRIVATE connect4_core)
endforeach()
