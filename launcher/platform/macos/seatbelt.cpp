// The sandbox of macOS.
#include "platform/macos/seatbelt.hpp"

#include <array>
#include <cstdint>
#include <string>

// In libSystem, but in no public header.
extern "C" int sandbox_init_with_parameters(const char* profile, std::uint64_t flags,
                                            const char* const* parameters, char** error);
extern "C" void sandbox_free_error(char* error);

namespace parlor::platform {

void fasten_seatbelt(const std::filesystem::path& library) {
  // The last rule that matches wins.
  constexpr const char* profile = R"(
      (version 1)
      (allow default)
      (deny network* process-fork process-exec file-write* appleevent-send lsopen job-creation)
      (deny signal (target others))
      (deny file-read-data (subpath "/Users") (subpath "/Volumes") (subpath "/private/var/folders")
                           (subpath "/private/tmp"))
      (allow file-read-data (literal (param "LIBRARY"))))";
  std::error_code none;
  const std::string real_name = library.empty() ? "/dev/null" : canonical(library, none).string();
  const std::array<const char*, 3> parameters = {"LIBRARY", real_name.c_str(), nullptr};
  char* error = nullptr;
  if (::sandbox_init_with_parameters(profile, 0, parameters.data(), &error) != 0) {
    ::sandbox_free_error(error);
  }
}

}  // namespace parlor::platform
