# A game in tests/FOLDER, apart from the bundled ones. The documented style must be free of the
# warnings that this project turns off for itself.
function(add_example id folder source)
  parlor_add_game(${id} SOURCES ${source})
  target_compile_options(${id} PRIVATE -Werror=missing-field-initializers)
  set_target_properties(${id} PROPERTIES
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/${folder})
endfunction()

set(templates ${PROJECT_SOURCE_DIR}/sdk/templates)
add_example(tic-tac-toe template ${templates}/basic/plugin.cpp)
add_example(pig template ${templates}/dice/plugin.cpp)
add_example(peg-solitaire template ${templates}/solo/plugin.cpp)
add_example(amazons examples games/amazons.cpp)
add_example(hex examples games/hex.cpp)
add_example(slipshod examples mistakes/slipshod.cpp)
target_include_directories(slipshod PRIVATE ${PROJECT_SOURCE_DIR}/sdk)

parlor_add_test(sdk
  SOURCES
    budget_test.cpp
    chance_test.cpp
    drawing_test.cpp
    monte_carlo_test.cpp
    notation_test.cpp
    phrase_test.cpp
    records_test.cpp
    search_test.cpp
    solo_test.cpp
    state_test.cpp
    steps_test.cpp
  LIBRARIES Parlor::sdk)
target_include_directories(sdk_test PRIVATE ${PROJECT_SOURCE_DIR}/sdk)

parlor_add_test(author
  SOURCES mistakes/building_test.cpp mistakes/checking_test.cpp projects_test.cpp
  LIBRARIES parlor_plugin
  NEEDS parlor amazons race slipshod)
target_compile_definitions(author_test PRIVATE PARLOR_COMPILER="${CMAKE_CXX_COMPILER}")

add_executable(pig_bench pig_bench.cpp)
target_include_directories(pig_bench PRIVATE ${PROJECT_SOURCE_DIR}/sdk)
target_link_libraries(pig_bench PRIVATE Parlor::sdk)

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
add_example(matches tutorial ${CMAKE_CURRENT_BINARY_DIR}/tutorial/plugin.cpp)
add_test(NAME "sdk: the tutorial's game passes parlor check"
  COMMAND parlor check $<TARGET_FILE:matches>)

# Each of the reference's examples that extends the template is a game too.
set(reference ${PROJECT_SOURCE_DIR}/docs/sdk-reference.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${reference})
file(READ ${reference} page)
foreach(type Levelled Recorded)
  string(REGEX MATCH "```cpp\n([^`]*struct ${type} : Game[^`]*)```" block "${page}")
  set(code "#include \"${templates}/basic/game.hpp\"\n${CMAKE_MATCH_1}PARLOR_GAME(${type})\n")
  file(CONFIGURE OUTPUT reference/${type}.cpp CONTENT "@code@" @ONLY)
  add_example(${type} reference ${CMAKE_CURRENT_BINARY_DIR}/reference/${type}.cpp)
  add_test(NAME "sdk: the reference's ${type} passes parlor check"
    COMMAND parlor check --quick $<TARGET_FILE:${type}>)
endforeach()
