parlor_add_test(draughts
  SOURCES endgames_test.cpp engine_test.cpp notation_test.cpp play_test.cpp reasons_test.cpp
    rules_test.cpp training_test.cpp
  LIBRARIES draughts_generators
  NEEDS draughts-endgames draughts-train)
file(GLOB draughts_assets ${PROJECT_SOURCE_DIR}/plugins/draughts/assets/*.bin)
parlor_embed_assets(draughts_test ${draughts_assets})
