parlor_add_test(media
  SOURCES painting_test.cpp text_test.cpp window_test.cpp
  LIBRARIES parlor_media PkgConfig::media)
