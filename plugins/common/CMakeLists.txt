# What the games of the checkers family share: squares, FEN, move notation and routes.
add_library(checkerboard STATIC
  checkerboard/fen.cpp checkerboard/layout.cpp checkerboard/notation.cpp checkerboard/route.cpp
  checkerboard/squares.cpp)
target_include_directories(checkerboard PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(checkerboard PUBLIC Parlor::sdk)
set_target_properties(checkerboard PROPERTIES
  CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)

# What the games of four in a line share: the coach's reasons.
add_library(four_in_line INTERFACE)
target_include_directories(four_in_line INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
