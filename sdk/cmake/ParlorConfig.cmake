# find_package(Parlor) gives the target Parlor::sdk and the function parlor_add_game().
include(CMakeFindDependencyMacro)
find_dependency(Threads)

include("${CMAKE_CURRENT_LIST_DIR}/ParlorTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/ParlorGame.cmake")

# The SDK may lie in /usr/include, the rest of which another system's compiler must not see.
get_target_property(_parlor_headers Parlor::sdk INTERFACE_INCLUDE_DIRECTORIES)
set(_parlor_links "${CMAKE_BINARY_DIR}/parlor-headers")
if(CMAKE_CROSSCOMPILING AND NOT _parlor_headers STREQUAL _parlor_links)
  file(MAKE_DIRECTORY "${_parlor_links}")
  file(CREATE_LINK "${_parlor_headers}/parlor" "${_parlor_links}/parlor" SYMBOLIC)
  if(EXISTS /usr/include/glm)
    file(CREATE_LINK /usr/include/glm "${_parlor_links}/glm" SYMBOLIC)
  endif()
  set_target_properties(Parlor::sdk PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${_parlor_links}")
endif()
