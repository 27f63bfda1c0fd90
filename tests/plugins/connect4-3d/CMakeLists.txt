parlor_add_test(connect4-3d SOURCES game_test.cpp reasons_test.cpp LIBRARIES connect4_3d_core)
