parlor_add_test(patience SOURCES patience_test.cpp LIBRARIES parlor_platform)
