parlor_add_test(profiles
  SOURCES
    storage/damage_test.cpp
    storage/format_test.cpp
    storage/joining_test.cpp
    storage/mayhem_test.cpp
    storage/rescue_test.cpp
    storage/vanishing_test.cpp
    storage/version_2_test.cpp
    disk.cpp
    games_test.cpp
    import_test.cpp
    household/limits_test.cpp
    household/store_test.cpp
  LIBRARIES parlor_profiles)
# disk.cpp stands between the code and its calls, to watch them and to make them fail.
target_link_options(profiles_test PRIVATE ${disk_wrapping})

parlor_add_fuzzer(saves SOURCES storage/saves_fuzz.cpp LIBRARIES parlor_profiles)

add_executable(saves_bench storage/saves_bench.cpp)
target_include_directories(saves_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(saves_bench PRIVATE parlor_profiles)
set_target_properties(saves_bench PROPERTIES EXCLUDE_FROM_ALL $<PLATFORM_ID:Windows>)

add_executable(saves_fixture storage/saves_fixture.cpp)
target_include_directories(saves_fixture PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(saves_fixture PRIVATE parlor_profiles)
