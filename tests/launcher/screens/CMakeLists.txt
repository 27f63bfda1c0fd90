parlor_add_test(screens
  SOURCES
    controls_test.cpp profile/settings_test.cpp shell/appearance_test.cpp shell/wording_test.cpp
  LIBRARIES parlor_app
  NEEDS product)
