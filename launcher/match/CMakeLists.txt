parlor_add_library(parlor_match FOLDERS . players LIBRARIES parlor_plugin)
