parlor_add_test(platform
  SOURCES patience_test.cpp system_test.cpp
  LIBRARIES parlor_platform
  NEEDS parlor-host)
target_compile_definitions(platform_test PRIVATE $<$<BOOL:${PARLOR_PLAIN_POSIX}>:PARLOR_PLAIN_POSIX>)
if(NOT WIN32)
  target_sources(platform_test PRIVATE osascript_test.cpp)
endif()
