parlor_add_test(play
  SOURCES desk_test.cpp history_test.cpp replay_test.cpp session_test.cpp study_test.cpp
    table_test.cpp timing_test.cpp
  LIBRARIES parlor_play
  NEEDS parlor-host chopsticks connect4 othello rogue)
