find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

parlor_add_library(parlor_cli
  FOLDERS . bench commands protocols
  LIBRARIES parlor_app parlor_conformance)
target_link_libraries(parlor_cli PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(parlor_cli PRIVATE PARLOR_VERSION="${PROJECT_VERSION}")

add_executable(parlor main.cpp)
target_link_libraries(parlor PRIVATE parlor_cli)
add_dependencies(parlor parlor-host)
