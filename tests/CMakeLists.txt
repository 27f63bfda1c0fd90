find_package(Catch2 REQUIRED)
include(Catch)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
if(APPLE)
  set(CMAKE_SHARED_MODULE_SUFFIX .dylib)
endif()

# Catch2's main is slow to compile, so every test program shares one plain copy.
if(Catch2_VERSION VERSION_LESS 3)
  add_library(test_main STATIC support/main.cpp)
  target_link_libraries(test_main PUBLIC Catch2::Catch2)
  target_compile_options(test_main PRIVATE -O0 -fno-sanitize=all)
else()
  add_library(test_main INTERFACE)
  target_link_libraries(test_main INTERFACE Catch2::Catch2WithMain)
endif()

# Checking each use of a pointer takes a third of the compiler's time. The product keeps those checks,
# and the tests' own code leaves its pointers to AddressSanitizer.
add_library(test_options INTERFACE)
target_link_libraries(test_main INTERFACE test_options)
if(PARLOR_SANITIZE)
  target_compile_options(test_options INTERFACE
    -fno-sanitize=null,alignment,vptr,pointer-overflow,object-size)
endif()

# The programs with cases that the preset "tsan" runs: its filter in CMakePresets.json picks them.
set(threaded_programs base images match network play plugin profiles chess connect4 draughts othello)
add_custom_target(threaded_tests)

# The calls that launcher/profiles/disk.cpp stands in for.
if(WIN32)
  set(disk_wrapping CreateFileW WriteFile FlushFileBuffers MoveFileExW CreateDirectoryW)
  list(TRANSFORM disk_wrapping PREPEND LINKER:--wrap=__imp_)
else()
  set(disk_wrapping "LINKER:--wrap=open,--wrap=write,--wrap=fsync,--wrap=rename,--wrap=mkdir")
endif()

# These need a POSIX shell, signals or loader, so they are not built for Windows. Those of Linux can
# drive the Windows program instead: see windows/run.
set(posix_programs author cli e2e laptop tools)

# parlor_add_test(NAME SOURCES ... LIBRARIES ... NEEDS ...): a Catch2 program whose cases appear in
# CTest as "NAME:case". NEEDS names targets that the cases run or load. A case that prints
# "SKIPPED:" is reported as skipped.
function(parlor_add_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES;NEEDS")
  add_executable(${name}_test ${arg_SOURCES})
  target_include_directories(${name}_test PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(${name}_test PRIVATE test_main ${arg_LIBRARIES})
  target_compile_definitions(${name}_test PRIVATE
    PARLOR_SOURCE_DIR="${PROJECT_SOURCE_DIR}" PARLOR_BUILD_DIR="${PROJECT_BINARY_DIR}")
  if(arg_NEEDS)
    add_dependencies(${name}_test ${arg_NEEDS})
  endif()
  if(WIN32 AND name IN_LIST posix_programs)
    set_target_properties(${name}_test PROPERTIES EXCLUDE_FROM_ALL ON)
    return()
  endif()
  if(name IN_LIST threaded_programs)
    add_dependencies(threaded_tests ${name}_test)
  endif()
  catch_discover_tests(${name}_test TEST_PREFIX "${name}: "
    PROPERTIES TIMEOUT 300 SKIP_REGULAR_EXPRESSION "SKIPPED:")
endfunction()

# parlor_add_fuzzer(NAME SOURCES ... LIBRARIES ...): a libFuzzer program. Without PARLOR_FUZZ its
# sources are only compiled, so that they keep up with the code they test.
function(parlor_add_fuzzer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  if(PARLOR_FUZZ)
    add_executable(${name}_fuzz ${arg_SOURCES})
    target_link_options(${name}_fuzz PRIVATE -fsanitize=fuzzer)
  else()
    add_library(${name}_fuzz OBJECT ${arg_SOURCES})
  endif()
  target_include_directories(${name}_fuzz PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(${name}_fuzz PRIVATE ${arg_LIBRARIES})
endfunction()

parlor_add_folders(*/CMakeLists.txt plugins/*/CMakeLists.txt launcher/*/CMakeLists.txt
  launcher/*/*/CMakeLists.txt)
