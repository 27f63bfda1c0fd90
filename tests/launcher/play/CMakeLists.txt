parlor_add_test(play
  SOURCES chance_test.cpp desk_test.cpp history_test.cpp replay_test.cpp session_test.cpp
    study_test.cpp table_test.cpp timing_test.cpp ../profiles/disk.cpp
  LIBRARIES parlor_play
  NEEDS parlor-host chess chopsticks connect4 count othello race rogue)
if(NOT WIN32)
  # Its engines are scripts for a POSIX shell.
  target_sources(play_test PRIVATE engines_test.cpp)
endif()
parlor_add_test(analysis
  SOURCES analysis_board_test.cpp variations_test.cpp
  LIBRARIES parlor_play
  NEEDS parlor-host checkers chopsticks connect4 count othello race)
# For disk.cpp, which makes calls fail.
target_link_options(play_test PRIVATE ${disk_wrapping})

parlor_add_test(practice
  SOURCES lesson_test.cpp practice_test.cpp puzzle_test.cpp
  LIBRARIES parlor_play
  NEEDS parlor-host ${bundled_games} tic-tac-toe)
