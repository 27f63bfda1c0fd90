parlor_add_test(app
  SOURCES app_test.cpp home_test.cpp slow_game_test.cpp
  LIBRARIES parlor_app
  NEEDS parlor checkers chopsticks connect4 connect4-3d rogue)
if(TARGET PkgConfig::dbus)
  target_sources(app_test PRIVATE portal_test.cpp)
  target_link_libraries(app_test PRIVATE PkgConfig::dbus)
endif()
