parlor_add_test(ui SOURCES keys_test.cpp widgets_test.cpp LIBRARIES parlor_ui)
