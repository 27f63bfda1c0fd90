# Compiler settings and helpers for every folder of the project.

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Designated initialisers leave fields at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # GCC 12 gives the first two in its own <stop_token> and <string>, and the third wherever a unity
  # build makes a source file look like a header.
  add_compile_options(-Wno-maybe-uninitialized -Wno-restrict
    $<$<COMPILE_LANGUAGE:CXX>:-Wno-subobject-linkage>)
endif()
if(PARLOR_PRECOMPILE)
  # Programs and libraries can share a header only if they are compiled alike. Where a dependency's
  # macros still differ, the header is read as text.
  set(CMAKE_CXX_COMPILE_OPTIONS_PIE ${CMAKE_CXX_COMPILE_OPTIONS_PIC})
  set(CMAKE_PCH_WARN_INVALID OFF)
endif()
if(WIN32)
  add_compile_definitions(_WIN32_WINNT=0x0a00)
  # Without a futex, GCC 12's own semaphore can miss its wake-up, and ~stop_callback never returns.
  add_compile_definitions(_GLIBCXX_USE_POSIX_SEMAPHORE=1)
  # Threads get as much stack as on Linux, which costs nothing until it is used.
  add_link_options(-static LINKER:--stack,0x800000)
endif()
if(PARLOR_WERROR)
  add_compile_options(-Werror)
endif()
if(PARLOR_SANITIZE OR PARLOR_FUZZ)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()
if(PARLOR_SANITIZE_THREADS)
  add_compile_options(-fsanitize=thread)
  add_link_options(-fsanitize=thread)
endif()
if(PARLOR_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)

# A folder of plugins/ that has a plugin.cpp builds a game, as the target of its own name.
file(GLOB bundled_games CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/plugins plugins/*/plugin.cpp)
list(TRANSFORM bundled_games REPLACE "/.*" "")

# Adds every folder whose CMakeLists.txt matches one of the patterns.
function(parlor_add_folders)
  foreach(pattern IN LISTS ARGN)
    file(GLOB lists CONFIGURE_DEPENDS ${pattern})
    foreach(list IN LISTS lists)
      get_filename_component(folder ${list} DIRECTORY)
      add_subdirectory(${folder})
    endforeach()
  endforeach()
endfunction()

# parlor_add_library(NAME FOLDERS ... LIBRARIES ...): one layer of the launcher, from every source
# that lies in those folders. Its headers are included as "layer/file.hpp".
function(parlor_add_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LIBRARIES")
  list(TRANSFORM arg_FOLDERS APPEND /*.cpp)
  file(GLOB sources CONFIGURE_DEPENDS ${arg_FOLDERS})
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/launcher)
  target_link_libraries(${name} PUBLIC ${arg_LIBRARIES})
endfunction()
