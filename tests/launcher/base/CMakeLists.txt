parlor_add_test(base
  SOURCES catalogue_test.cpp message_test.cpp number_test.cpp text_test.cpp worker_test.cpp
  LIBRARIES parlor_base PkgConfig::utf8proc)

parlor_add_fuzzer(catalogue SOURCES catalogue_fuzz.cpp LIBRARIES parlor_base)
