parlor_add_test(chess
  SOURCES endings_test.cpp engine_test.cpp levels_test.cpp network_test.cpp notation_test.cpp
    pgn_test.cpp play_test.cpp reasons_test.cpp rules_test.cpp search_test.cpp
  LIBRARIES chess_core chess_training
  NEEDS chess-train)
parlor_embed_assets(chess_test ${PROJECT_SOURCE_DIR}/plugins/chess/assets/network.bin)
