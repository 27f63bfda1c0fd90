parlor_add_test(patience SOURCES patience_test.cpp LIBRARIES parlor_platform)
if(NOT WIN32)
  target_sources(patience_test PRIVATE osascript_test.cpp)
endif()
