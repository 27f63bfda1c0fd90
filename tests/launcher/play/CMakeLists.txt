parlor_add_test(play
  SOURCES chance_test.cpp desk_test.cpp engines_test.cpp history_test.cpp replay_test.cpp session_test.cpp
    study_test.cpp table_test.cpp timing_test.cpp ../profiles/disk.cpp
  LIBRARIES parlor_play
  NEEDS parlor-host chess chopsticks connect4 count othello race rogue)
parlor_add_test(analysis
  SOURCES analysis_board_test.cpp variations_test.cpp
  LIBRARIES parlor_play
  NEEDS parlor-host checkers chopsticks connect4 count othello race)
# For disk.cpp, which makes these calls fail.
target_link_options(play_test PRIVATE
  "LINKER:--wrap=open,--wrap=write,--wrap=fsync,--wrap=rename,--wrap=mkdir")

parlor_add_test(practice
  SOURCES lesson_test.cpp practice_test.cpp puzzle_test.cpp
  LIBRARIES parlor_play
  NEEDS parlor-host ${bundled_games} tic-tac-toe)
