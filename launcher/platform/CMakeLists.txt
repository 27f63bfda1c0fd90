parlor_add_library(parlor_platform
  SOURCES
    clock.cpp
    descriptor.cpp
    files.cpp
    lock.cpp
    paths.cpp
  LIBRARIES Threads::Threads)
