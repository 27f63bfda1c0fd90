# PARLOR_PRECOMPILE: the standard library and Catch2 are read once, and not for each translation
# unit. That hides a missing #include, so only builds that others check again use it.

set(standard_headers
  algorithm array atomic chrono cmath condition_variable deque filesystem fstream functional map
  memory mutex numeric optional ranges set span sstream stop_token string thread unordered_map
  variant vector)
list(TRANSFORM standard_headers REPLACE "(.+)" "<\\1>")

# A library that exists to carry a precompiled header.
function(_parlor_add_carrier name)
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
  add_library(${name} OBJECT ${PROJECT_BINARY_DIR}/${name}.cpp)
  target_precompile_headers(${name} PRIVATE ${ARGN})
endfunction()

# A precompiled header serves only the targets that are compiled as its carrier is.
function(_parlor_reuse_headers folder usual_options)
  get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    get_target_property(options ${target} COMPILE_OPTIONS)
    get_target_property(sources ${target} SOURCES)
    get_target_property(libraries ${target} LINK_LIBRARIES)
    get_target_property(own_headers ${target} PRECOMPILE_HEADERS)
    if(NOT options STREQUAL usual_options OR sources MATCHES "\\.c(;|$)" OR own_headers)
      continue()
    elseif(test_main IN_LIST libraries)
      target_precompile_headers(${target} REUSE_FROM precompiled_tests)
    elseif(sources MATCHES "\\.cpp(;|$)")
      target_precompile_headers(${target} REUSE_FROM precompiled_standard)
    endif()
  endforeach()
  get_directory_property(inner_folders DIRECTORY ${folder} SUBDIRECTORIES)
  foreach(inner IN LISTS inner_folders)
    _parlor_reuse_headers(${inner} "${usual_options}")
  endforeach()
endfunction()

_parlor_add_carrier(precompiled_standard ${standard_headers})
if(PARLOR_TESTS)
  _parlor_add_carrier(precompiled_tests ${standard_headers} tests/support/catch.hpp)
  target_link_libraries(precompiled_tests PRIVATE test_options)
endif()
get_target_property(usual_options precompiled_standard COMPILE_OPTIONS)
_parlor_reuse_headers(${PROJECT_SOURCE_DIR} "${usual_options}")
