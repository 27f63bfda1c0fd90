parlor_add_library(parlor_plugin FOLDERS . abi catalog remote LIBRARIES parlor_platform)
parlor_add_library(parlor_conformance FOLDERS conformance LIBRARIES parlor_plugin)

add_executable(parlor-host host/main.cpp host/server.cpp)
target_link_libraries(parlor-host PRIVATE parlor_plugin)
