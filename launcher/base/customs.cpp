#include "base/customs.hpp"

#include <algorithm>
#include <vector>

#include <parlor/utf8.hpp>

#include "base/message_catalogue.hpp"

namespace parlor::base {
namespace {

/// U+2066 to U+2069. Plain isolation takes the direction of its first letter that is not isolated.
constexpr std::string_view forward_isolation_begins = "\xe2\x81\xa6";
constexpr std::string_view backward_isolation_begins = "\xe2\x81\xa7";
constexpr std::string_view isolation_begins = "\xe2\x81\xa8";
constexpr std::string_view isolation_ends = "\xe2\x81\xa9";

std::string_view accented(char letter) {
  constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  std::string_view marked = "áƀçďéƒĝĥíĵķĺḿńóṕɋŕšťúṽŵẋýžÁƁÇĎÉƑĜĤÍĴĶĹḾŃÓṔɊŔŠŤÚṼŴẊÝŽ";
  const auto at = plain.find(letter);
  if (at == std::string_view::npos) return {};
  for (std::size_t passed = 0; passed < at; ++passed) utf8::take(marked);
  return utf8::take(marked).bytes;
}

/// Every other vowel is doubled. With the brackets, a label grows by about a third.
std::string pseudo_message(std::string_view message) {
  const MessageParts parts = parts_of(message);
  std::string made = "⟦";
  int vowels = 0;
  for (std::size_t at = 0; at < parts.literals.size(); ++at) {
    for (const char& letter : parts.literals[at]) {
      const std::string_view marked = accented(letter);
      made += marked.empty() ? std::string_view(&letter, 1) : marked;
      const bool vowel = std::string_view("aeiou").find(letter) != std::string_view::npos;
      if (vowel && vowels++ % 2 == 0) made += marked;
    }
    if (at < parts.names.size()) made.append("{").append(parts.names[at]).append("}");
  }
  return made + "⟧";
}

}  // namespace

std::string Customs::count_text(std::uint64_t count) const {
  constexpr std::size_t group = 3;
  std::string digits = std::to_string(count);
  for (std::size_t left = digits.size(); left > group; left -= group) {
    digits.insert(left - group, thousands_sign);
  }
  return digits;
}

std::string Customs::fill(std::string_view message,
                          std::span<const detail::Filling> fillings) const {
  if (pseudo) return detail::filled(pseudo_message(message), fillings);
  if (!right_to_left) return detail::filled(message, fillings);
  std::vector<std::string> texts;
  std::vector<detail::Filling> isolated;
  texts.reserve(fillings.size());
  for (const auto& [name, text] : fillings) {
    const bool is_message = text.find(isolation_ends) != std::string_view::npos;
    texts.push_back(std::string(is_message ? backward_isolation_begins : isolation_begins)
                        .append(text)
                        .append(isolation_ends));
    isolated.push_back({name, texts.back()});
  }
  return detail::filled(message, isolated);
}

std::string set_apart(std::string text) {
  text.append(isolation_begins).append(isolation_ends);
  return text;
}

std::string without_isolation(std::string text) {
  for (const std::string_view mark :
       {forward_isolation_begins, backward_isolation_begins, isolation_begins, isolation_ends}) {
    for (auto at = text.find(mark); at != std::string::npos; at = text.find(mark, at)) {
      text.erase(at, mark.size());
    }
  }
  return text;
}

}  // namespace parlor::base
