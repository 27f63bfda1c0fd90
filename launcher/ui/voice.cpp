#include "ui/voice.hpp"

#include <string_view>

#include "base/customs.hpp"
#include "base/text.hpp"

namespace parlor::ui {

std::string for_the_ear(const std::string& words) {
  // Stars after a level's name only repeat it.
  constexpr std::pair<std::string_view, std::string_view> changes[] = {
      {" ★★★", ""}, {" ★★", ""}, {" ★", ""}, {" · ", ", "}};
  std::string plain = base::repaired(base::without_isolation(words));
  for (const auto& [sign, spoken] : changes) {
    for (auto at = plain.find(sign); at != std::string::npos; at = plain.find(sign, at)) {
      plain.replace(at, sign.size(), spoken);
    }
  }
  return plain;
}

}  // namespace parlor::ui
