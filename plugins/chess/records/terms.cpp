#include "records/terms.hpp"

#include <algorithm>

#include <parlor/records/wording.hpp>

#include "board/words.hpp"
#include "notation/move_length.hpp"
#include "records/marks.hpp"

namespace chess {
namespace {

/// No term is longer, and looking no further keeps the time linear in a text without spaces.
constexpr std::size_t longest_term = 64;

bool is_null_move(std::string_view word) {
  return word == "--" || word == "Z0" || word == "0000" || word == "@@@@";
}

/// As "cd" or "cxd", which name no rank.
bool is_short_capture(std::string_view word) {
  return (word.size() == 2 || (word.size() == 3 && word[1] == 'x')) &&
         is_file_letter(word.front()) && is_file_letter(word.back());
}

/// A mark at the front of a word, which may hold several: "!?$14".
std::size_t mark_length(std::string_view word) {
  if (word[0] == '$')
    word = word.substr(0, 1 + parlor::records::leading_digits(word.substr(1)).size());
  while (!word.empty() && !mark_number(word)) {
    if (word[0] == '$') return 0;
    word.remove_suffix(1);
  }
  return word.size();
}

/// The term that a text begins with, if its first character begins any.
std::optional<Term> leading_term(std::string_view text) {
  using Type = Term::Type;
  const std::string_view word = parlor::records::first_word(text.substr(0, longest_term));
  const std::size_t move = move_length(text);
  const bool runs_on = move < word.size() && parlor::records::is_name_part(word[move]);
  if (move > 0 && !runs_on) return Term{Type::move, text.substr(0, move)};

  const std::string_view unstopped = word.substr(0, word.find_last_not_of(".,") + 1);
  if (parlor::records::result_named(unstopped)) return Term{Type::result, unstopped};
  const std::size_t digits = parlor::records::leading_digits(word).size();
  const std::size_t past_number = std::min(word.find_first_not_of(".)", digits), word.size());
  if (digits > 0 && past_number > digits) return Term{Type::number, word.substr(0, past_number)};
  const std::string_view unmarked = word.substr(0, word.find_first_of("!?$"));
  if (is_null_move(unmarked)) return Term{Type::null_move, unmarked};
  if (digits == word.size()) return Term{Type::number, word};
  if (const std::size_t mark = mark_length(word)) return Term{Type::mark, word.substr(0, mark)};
  if (parlor::records::punctuation.find(word[0]) != std::string_view::npos) return std::nullopt;
  const bool meant_as_move =
      std::ranges::any_of(word, parlor::records::is_digit) || is_short_capture(word);
  if (meant_as_move) return Term{Type::move, word};
  return Term{Type::remark, parlor::records::first_word(text)};
}

}  // namespace

std::optional<Term> take_term(std::string_view& text) {
  while (!(text = parlor::records::skip(text, " ")).empty()) {
    if (const std::optional<Term> term = leading_term(text)) {
      text.remove_prefix(term->text.size());
      return term;
    }
    // A whole run goes at once, so that no null move is found at the end of a ruled line.
    text = parlor::records::skip(text, text.substr(0, 1));
  }
  return std::nullopt;
}

}  // namespace chess
