parlor_add_library(parlor_platform
  SOURCES
    clock.cpp
    descriptor.cpp
    files.cpp
    library_file.cpp
    lock.cpp
    paths.cpp
  LIBRARIES Threads::Threads)
