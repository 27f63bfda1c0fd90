parlor_add_test(records
  SOURCES checkers_test.cpp doubts_test.cpp draughts_test.cpp dressing_test.cpp othello_test.cpp
    plain_test.cpp table_text_test.cpp typed_test.cpp
  LIBRARIES parlor_play
  NEEDS checkers chess chopsticks connect4 connect4-3d draughts othello)

parlor_add_fuzzer(pdn SOURCES pdn_fuzz.cpp LIBRARIES checkers_core)
parlor_add_fuzzer(pgn SOURCES pgn_fuzz.cpp LIBRARIES chess_core)
parlor_add_fuzzer(othello_records SOURCES othello_fuzz.cpp LIBRARIES othello_core)
parlor_add_fuzzer(connect4_records SOURCES connect4_fuzz.cpp LIBRARIES connect4_core)
parlor_add_fuzzer(move_list SOURCES move_list_fuzz.cpp LIBRARIES parlor_play)
