pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)

parlor_add_library(parlor_base FOLDERS . LIBRARIES Parlor::sdk fmt::fmt Threads::Threads)
target_link_libraries(parlor_base PRIVATE PkgConfig::utf8proc)
