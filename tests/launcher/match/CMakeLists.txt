parlor_add_test(match
  SOURCES coach_test.cpp game_clock_test.cpp match_test.cpp referee_test.cpp review_test.cpp
  LIBRARIES parlor_match
  NEEDS checkers chopsticks connect4 count othello race tic-tac-toe)
