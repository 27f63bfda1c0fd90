#include "play/records/vocabulary.hpp"

#include <algorithm>
#include <utility>

#include <parlor/random.hpp>
#include <parlor/records/wording.hpp>

#include "plugin/moves.hpp"

namespace parlor::play {
namespace {

bool continues_word(std::string_view text, std::size_t at) {
  return at < text.size() && (records::is_letter(text[at]) || records::is_digit(text[at]));
}

/// "d1-d7" is "a0-a0".
std::string form_of(std::string_view move) {
  std::string form(move);
  for (char& c : form) c = records::is_digit(c) ? '0' : records::is_letter(c) ? 'a' : c;
  return form;
}

bool mixes_cases(std::string_view move) {
  return lower(move) != move &&
         std::ranges::any_of(move, [](char c) { return c >= 'a' && c <= 'z'; });
}

/// A slip of one character, or of two that keeps the capitals or most of a longer word.
bool is_slip_of(std::string_view word, std::string_view move) {
  if (word.size() != move.size()) return false;
  const std::string typed = lower(word);
  const std::string meant = lower(move);
  std::size_t slips = 0;
  for (std::size_t at = 0; at < typed.size(); ++at) slips += typed[at] != meant[at] ? 1 : 0;
  const bool in_capitals = typed != word && !mixes_cases(word);
  return slips <= 1 || (slips == 2 && (in_capitals || word.size() > 3));
}

}  // namespace

Vocabulary::Vocabulary(plugin::Game& game) : game_(game) {
  learn(plugin::known_status(game, {}).legal);
}

void Vocabulary::learn(const std::vector<std::string>& moves) {
  for (const std::string& move : moves) {
    if (!printed_.insert(move).second) continue;
    case_matters_ |= !by_lower_case_.try_emplace(lower(move), move).second || mixes_cases(move);
    shortest_ = std::min(shortest_, move.size());
    longest_ = std::max(longest_, move.size());
    if (std::ranges::none_of(move, records::is_digit)) {
      has_plain_words_ = true;
      continue;
    }
    numbered_lengths_.insert(move.size());
    if (records::leading_digits(move) != move) forms_.insert(form_of(move));
  }
}

void Vocabulary::explore() {
  constexpr int most_calls = 96;
  constexpr std::size_t enough_moves = 4096;
  constexpr std::size_t longest_line = 48;
  Random random(1);
  plugin::Line line;
  for (int call = 0; call < most_calls && printed_.size() < enough_moves; ++call) {
    const plugin::Status status = plugin::known_status(game_, line);
    learn(status.legal);
    if (status.over() || status.legal.empty() || line.moves.size() == longest_line) {
      line.moves.clear();
    } else {
      line.moves.push_back(status.legal[random.below(status.legal.size())]);
    }
  }
}

std::string_view Vocabulary::leading(std::string_view text) const {
  for (std::size_t length = std::min(longest_, text.size()); length >= shortest_; --length) {
    const bool splits_number = length < text.size() && records::is_digit(text[length]);
    if (splits_number && numbered_lengths_.size() > 1) continue;
    const std::string_view start = text.substr(0, length);
    if (const auto exact = printed_.find(start); exact != printed_.end()) return *exact;
    if (const auto alike = by_lower_case_.find(lower(start)); alike != by_lower_case_.end()) {
      return alike->second;
    }
  }
  return {};
}

std::size_t Vocabulary::known_length(std::string_view text) const {
  const std::size_t known = leading(text).size();
  if (known == longest_ || forms_.empty()) return known;
  const std::string form = form_of(text.substr(0, longest_));
  for (std::size_t length = form.size(); length > known; --length) {
    if (!continues_word(text, length) && forms_.contains(form.substr(0, length))) return length;
  }
  return known;
}

std::size_t Vocabulary::move_length(std::string_view text) {
  const std::size_t length = known_length(text);
  if (length > 0 || !continues_word(text, 0) || std::exchange(explored_, true)) return length;
  explore();
  return known_length(text);
}

bool Vocabulary::could_be_move(std::string_view word) const {
  // A game that has shown so few moves has probably shown them all.
  constexpr std::size_t few_moves = 32;
  const bool is_whole = printed_.size() <= few_moves;
  if (!records::is_prose(word)) return word.size() <= longest_ + (is_whole ? 2 : longest_);
  if (!has_plain_words_) return false;
  return !is_whole || std::ranges::any_of(printed_, [&](const std::string& move) {
    return is_slip_of(word, move);
  });
}

}  // namespace parlor::play
