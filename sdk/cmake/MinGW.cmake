# Builds for Windows on Linux, with MinGW: cmake --toolchain PATH/TO/MinGW.cmake
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)

# Debian has two, and only the one named "posix" has std::thread.
set(_parlor_host x86_64-w64-mingw32)
find_program(CMAKE_C_COMPILER NAMES ${_parlor_host}-gcc-posix ${_parlor_host}-gcc REQUIRED)
find_program(CMAKE_CXX_COMPILER NAMES ${_parlor_host}-g++-posix ${_parlor_host}-g++ REQUIRED)
find_program(CMAKE_RC_COMPILER ${_parlor_host}-windres REQUIRED)

# CTest runs the tests under Wine, if it is there.
find_program(CMAKE_CROSSCOMPILING_EMULATOR wine)
if(NOT CMAKE_CROSSCOMPILING_EMULATOR)
  unset(CMAKE_CROSSCOMPILING_EMULATOR CACHE)
endif()
