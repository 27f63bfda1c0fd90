// The other programs that are installed.
#include "platform/programs.hpp"

#include <parlor/text.hpp>

#include "platform/windows/system.hpp"

namespace parlor::platform {

std::vector<std::filesystem::path> program_folders() {
  std::vector<std::filesystem::path> folders;
  for (const std::string& listed : words(narrowed(variable(L"PATH")), ";")) {
    const std::filesystem::path folder = trim(listed, "\" ");
    if (folder.is_absolute()) folders.push_back(folder);
  }
  return folders;
}

std::vector<std::filesystem::path> engine_description_folders() { return {}; }

std::filesystem::path program_file(std::string_view name) {
  return std::string(name).append(".exe");
}

bool is_program(const std::filesystem::path& file) {
  const std::string ending = lower(file.extension().string());
  std::error_code unknown;
  return is_regular_file(file, unknown) &&
         (ending == ".exe" || ending == ".com" || ending == ".bat" || ending == ".cmd");
}

std::string command_for(const std::filesystem::path& program) {
  std::string quoted = "\"";
  for (const char letter : std::filesystem::path(program).make_preferred().string()) {
    // A variable is expanded even between quotes, and can be escaped only outside them.
    quoted += letter == '%' ? R"("^%")" : std::string(1, letter);
  }
  return quoted + '"';
}

}  // namespace parlor::platform
