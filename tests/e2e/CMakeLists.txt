find_package(nlohmann_json REQUIRED)

parlor_add_test(e2e
  SOURCES
    analysis_test.cpp
    history_test.cpp
    images_test.cpp
    launcher.cpp
    learning_test.cpp
    play_test.cpp
    plugins_test.cpp
    practice_test.cpp
    profiles_test.cpp
    released_saves_test.cpp
    saves_test.cpp
    table_test.cpp
    tabletop_test.cpp
    text_field_test.cpp
  LIBRARIES parlor_media parlor_plugin nlohmann_json::nlohmann_json
  NEEDS product blemished count illustrated race rogue tic-tac-toe)

parlor_add_game(ponderer SOURCES ponderer.cpp)
target_include_directories(ponderer PRIVATE ${PROJECT_SOURCE_DIR}/sdk/templates/basic)
set_target_properties(ponderer PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

foreach(game illustrated blemished)
  parlor_add_game(${game} SOURCES illustrated.cpp
    ASSETS art/cross.svg art/nought.svg art/torn.svg art/wide.png)
  target_compile_definitions(${game} PRIVATE BLEMISHED=$<STREQUAL:${game},blemished>)
  target_include_directories(${game} PRIVATE ${PROJECT_SOURCE_DIR}/sdk/templates/basic)
  set_target_properties(${game} PROPERTIES
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/illustrated)
endforeach()

parlor_add_game(count SOURCES count.cpp)
parlor_add_game(race SOURCES race.cpp ASSETS art/torn.wav ${PROJECT_SOURCE_DIR}/assets/sounds/win.wav)
set_target_properties(count race PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/tabletop)

parlor_add_test(laptop
  SOURCES desktop.cpp desktop_test.cpp greyscale_test.cpp launcher.cpp wayland_test.cpp
  LIBRARIES parlor_plugin parlor_ui nlohmann_json::nlohmann_json
  NEEDS product ponderer)
target_compile_definitions(laptop_test PRIVATE
  PARLOR_PROGRAM="$<TARGET_FILE:parlor>" PARLOR_PONDERER="$<TARGET_FILE:ponderer>")

# Makes a test of each method of a unittest class. Further arguments are the tests' properties.
function(add_python_tests group python file class)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(STRINGS ${file} cases REGEX "def test_")
  foreach(case IN LISTS cases)
    string(REGEX MATCH "test_([a-z0-9_]+)" method "${case}")
    string(REPLACE "_" " " name "${group}: ${CMAKE_MATCH_1}")
    add_test(NAME ${name} COMMAND ${python} -B ${CMAKE_CURRENT_SOURCE_DIR}/${file} ${class}.${method})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT PARLOR_BUILD_DIR=${PROJECT_BINARY_DIR} ${ARGN})
  endforeach()
endfunction()

add_subdirectory(network)
add_subdirectory(access)
