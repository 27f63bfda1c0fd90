find_package(cereal REQUIRED)
pkg_check_modules(SODIUM REQUIRED IMPORTED_TARGET GLOBAL libsodium)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)

parlor_add_library(parlor_profiles
  SOURCES
    archive.cpp
    conversion.cpp
    crypto.cpp
    envelope.cpp
    guardian.cpp
    history.cpp
    limits.cpp
    names.cpp
    notices.cpp
    play_timer.cpp
    prizes.cpp
    profile.cpp
    profile_play.cpp
    rating.cpp
    save_file.cpp
    save_folder.cpp
    saved_game.cpp
    store.cpp
    store_transfer.cpp
    tally.cpp
    week.cpp
    writer.cpp
  LIBRARIES parlor_platform Parlor::sdk fmt::fmt)
target_link_libraries(parlor_profiles PRIVATE cereal::cereal PkgConfig::SODIUM PkgConfig::UTF8PROC)
