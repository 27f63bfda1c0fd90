parlor_add_test(screens
  SOURCES
    controls_test.cpp profile/settings_test.cpp shell/appearance_test.cpp shell/wording_test.cpp
  LIBRARIES parlor_app
  NEEDS product)
parlor_add_test(languages
  SOURCES languages/choice_test.cpp languages/games_test.cpp languages/tour_test.cpp
    listener_test.cpp
  LIBRARIES parlor_app
  NEEDS product nim pig tic-tac-toe)
