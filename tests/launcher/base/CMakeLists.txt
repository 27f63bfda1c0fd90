parlor_add_test(base
  SOURCES message_test.cpp number_test.cpp text_test.cpp worker_test.cpp
  LIBRARIES parlor_base PkgConfig::utf8proc)
