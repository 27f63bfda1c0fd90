# These need Linux's namespaces and strace.
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  return()
endif()

add_python_tests("two windows" python3 network_test.py NetworkTest
  TIMEOUT 400 SKIP_REGULAR_EXPRESSION "SKIPPED:")
