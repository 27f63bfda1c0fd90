parlor_add_test(connect4 SOURCES rules_test.cpp engine_test.cpp view_test.cpp LIBRARIES connect4_view)
parlor_embed_assets(connect4_test ${PROJECT_SOURCE_DIR}/plugins/connect4/assets/book.bin)
