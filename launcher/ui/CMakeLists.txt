parlor_add_library(parlor_ui
  SOURCES graph.cpp navigation.cpp scroll.cpp text_field.cpp theme.cpp ui.cpp ui_input.cpp widgets.cpp
  LIBRARIES parlor_media)
