parlor_add_test(network
  SOURCES agreement_test.cpp exchange_test.cpp invitation_test.cpp mayhem_test.cpp
    released_dockets_test.cpp
  LIBRARIES parlor_play parlor_links
  NEEDS parlor-host chess connect4 othello race)

parlor_add_fuzzer(parcel SOURCES parcel_fuzz.cpp LIBRARIES parlor_network)
target_compile_definitions(parcel_fuzz PRIVATE PARLOR_RACE="$<TARGET_FILE:race>")
add_dependencies(parcel_fuzz race)

add_executable(dockets_fixture EXCLUDE_FROM_ALL dockets_fixture.cpp)
target_include_directories(dockets_fixture PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(dockets_fixture PRIVATE parlor_network)
target_compile_definitions(dockets_fixture PRIVATE
  PARLOR_CONNECT4="$<TARGET_FILE:connect4>" PARLOR_RACE="$<TARGET_FILE:race>")
add_dependencies(dockets_fixture connect4 race)

add_executable(broker_bench EXCLUDE_FROM_ALL broker_bench.cpp)
target_link_libraries(broker_bench PRIVATE parlor_links)
