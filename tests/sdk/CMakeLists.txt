# The template, kept apart from the bundled games.
parlor_add_game(tic-tac-toe SOURCES ${PROJECT_SOURCE_DIR}/sdk/templates/basic/plugin.cpp)
set_target_properties(tic-tac-toe PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/template)

parlor_add_test(sdk
  SOURCES search_test.cpp drawing_test.cpp notation_test.cpp records_test.cpp state_test.cpp
  LIBRARIES Parlor::sdk)
target_include_directories(sdk_test PRIVATE ${PROJECT_SOURCE_DIR}/sdk)

# The tutorial's C++ blocks, one after another, are a game.
set(tutorial ${PROJECT_SOURCE_DIR}/docs/sdk.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${tutorial})
file(READ ${tutorial} rest)
set(code "")
while(rest MATCHES "```cpp\n([^`]*)```(.*)")
  string(APPEND code "${CMAKE_MATCH_1}")
  set(rest "${CMAKE_MATCH_2}")
endwhile()
file(CONFIGURE OUTPUT tutorial/game.hpp CONTENT "@code@" @ONLY)
configure_file(${PROJECT_SOURCE_DIR}/sdk/templates/basic/plugin.cpp tutorial/plugin.cpp COPYONLY)
parlor_add_game(matches SOURCES ${CMAKE_CURRENT_BINARY_DIR}/tutorial/plugin.cpp)
set_target_properties(matches PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/tutorial)
add_test(NAME "sdk: the tutorial's game passes parlor check"
  COMMAND parlor check $<TARGET_FILE:matches>)
