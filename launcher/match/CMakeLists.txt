parlor_add_library(parlor_match
  SOURCES match.cpp record_replayer.cpp records.cpp review.cpp thinker.cpp
  LIBRARIES parlor_plugin parlor_platform fmt::fmt)
