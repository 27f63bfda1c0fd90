cmake_minimum_required(VERSION 3.22)
project(tic-tac-toe LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

find_package(Parlor REQUIRED)
parlor_add_game(tic-tac-toe SOURCES plugin.cpp)

enable_testing()
add_executable(game_test game_test.cpp)
target_link_libraries(game_test PRIVATE Parlor::sdk)
add_test(NAME rules COMMAND game_test)
