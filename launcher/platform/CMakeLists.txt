pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)

parlor_add_library(parlor_platform
  SOURCES
    channel.cpp
    clock.cpp
    descriptor.cpp
    files.cpp
    folder_watch.cpp
    isolation.cpp
    library_file.cpp
    line_reader.cpp
    lock.cpp
    paths.cpp
    process.cpp
    sandbox.cpp
    snapshot.cpp
    terminal.cpp
    termination.cpp
    worker.cpp
  LIBRARIES Threads::Threads)
target_link_libraries(parlor_platform PRIVATE PkgConfig::seccomp)
