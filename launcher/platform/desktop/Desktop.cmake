# The file chooser, the system's theme and screen readers. They stay out of the unity build, so that
# a game's host is linked with none of them.
set(desktop ${CMAKE_CURRENT_LIST_DIR})
if(WIN32)
  set(desktop_sources ${desktop}/windows.cpp ${desktop}/no_screen_reader.cpp)
  target_link_libraries(parlor_platform PRIVATE ole32 shell32 uuid)
elseif(APPLE)
  set(desktop_sources ${desktop}/macos.cpp ${desktop}/osascript.cpp ${desktop}/no_screen_reader.cpp)
else()
  # Only the tests use osascript.cpp here, and only libdbus's headers are needed to build.
  set(desktop_sources ${desktop}/bus.cpp ${desktop}/portal.cpp ${desktop}/at_spi.cpp
    ${desktop}/osascript.cpp)
  pkg_check_modules(dbus REQUIRED IMPORTED_TARGET GLOBAL dbus-1)
  target_include_directories(parlor_platform SYSTEM PRIVATE ${dbus_INCLUDE_DIRS})
  target_link_libraries(parlor_platform PRIVATE ${CMAKE_DL_LIBS})

  pkg_check_modules(atk REQUIRED IMPORTED_TARGET atk atk-bridge-2.0 gobject-2.0)
  file(GLOB bridge_sources CONFIGURE_DEPENDS ${desktop}/../atk/*.cpp)
  add_library(parlor-atk MODULE ${bridge_sources})
  target_include_directories(parlor-atk PRIVATE ${PROJECT_SOURCE_DIR}/launcher)
  target_link_libraries(parlor-atk PRIVATE Parlor::sdk PkgConfig::atk)
  target_compile_definitions(parlor-atk PRIVATE PARLOR_VERSION="${PROJECT_VERSION}")
  target_link_options(parlor-atk PRIVATE $<$<CXX_COMPILER_ID:GNU>:LINKER:--no-undefined>)
  set_target_properties(parlor-atk PROPERTIES PREFIX "" CXX_VISIBILITY_PRESET hidden
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/parlor)
  install(TARGETS parlor-atk LIBRARY DESTINATION lib/parlor)
endif()
target_sources(parlor_platform PRIVATE ${desktop_sources})
set_source_files_properties(${desktop_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
