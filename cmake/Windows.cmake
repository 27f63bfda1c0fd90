# What only Windows needs: parlor.exe's resources and its twin for consoles, the font and the
# licences, and the target `packages`, which makes the zip and the installer.

set(sources ${PROJECT_SOURCE_DIR}/launcher/platform/windows)
set(manifest ${sources}/parlor.manifest)
set(icon ${PROJECT_BINARY_DIR}/parlor.ico)

find_program(rsvg_convert rsvg-convert REQUIRED)
find_program(icotool icotool REQUIRED)
set(pictures "")
foreach(side 16 24 32 48 64 256)
  add_custom_command(OUTPUT icon-${side}.png DEPENDS assets/parlor.svg
    COMMAND ${rsvg_convert} -w ${side} -h ${side} -o icon-${side}.png ${PROJECT_SOURCE_DIR}/assets/parlor.svg)
  list(APPEND pictures icon-${side}.png)
endforeach()
list(TRANSFORM pictures PREPEND --raw= OUTPUT_VARIABLE raw_pictures)
add_custom_command(OUTPUT ${icon} DEPENDS ${pictures} COMMAND ${icotool} -c -o ${icon} ${raw_pictures})

set(resources ${PROJECT_BINARY_DIR}/resources.o)
configure_file(${sources}/parlor.rc.in parlor.rc @ONLY)
add_custom_command(OUTPUT ${resources} DEPENDS ${icon} ${manifest} ${PROJECT_BINARY_DIR}/parlor.rc
  COMMAND ${CMAKE_RC_COMPILER} --codepage=65001 --preprocessor=cat parlor.rc ${resources})
add_custom_target(parlor_resources DEPENDS ${resources})
target_link_libraries(parlor PRIVATE ${resources})
set_target_properties(parlor PROPERTIES WIN32_EXECUTABLE ON)

add_executable(parlor-console ${sources}/console/main.cpp)
set_target_properties(parlor-console PROPERTIES OUTPUT_NAME parlor SUFFIX .com ARCHIVE_OUTPUT_NAME console)
add_dependencies(parlor parlor-console parlor_resources)
install(TARGETS parlor-console RUNTIME DESTINATION bin)

set(inter /usr/share/fonts/opentype/inter/Inter)
parlor_share(share/parlor/fonts ${inter}-Regular.otf ${inter}-Medium.otf ${inter}-SemiBold.otf)

set(licences share/doc/parlor/licences)
install(DIRECTORY ${PARLOR_LIBRARIES}/licences/ DESTINATION ${licences} PATTERN catch2.txt EXCLUDE)
foreach(package fonts-inter gcc-mingw-w64-base mingw-w64-common nsis-common)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION ${licences} RENAME ${package}.txt)
endforeach()
# Debian's notices refer to the licences that it keeps in one place.
foreach(licence Apache-2.0 BSD CC0-1.0 GPL-2 GPL-3 LGPL-2.1 LGPL-3 MPL-2.0)
  install(FILES /usr/share/common-licenses/${licence} DESTINATION ${licences}/common RENAME ${licence}.txt)
endforeach()
install(FILES tools/windows/README.txt DESTINATION .)

set(name Parlor-${PROJECT_VERSION})
add_custom_target(packages VERBATIM
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${name}
  COMMAND ${CMAKE_COMMAND} --install . --prefix ${name} --strip > install.log
  COMMAND ${CMAKE_COMMAND} -E tar cf ${name}-windows.zip --format=zip ${name}
  COMMAND makensis -V2 -WX -NOCD -DTREE=${name} -DVERSION=${PROJECT_VERSION} -DICON=${icon}
    -DOUTPUT=${name}-setup.exe ${PROJECT_SOURCE_DIR}/tools/windows/installer.nsi)
add_dependencies(packages product)
