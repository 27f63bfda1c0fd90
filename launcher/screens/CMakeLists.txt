parlor_add_library(parlor_screens
  FOLDERS game history home household profile shell study table
  LIBRARIES parlor_play parlor_ui)
