parlor_add_test(connect4
  SOURCES rules_test.cpp engine_test.cpp openings_test.cpp reasons_test.cpp view_test.cpp
  LIBRARIES connect4_view)
set(assets ${PROJECT_SOURCE_DIR}/plugins/connect4/assets)
parlor_embed_assets(connect4_test ${assets}/book.bin ${assets}/openings.bin)
