parlor_add_test(tools SOURCES structure_test.cpp LIBRARIES parlor_plugin)
