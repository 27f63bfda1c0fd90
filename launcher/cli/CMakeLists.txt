find_package(CLI11 REQUIRED)
find_package(cereal REQUIRED)

parlor_add_library(parlor_cli
  SOURCES
    arguments.cpp
    bench.cpp
    check.cpp
    dump.cpp
    engine.cpp
    engine_session.cpp
    export.cpp
    frame_bench.cpp
    games.cpp
    gtp.cpp
    gtp_player.cpp
    import.cpp
    match.cpp
    new.cpp
    parser.cpp
    play.cpp
    players.cpp
    plugins.cpp
    profile.cpp
    saves.cpp
    script.cpp
    solved_set.cpp
  LIBRARIES parlor_conformance parlor_plugin parlor_screens)
target_link_libraries(parlor_cli PRIVATE CLI11::CLI11 cereal::cereal)
target_compile_definitions(parlor_cli PRIVATE PARLOR_VERSION="${PROJECT_VERSION}")

add_executable(parlor main.cpp)
target_link_libraries(parlor PRIVATE parlor_cli)
add_dependencies(parlor parlor-host)
