if(WIN32)
  return()
endif()

# Programs find the decoder beside themselves, and so must the tests.
file(MAKE_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
file(CREATE_LINK ../../bin/parlor-decoder ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/parlor-decoder SYMBOLIC)

pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2)
add_library(rogue_codec SHARED rogue_codec.cpp)
target_include_directories(rogue_codec PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(rogue_codec PRIVATE Parlor::sdk PkgConfig::sdl)
set_target_properties(rogue_codec PROPERTIES
  OUTPUT_NAME SDL2_image-2.0 SOVERSION 0
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/rogue_codec)

parlor_add_test(images
  SOURCES decoder_test.cpp gallery_test.cpp
  LIBRARIES parlor_media parlor_plugin
  NEEDS rogue_codec)
