if(NOT TARGET parlor-atk)
  return()
endif()

# pyatspi comes from the system's packages, so it is the system's Python that has it.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS access_test.py)
file(STRINGS access_test.py cases REGEX "def test_")
foreach(case IN LISTS cases)
  string(REGEX MATCH "test_([a-z0-9_]+)" method "${case}")
  string(REPLACE "_" " " name "screen reader: ${CMAKE_MATCH_1}")
  add_test(NAME ${name}
    COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/access_test.py AccessTest.${method})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT PARLOR_BUILD_DIR=${PROJECT_BINARY_DIR} TIMEOUT 300)
endforeach()
