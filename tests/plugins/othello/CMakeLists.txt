parlor_add_test(othello
  SOURCES rules_test.cpp engine_test.cpp reasons_test.cpp view_test.cpp
  LIBRARIES othello_core)
parlor_embed_assets(othello_test ${PROJECT_SOURCE_DIR}/plugins/othello/assets/weights.bin)
