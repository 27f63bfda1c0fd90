parlor_add_test(cli SOURCES cli_test.cpp LIBRARIES parlor_plugin NEEDS parlor nim rogue chopsticks othello)
