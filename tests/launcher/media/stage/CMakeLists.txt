find_package(glm REQUIRED)
parlor_add_test(stage SOURCES stage_test.cpp space_test.cpp LIBRARIES parlor_media glm::glm)
