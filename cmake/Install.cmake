# The installed tree and the Debian package. The program finds the rest from its own place, so the
# layout is fixed and the tree can be moved:
#
#   bin/parlor  bin/parlor-host  bin/parlor-decoder  lib/parlor/  include/parlor/  share/

include(CMakePackageConfigHelpers)

install(TARGETS parlor parlor-host parlor-decoder RUNTIME DESTINATION bin)
install(TARGETS ${bundled_games} LIBRARY DESTINATION lib/parlor/plugins)

install(FILES LICENSE DESTINATION share/doc/parlor RENAME copyright)
install(DIRECTORY docs/ DESTINATION share/doc/parlor)

# The SDK is laid out in the build folder too, so that `parlor new` works without installing.
function(parlor_share destination)
  file(GLOB files CONFIGURE_DEPENDS ${ARGN})
  foreach(file IN LISTS files)
    get_filename_component(name ${file} NAME)
    configure_file(${file} ${PROJECT_BINARY_DIR}/${destination}/${name} COPYONLY)
  endforeach()
  install(FILES ${files} DESTINATION ${destination})
endfunction()

set(package_folder share/cmake/Parlor)
foreach(kind basic dice solo)
  parlor_share(share/parlor/templates/${kind} sdk/templates/${kind}/*)
endforeach()
parlor_share(${package_folder} sdk/cmake/*)

set(version_file ${PROJECT_BINARY_DIR}/${package_folder}/ParlorConfigVersion.cmake)
write_basic_package_version_file(${version_file} COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES ${version_file} DESTINATION ${package_folder})
install(DIRECTORY sdk/include/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(TARGETS parlor_sdk EXPORT ParlorTargets)
install(EXPORT ParlorTargets NAMESPACE Parlor:: DESTINATION ${package_folder})
export(EXPORT ParlorTargets NAMESPACE Parlor::
  FILE ${PROJECT_BINARY_DIR}/${package_folder}/ParlorTargets.cmake)

if(WIN32)
  include(cmake/Windows.cmake)
  return()
endif()

install(FILES assets/parlor.desktop DESTINATION share/applications)
install(FILES assets/parlor.svg DESTINATION share/icons/hicolor/scalable/apps)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME parlor)
set(CPACK_PACKAGE_CONTACT "The Parlor project")
set(CPACK_PACKAGE_DESCRIPTION
  "Two-player table games against a friend or the computer, with profiles,
saved games and game review. Each game is a plugin; the SDK is included.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS fonts-inter)
# On Wayland, some desktops leave the title bar to the first. Brokers need the second.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libdecor-0-plugin-1-cairo, libmosquitto1")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
  "cmake, g++, gettext, libglm-dev, fonts-noto-cjk, fonts-noto-core, fonts-noto-color-emoji")
include(CPack)
