// Small helpers for notation.
#pragma once

#include <algorithm>
#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace parlor {

inline constexpr std::string_view blanks = " \t\r\n";

/// Lowers ASCII letters only, whatever the locale.
inline std::string lower(std::string_view text) {
  std::string lowered(text);
  for (char& c : lowered) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lowered;
}

constexpr std::string_view trim(std::string_view text, std::string_view away = blanks) {
  text.remove_prefix(std::min(text.find_first_not_of(away), text.size()));
  return text.substr(0, text.find_last_not_of(away) + 1);
}

/// The runs of text between any of the separators.
inline std::vector<std::string> words(std::string_view text, std::string_view separators = blanks) {
  std::vector<std::string> found;
  for (auto from = text.find_first_not_of(separators); from != std::string_view::npos;) {
    const auto end = text.find_first_of(separators, from);
    found.emplace_back(text.substr(from, end - from));
    from = text.find_first_not_of(separators, end);
  }
  return found;
}

inline std::string join(const std::vector<std::string>& parts, std::string_view between = " ") {
  std::string joined;
  for (const std::string& part : parts) {
    if (&part != parts.data()) joined += between;
    joined += part;
  }
  return joined;
}

/// The number that the whole text spells, if it does and it fits.
template <class Number = int>
std::optional<Number> number(std::string_view text) {
  Number value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return value;
}

/// Somebody's text made fit for a message: in quotes, short, and without control characters.
inline std::string quote(std::string_view text) {
  std::size_t kept = std::min<std::size_t>(text.size(), 60);
  while (kept > 0 && kept < text.size() && (text[kept] & 0xc0) == 0x80) --kept;
  std::string shown(text.substr(0, kept));
  std::ranges::replace_if(
      shown, [](unsigned char c) { return c < ' ' || c == 0x7f; }, '?');
  return '"' + shown + (kept < text.size() ? "…\"" : "\"");
}

}  // namespace parlor
