parlor_add_test(match
  SOURCES match_test.cpp referee_test.cpp
  LIBRARIES parlor_match
  NEEDS chopsticks connect4 othello)
