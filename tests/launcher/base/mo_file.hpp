// Writes a compiled catalogue, as the gettext manual lays it out.
#pragma once

#include <map>
#include <memory>
#include <string>

namespace parlor::test {

/// In either text, '|' stands for the NUL between plural forms.
inline std::shared_ptr<const std::string> mo_file(
    const std::map<std::string, std::string>& messages, bool big_endian = false) {
  std::string head;
  std::string texts;
  const auto word = [&](std::size_t number) {
    for (int at = 0; at < 4; ++at)
      head += static_cast<char>(number >> 8 * (big_endian ? 3 - at : at));
  };
  const std::size_t count = messages.size();
  for (const std::size_t number :
       std::initializer_list<std::size_t>{0x950412de, 0, count, 28, 28 + 8 * count, 0, 0})
    word(number);
  for (const bool originals : {true, false}) {
    for (const auto& [english, translation] : messages) {
      const std::string& text = originals ? english : translation;
      word(text.size());
      word(28 + 16 * count + texts.size());
      for (const char letter : text) texts += letter == '|' && !english.empty() ? '\0' : letter;
      texts += '\0';
    }
  }
  return std::make_shared<const std::string>(head + texts);
}

}  // namespace parlor::test
