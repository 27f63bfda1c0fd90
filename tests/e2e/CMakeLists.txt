find_package(cereal REQUIRED)

parlor_add_test(e2e
  SOURCES
    history_test.cpp
    launcher.cpp
    learning_test.cpp
    play_test.cpp
    plugins_test.cpp
    profiles_test.cpp
    saves_test.cpp
    text_field_test.cpp
  LIBRARIES parlor_plugin cereal::cereal
  NEEDS parlor checkers chopsticks connect4 othello rogue tic-tac-toe)
target_compile_definitions(e2e_test PRIVATE PARLOR_PROGRAM="$<TARGET_FILE:parlor>")
