parlor_add_test(media
  SOURCES paint/painting_test.cpp text/direction_test.cpp text/text_test.cpp window/window_test.cpp
  LIBRARIES parlor_media PkgConfig::media)
