find_package(cereal REQUIRED)

parlor_add_test(e2e
  SOURCES
    history_test.cpp
    launcher.cpp
    play_test.cpp
    profiles_test.cpp
  LIBRARIES Parlor::sdk cereal::cereal
  NEEDS parlor checkers chopsticks connect4 othello tic-tac-toe)
target_compile_definitions(e2e_test PRIVATE PARLOR_PROGRAM="$<TARGET_FILE:parlor>")
