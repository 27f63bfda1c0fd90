# What the games of the checkers family share: all but their move generators and engines.
add_library(checkerboard STATIC
  checkerboard/controls.cpp checkerboard/fen.cpp checkerboard/fortune.cpp checkerboard/jumps.cpp
  checkerboard/kinship.cpp checkerboard/layout.cpp checkerboard/notation.cpp checkerboard/notices.cpp
  checkerboard/pdn.cpp checkerboard/reasons.cpp checkerboard/route.cpp checkerboard/shots.cpp
  checkerboard/speech.cpp checkerboard/squares.cpp
  checkerboard/view/board.cpp checkerboard/view/marks.cpp checkerboard/view/picture.cpp
  checkerboard/view/pieces.cpp)
target_include_directories(checkerboard PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(checkerboard PUBLIC Parlor::sdk)
set_target_properties(checkerboard PROPERTIES
  CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)

# What the games of four in a line share: the coach's reasons.
add_library(four_in_line INTERFACE)
target_include_directories(four_in_line INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
