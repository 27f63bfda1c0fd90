add_library(parlor_sdk INTERFACE)
add_library(Parlor::sdk ALIAS parlor_sdk)
set_target_properties(parlor_sdk PROPERTIES EXPORT_NAME sdk)
target_compile_features(parlor_sdk INTERFACE cxx_std_20)
target_include_directories(parlor_sdk INTERFACE
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(parlor_sdk INTERFACE Threads::Threads)

# On Windows a game carries its compiler's libraries, which no player has. GCC aligns the stack there
# to 16 bytes only, and yet spills AVX registers as if to 32.
set(mingw $<AND:$<PLATFORM_ID:Windows>,$<CXX_COMPILER_ID:GNU>>)
target_compile_options(parlor_sdk INTERFACE
  "$<${mingw}:-Wa$<COMMA>-mbig-obj$<COMMA>-muse-unaligned-vector-move>")
target_link_options(parlor_sdk INTERFACE $<${mingw}:-static>)

include(cmake/ParlorGame.cmake)
