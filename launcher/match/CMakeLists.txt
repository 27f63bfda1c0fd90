parlor_add_library(parlor_match
  SOURCES match.cpp review.cpp thinker.cpp
  LIBRARIES parlor_plugin parlor_platform fmt::fmt)
