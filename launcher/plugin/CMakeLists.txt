find_package(Boost 1.74 REQUIRED CONFIG)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

parlor_add_library(parlor_plugin
  SOURCES
    answers.cpp
    catalog.cpp
    checks.cpp
    draw_checks.cpp
    fallback_search.cpp
    from_abi.cpp
    host_link.cpp
    library.cpp
    listing.cpp
    local_game.cpp
    moves.cpp
    options.cpp
    remote_game.cpp
    scan_cache.cpp
    scanner.cpp
    state.cpp
    text.cpp
    to_abi.cpp
  LIBRARIES parlor_platform Parlor::sdk fmt::fmt)
target_link_libraries(parlor_plugin PRIVATE Boost::headers PkgConfig::utf8proc ${CMAKE_DL_LIBS})
target_compile_definitions(parlor_plugin PRIVATE BOOST_DLL_USE_STD_FS)

parlor_add_library(parlor_conformance
  SOURCES
    conformance/conformance.cpp
    conformance/playing.cpp
    conformance/searching.cpp
    conformance/showing.cpp
  LIBRARIES parlor_plugin)

add_executable(parlor-host host/main.cpp host/server.cpp)
target_link_libraries(parlor-host PRIVATE parlor_plugin)
