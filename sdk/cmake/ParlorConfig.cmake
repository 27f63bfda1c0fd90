# find_package(Parlor) gives the target Parlor::sdk and the function parlor_add_game().
include(CMakeFindDependencyMacro)
find_dependency(Threads)

include("${CMAKE_CURRENT_LIST_DIR}/ParlorTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/ParlorGame.cmake")
