parlor_add_test(chopsticks
  SOURCES rules_test.cpp engine_test.cpp controls_test.cpp hands_test.cpp reasons_test.cpp
  LIBRARIES chopsticks_core)
