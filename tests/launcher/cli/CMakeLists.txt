parlor_add_test(cli
  SOURCES cli_test.cpp rogue_test.cpp signature_test.cpp time_budget_test.cpp uci_test.cpp
  LIBRARIES parlor_cli
  NEEDS product nim rogue)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_dependencies(cli_test old_kernel)
endif()
