# The file chooser and the system's theme. They stay out of the unity build, so that a game's host
# is linked with none of them.
set(desktop ${CMAKE_CURRENT_LIST_DIR})
if(WIN32)
  set(desktop_sources ${desktop}/windows.cpp)
  target_link_libraries(parlor_platform PRIVATE ole32 shell32 uuid)
elseif(APPLE)
  set(desktop_sources ${desktop}/macos.cpp ${desktop}/osascript.cpp)
else()
  # Only the tests use osascript.cpp here, and only libdbus's headers are needed to build.
  set(desktop_sources ${desktop}/bus.cpp ${desktop}/portal.cpp ${desktop}/osascript.cpp)
  pkg_check_modules(dbus REQUIRED IMPORTED_TARGET GLOBAL dbus-1)
  target_include_directories(parlor_platform SYSTEM PRIVATE ${dbus_INCLUDE_DIRS})
  target_link_libraries(parlor_platform PRIVATE ${CMAKE_DL_LIBS})
endif()
target_sources(parlor_platform PRIVATE ${desktop_sources})
set_source_files_properties(${desktop_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
