pkg_check_modules(media REQUIRED IMPORTED_TARGET GLOBAL
  sdl2>=2.26 SDL2_image>=2.6 SDL2_mixer SDL2_ttf>=2.20 fribidi>=1.0 harfbuzz libutf8proc)
# libunistring has no file for pkg-config.
find_library(unistring_library unistring REQUIRED)

parlor_add_library(parlor_media
  FOLDERS audio decoder images paint stage text window
  LIBRARIES parlor_platform)
target_link_libraries(parlor_media PRIVATE PkgConfig::media ${unistring_library})
set_source_files_properties(window/x11_id.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# It has the codecs and none of the rest, so that it starts quickly.
pkg_check_modules(codecs REQUIRED IMPORTED_TARGET SDL2_image)
add_executable(parlor-decoder decoder/main.cpp decoder/wave.cpp paint/codecs.cpp)
target_link_libraries(parlor-decoder PRIVATE parlor_platform PkgConfig::codecs)
add_dependencies(parlor_media parlor-decoder)

# The pixel loops are several times faster once they are vectorised.
target_compile_options(parlor_media PRIVATE
  -fno-math-errno -fno-trapping-math -fno-semantic-interposition)
if(NOT PARLOR_SANITIZE AND NOT CMAKE_BUILD_TYPE STREQUAL Debug)
  target_compile_options(parlor_media PRIVATE -O3)
endif()

set(assets ${PROJECT_SOURCE_DIR}/assets)
file(GLOB art CONFIGURE_DEPENDS ${assets}/parlor.svg ${assets}/icons/*.svg ${assets}/sounds/*.wav)
parlor_embed_assets(parlor_media ${art})
