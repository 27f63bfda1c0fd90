parlor_add_test(screens
  SOURCES app_test.cpp
  LIBRARIES parlor_cli
  NEEDS parlor checkers chopsticks connect4 connect4-3d)
