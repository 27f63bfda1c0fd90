parlor_add_library(parlor_play FOLDERS . records variations LIBRARIES parlor_match parlor_profiles)
