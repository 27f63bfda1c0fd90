parlor_add_library(parlor_play FOLDERS . records LIBRARIES parlor_match parlor_profiles)
