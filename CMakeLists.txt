cmake_minimum_required(VERSION 3.22)
project(Parlor VERSION 1.1.0 DESCRIPTION "Table games to play offline" LANGUAGES C CXX)

option(PARLOR_TESTS "Build the tests" ON)
option(PARLOR_FUZZ "Build the libFuzzer targets (needs Clang)" OFF)
option(PARLOR_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(PARLOR_SANITIZE_THREADS "Build with ThreadSanitizer" OFF)
option(PARLOR_WERROR "Treat compiler warnings as errors" OFF)
option(PARLOR_PLAIN_POSIX "On Linux, use the plain POSIX of macOS in place of Linux's own calls" OFF)
option(PARLOR_PRECOMPILE "Read the standard library and Catch2 only once" OFF)

include(GNUInstallDirs)
include(cmake/Settings.cmake)

parlor_add_folders(sdk/CMakeLists.txt plugins/*/CMakeLists.txt launcher/*/CMakeLists.txt
  tools/*/CMakeLists.txt)
include(cmake/Install.cmake)

# All that a player needs: no tests, tools or data generators.
add_custom_target(product)
add_dependencies(product parlor ${bundled_games})
if(TARGET parlor-atk)
  add_dependencies(parlor parlor-atk)
endif()

if(PARLOR_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

if(PARLOR_PRECOMPILE)
  include(cmake/Precompiled.cmake)
endif()
