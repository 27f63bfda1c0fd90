# The template, kept apart from the bundled games.
parlor_add_game(tic-tac-toe SOURCES ${PROJECT_SOURCE_DIR}/sdk/template/plugin.cpp)
set_target_properties(tic-tac-toe PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/template)

parlor_add_test(sdk SOURCES search_test.cpp drawing_test.cpp notation_test.cpp LIBRARIES Parlor::sdk)
target_include_directories(sdk_test PRIVATE ${PROJECT_SOURCE_DIR}/sdk)
