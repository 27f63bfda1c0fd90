find_package(nlohmann_json REQUIRED)

parlor_add_library(parlor_app FOLDERS . LIBRARIES parlor_screens parlor_links)
target_link_libraries(parlor_app PRIVATE nlohmann_json::nlohmann_json)
