# These need Linux's namespaces and strace.
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  return()
endif()

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS network_test.py)
file(STRINGS network_test.py cases REGEX "def test_")
foreach(case IN LISTS cases)
  string(REGEX MATCH "test_([a-z_]+)" method "${case}")
  string(REPLACE "_" " " name "two windows: ${CMAKE_MATCH_1}")
  add_test(NAME ${name}
    COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/network_test.py NetworkTest.${method})
  set_tests_properties(${name} PROPERTIES
    ENVIRONMENT PARLOR_BUILD_DIR=${PROJECT_BINARY_DIR} TIMEOUT 400 SKIP_REGULAR_EXPRESSION "SKIPPED:")
endforeach()
