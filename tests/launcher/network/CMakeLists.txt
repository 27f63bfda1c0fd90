parlor_add_test(network
  SOURCES agreement_test.cpp exchange_test.cpp invitation_test.cpp mayhem_test.cpp
  LIBRARIES parlor_play parlor_links
  NEEDS parlor-host chess connect4 othello race)

parlor_add_fuzzer(parcel SOURCES parcel_fuzz.cpp LIBRARIES parlor_network)
target_compile_definitions(parcel_fuzz PRIVATE PARLOR_RACE="$<TARGET_FILE:race>")
add_dependencies(parcel_fuzz race)

add_executable(broker_bench EXCLUDE_FROM_ALL broker_bench.cpp)
target_link_libraries(broker_bench PRIVATE parlor_links)
