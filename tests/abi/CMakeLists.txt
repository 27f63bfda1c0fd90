# v1/ holds abi.h as it was released, and must never change.

add_library(nim MODULE nim.c)
target_include_directories(nim PRIVATE v1)
set_target_properties(nim PROPERTIES
  PREFIX "" C_STANDARD 99 LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/games)
# Without symbols, a DLL ends where its headers say.
target_link_options(nim PRIVATE $<$<PLATFORM_ID:Windows>:-s>)
add_test(NAME "abi: a game built against version 1 keeps the contract"
  COMMAND parlor check --quick $<TARGET_FILE:nim>)

include(Compatibility.cmake)
parlor_write_abi_checks(${CMAKE_CURRENT_SOURCE_DIR}/v1/parlor/abi.h v1_checks.cpp)
add_library(abi_checks OBJECT ${CMAKE_CURRENT_BINARY_DIR}/v1_checks.cpp)
target_include_directories(abi_checks PRIVATE .)
target_link_libraries(abi_checks PRIVATE Parlor::sdk)
