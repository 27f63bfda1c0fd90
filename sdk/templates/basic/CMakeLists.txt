cmake_minimum_required(VERSION 3.22)
project(tic-tac-toe LANGUAGES CXX)

# Quick to rebuild. For a game that you share, configure with -DCMAKE_BUILD_TYPE=Release.
if(NOT CMAKE_BUILD_TYPE)
  add_compile_options(-Og)
endif()

find_package(Parlor 1.1 REQUIRED)
enable_testing()
parlor_add_game(tic-tac-toe PRECOMPILE SOURCES plugin.cpp TEST game_test.cpp)
