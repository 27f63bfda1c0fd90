find_package(cereal REQUIRED)
pkg_check_modules(SODIUM REQUIRED IMPORTED_TARGET GLOBAL libsodium)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)

parlor_add_library(parlor_profiles FOLDERS . household progress storage LIBRARIES parlor_platform)
target_link_libraries(parlor_profiles PRIVATE cereal::cereal PkgConfig::SODIUM PkgConfig::UTF8PROC)
