# docs/systems.md says what each folder is for.
if(WIN32)
  set(folders generic windows)
elseif(APPLE)
  set(folders generic posix plain macos)
elseif(PARLOR_PLAIN_POSIX)
  set(folders generic posix plain)
else()
  set(folders posix linux)
endif()
parlor_add_library(parlor_platform FOLDERS . ${folders} LIBRARIES parlor_base)

include(desktop/Desktop.cmake)

if(WIN32)
  target_link_libraries(parlor_platform PRIVATE uuid ws2_32)
  # For windows/narrow_paths.cpp.
  target_link_options(parlor_platform INTERFACE LINKER:--wrap=mbrtowc,--undefined=__wrap_mbrtowc)
  return()
endif()

pkg_check_modules(fontconfig REQUIRED IMPORTED_TARGET fontconfig)
target_link_libraries(parlor_platform PRIVATE PkgConfig::fontconfig ${CMAKE_DL_LIBS})
# In an object of its own, so that a host does not load fontconfig.
set_source_files_properties(posix/fonts.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(linux IN_LIST folders)
  pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)
  target_link_libraries(parlor_platform PRIVATE PkgConfig::seccomp)
  target_link_options(parlor_platform INTERFACE LINKER:--as-needed)
elseif(NOT APPLE)
  target_sources(parlor_platform PRIVATE linux/paths.cpp)
endif()
