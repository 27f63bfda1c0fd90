// The languages of Windows's own interface.
#include "platform/languages.hpp"

#include <array>

#include "platform/windows/system.hpp"

namespace parlor::platform {

std::vector<std::string> interface_languages() {
  std::array<wchar_t, 1024> names{};
  ULONG count = 0;
  ULONG size = names.size();
  std::vector<std::string> languages;
  if (!::GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, names.data(), &size)) return {};
  for (std::wstring_view name = names.data(); !name.empty(); name = name.data() + name.size() + 1) {
    languages.push_back(narrowed(name));
  }
  return languages;
}

}  // namespace parlor::platform
