# v1/ and v1.1/ hold abi.h as it was released, and must never change.

add_library(nim MODULE nim.c)
target_include_directories(nim PRIVATE v1)
set_target_properties(nim PROPERTIES
  PREFIX "" C_STANDARD 99 LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/games)
# Without symbols, a DLL ends where its headers say.
target_link_options(nim PRIVATE $<$<PLATFORM_ID:Windows>:-s>)
add_test(NAME "abi: a game built against version 1 keeps the contract"
  COMMAND parlor check --quick $<TARGET_FILE:nim>)

include(Compatibility.cmake)
add_library(abi_checks OBJECT)
foreach(release v1 v1.1)
  parlor_write_abi_checks(${CMAKE_CURRENT_SOURCE_DIR}/${release}/parlor/abi.h ${release}_checks.cpp)
  target_sources(abi_checks PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${release}_checks.cpp)
endforeach()
# The frozen headers have the same names and the same include guard.
set_target_properties(abi_checks PROPERTIES UNITY_BUILD OFF)
target_include_directories(abi_checks PRIVATE .)
target_link_libraries(abi_checks PRIVATE Parlor::sdk)
