parlor_add_library(parlor_platform
  SOURCES
    clock.cpp
    descriptor.cpp
    files.cpp
    library_file.cpp
    isolation.cpp
    lock.cpp
    paths.cpp
    termination.cpp
  LIBRARIES Threads::Threads)
