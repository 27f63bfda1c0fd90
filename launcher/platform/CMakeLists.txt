pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)

parlor_add_library(parlor_platform FOLDERS posix linux LIBRARIES parlor_base)
target_link_libraries(parlor_platform PRIVATE PkgConfig::seccomp)
include(desktop/Desktop.cmake)
