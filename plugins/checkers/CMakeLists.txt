add_library(checkers_core STATIC board.cpp fen.cpp notation.cpp rules.cpp)
target_include_directories(checkers_core PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(checkers_core PUBLIC Parlor::sdk)
set_target_properties(checkers_core PROPERTIES
  CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
