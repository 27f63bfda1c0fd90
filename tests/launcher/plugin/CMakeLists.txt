function(add_test_game name)
  add_library(${name} MODULE ${ARGN})
  set_target_properties(${name} PROPERTIES
    PREFIX "" SKIP_BUILD_RPATH ON LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/games)
endfunction()

add_test_game(rogue games/rogue.cpp ${PROJECT_SOURCE_DIR}/tests/abi/nim.c)
target_link_libraries(rogue PRIVATE Parlor::sdk)
target_compile_definitions(rogue PRIVATE $<$<COMPILE_LANGUAGE:C>:parlor_entry=nim_entry>)

add_library(provider SHARED games/needy.c)
target_compile_definitions(provider PRIVATE PROVIDER)
set_target_properties(provider PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/games
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/games)
add_test_game(needs_library games/needy.c)
target_link_libraries(needs_library PRIVATE provider)
add_test_game(needs_symbol games/needy.c)
if(WIN32)
  # A DLL names the library for each of its symbols.
  file(CONFIGURE OUTPUT needed.def CONTENT "LIBRARY kernel32.dll\nEXPORTS needed_function\n")
  execute_process(COMMAND ${CMAKE_DLLTOOL} -d needed.def -l libneeded.a
    WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)
  target_link_libraries(needs_symbol PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/libneeded.a)
elseif(APPLE)
  target_link_options(needs_symbol PRIVATE LINKER:-undefined,dynamic_lookup)
endif()

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)
  add_executable(old_kernel host/old_kernel.c)
  target_link_libraries(old_kernel PRIVATE PkgConfig::seccomp)
endif()

parlor_add_test(plugin
  SOURCES
    abi/fallback_search_test.cpp
    catalog/catalog_test.cpp
    conformance/conformance_test.cpp
    host/containment_test.cpp
    editor_test.cpp
    game_test.cpp
  LIBRARIES parlor_conformance
  NEEDS parlor-host nim rogue needs_library needs_symbol checkers chopsticks othello pig peg-solitaire)

parlor_add_fuzzer(wire SOURCES remote/wire_fuzz.cpp LIBRARIES parlor_plugin)

foreach(game IN LISTS bundled_games ITEMS tic-tac-toe pig peg-solitaire)
  add_test(NAME "conformance: ${game} keeps the contract"
    COMMAND parlor check --quick $<TARGET_FILE:${game}>)
endforeach()
