parlor_add_library(parlor_ui FOLDERS . LIBRARIES parlor_media)
