add_library(parlor_sdk INTERFACE)
add_library(Parlor::sdk ALIAS parlor_sdk)
set_target_properties(parlor_sdk PROPERTIES EXPORT_NAME sdk)
target_compile_features(parlor_sdk INTERFACE cxx_std_20)
target_include_directories(parlor_sdk INTERFACE
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(parlor_sdk INTERFACE Threads::Threads)

include(cmake/ParlorGame.cmake)
