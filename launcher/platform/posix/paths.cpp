// The user's home folder.
#include "platform/paths.hpp"

#include <pwd.h>
#include <unistd.h>

#include <cstdlib>

#include "platform/posix/system.hpp"

namespace parlor::platform {

std::filesystem::path folder_in_variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr && value[0] == '/' ? value : "";
}

std::filesystem::path home_folder() {
  if (auto home = folder_in_variable("HOME"); !home.empty()) return home;
  const passwd* account = ::getpwuid(::getuid());
  return account != nullptr ? account->pw_dir : "/";
}

}  // namespace parlor::platform
