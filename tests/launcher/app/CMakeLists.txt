parlor_add_test(app
  SOURCES app_test.cpp home_test.cpp slow_game_test.cpp
  LIBRARIES parlor_app
  NEEDS parlor checkers chopsticks connect4 connect4-3d rogue)
