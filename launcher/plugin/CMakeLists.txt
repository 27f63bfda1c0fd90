find_package(Boost 1.74 REQUIRED CONFIG)

parlor_add_library(parlor_plugin FOLDERS . abi catalog remote LIBRARIES parlor_platform)
target_link_libraries(parlor_plugin PRIVATE Boost::headers ${CMAKE_DL_LIBS})
target_compile_definitions(parlor_plugin PRIVATE BOOST_DLL_USE_STD_FS)

parlor_add_library(parlor_conformance FOLDERS conformance LIBRARIES parlor_plugin)

add_executable(parlor-host host/main.cpp host/server.cpp)
target_link_libraries(parlor-host PRIVATE parlor_plugin)
