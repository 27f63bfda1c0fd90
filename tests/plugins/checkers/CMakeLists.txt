parlor_add_test(checkers
  SOURCES engine_test.cpp play_test.cpp reasons_test.cpp rules_test.cpp
  LIBRARIES checkers_core checkers_training
  NEEDS checkers-endgames checkers-train)
parlor_embed_assets(checkers_test
  ${PROJECT_SOURCE_DIR}/plugins/checkers/assets/endgames.bin
  ${PROJECT_SOURCE_DIR}/plugins/checkers/assets/network.bin)
