// Takes the pieces of a move or a FEN off the front of a text.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <string_view>

namespace checkerboard {

/// Blanks between the pieces are skipped.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : rest_(text) { skip(0); }

  bool done() const { return rest_.empty(); }

  /// Takes one of the words, if the text goes on with it.
  bool take(std::initializer_list<std::string_view> words) {
    const auto* word = std::ranges::find_if(words, [&](auto it) { return rest_.starts_with(it); });
    if (word == words.end()) return false;
    skip(word->size());
    return true;
  }

  /// A hyphen, or what a word processor makes of one.
  bool take_dash() { return take({"-", "–", "—", "‐", "‑", "−"}); }

  /// A number of up to four digits.
  std::optional<int> take_number() {
    const auto digits = std::min(rest_.find_first_not_of("0123456789"), rest_.size());
    if (digits == 0 || digits > 4) return std::nullopt;
    int number = 0;
    for (const char digit : rest_.substr(0, digits)) number = number * 10 + (digit - '0');
    skip(digits);
    return number;
  }

  /// One of the alphabet's first `letters` in either case, as its place from 0.
  std::optional<int> take_letter(int letters) {
    const int place = done() ? -1 : (rest_.front() | 0x20) - 'a';
    if (place < 0 || place >= letters) return std::nullopt;
    skip(1);
    return place;
  }

 private:
  void skip(std::size_t length) {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n", length), rest_.size()));
  }

  std::string_view rest_;
};

}  // namespace checkerboard
