parlor_add_test(profiles
  SOURCES
    damage_test.cpp
    disk.cpp
    games_test.cpp
    limits_test.cpp
    store_test.cpp
  LIBRARIES parlor_profiles)
# disk.cpp stands between the code and these calls, to watch them and to make them fail.
target_link_options(profiles_test PRIVATE
  "LINKER:--wrap=open,--wrap=write,--wrap=fsync,--wrap=rename,--wrap=mkdir")

parlor_add_fuzzer(saves SOURCES saves_fuzz.cpp LIBRARIES parlor_profiles)

add_executable(saves_bench saves_bench.cpp)
target_link_libraries(saves_bench PRIVATE parlor_profiles)

add_executable(saves_fixture saves_fixture.cpp)
target_link_libraries(saves_fixture PRIVATE parlor_profiles)
