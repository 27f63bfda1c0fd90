#include "platform/programs.hpp"

#include <unistd.h>

#include <cstdlib>
#include <sstream>

namespace parlor::platform {

std::vector<std::filesystem::path> program_folders() {
  const char* path = std::getenv("PATH");
  std::istringstream listed(path != nullptr ? path : "");
  std::vector<std::filesystem::path> folders;
  for (std::string folder; std::getline(listed, folder, ':');) {
    if (folder.starts_with('/')) folders.emplace_back(folder);
  }
  folders.insert(folders.end(), {"/usr/local/games", "/usr/games"});
  return folders;
}

std::vector<std::filesystem::path> engine_description_folders() {
  return {"/usr/local/share/games/plugins/uci", "/usr/share/games/plugins/uci"};
}

std::filesystem::path program_file(std::string_view name) { return name; }

bool is_program(const std::filesystem::path& file) {
  std::error_code unknown;
  return is_regular_file(file, unknown) && ::access(file.c_str(), X_OK) == 0;
}

std::string command_for(const std::filesystem::path& program) {
  std::string quoted = "'";
  for (const char letter : program.string()) {
    if (letter == '\'') quoted += "'\\'";
    quoted += letter;
  }
  return quoted + "'";
}

}  // namespace parlor::platform
