parlor_add_library(parlor_play
  FOLDERS . network records variations
  LIBRARIES parlor_network parlor_profiles)
