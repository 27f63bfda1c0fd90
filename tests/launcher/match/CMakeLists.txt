parlor_add_test(match
  SOURCES game_clock_test.cpp match_test.cpp referee_test.cpp
  LIBRARIES parlor_match
  NEEDS chopsticks connect4 othello)
