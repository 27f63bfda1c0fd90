parlor_add_test(tools SOURCES catalogues_test.cpp structure_test.cpp LIBRARIES parlor_plugin)
