// Cuts a line into words, and says what each looks like by itself.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "parlor/records/detail/board_text.hpp"
#include "parlor/records/detail/word.hpp"

namespace parlor::records::detail {

/// Punctuation and annotation marks between the words are passed over. The words point into the
/// line, which is in plain typography.
class Cutter {
 public:
  Cutter(std::string_view line, const Looks& looks) : rest_(line), looks_(looks) {}

  /// The next words, about as many as fit in memory whatever the length of the line.
  std::vector<Word> cut() {
    constexpr std::size_t batch = 1024;
    words_.clear();
    first_move_ = nullptr;
    colon_numbers_ = false;
    while (!rest_.empty() && words_.size() < batch) cut_one();
    return std::move(words_);
  }

  std::string_view rest() const { return rest_; }

 private:
  using Kind = Word::Kind;

  static constexpr std::string_view separators = " ,;|\"";

  static std::string_view up_to_separator(std::string_view text) {
    return text.substr(0, text.find_first_of(separators));
  }

  static bool is_blank(std::string_view text) { return skip(text, punctuation).empty(); }

  void add(std::size_t length, Kind kind, std::size_t moves = 0, std::optional<Kind> rival = {}) {
    if (kind == Kind::moves && first_move_ == nullptr) first_move_ = rest_.data();
    words_.push_back({rest_.substr(0, length), kind, moves, rival});
    rest_.remove_prefix(length);
    apart_ = false;
  }

  void cut_one() {
    if (rest_[0] == ' ') {
      rest_.remove_prefix(1);
      apart_ = true;
    } else if (const std::size_t board = apart_ || after_label() ? board_length(rest_) : 0) {
      add(board, Kind::board);
    } else if (rest_[0] == '$' || opens_with(rest_, punctuation)) {
      cut_mark();
    } else if (!is_digit(rest_[0]) || !cut_figures()) {
      cut_text();
    }
  }

  bool after_label() const {
    return !words_.empty() && words_.back().is(Kind::prose) && words_.back().end() == rest_.data();
  }

  /// Most marks say nothing, but some begin a result, a number, a score or a remark.
  void cut_mark() {
    const std::string_view after = rest_.substr(1);
    const std::size_t digits = leading_digits(after).size();
    if (rest_[0] == '*' && apart_ && (after.empty() || after[0] == ' ')) {
      return add(1, Kind::result);
    }
    if (rest_[0] == '#' && apart_ && digits > 0) return add(1 + digits, Kind::move_number);
    if (rest_[0] == ';' && (first_move_ != nullptr || words_.empty()) && opens_remark(after)) {
      return add(rest_.size(), Kind::remark);
    }
    if (const std::size_t length = apart_ && !words_.empty() ? signed_length(rest_) : 0) {
      const bool fraction = length > 1 + digits;
      if (fraction || is_blank(rest_.substr(length))) return add(length, Kind::score);
    }
    apart_ = opens_with(rest_, separators);
    rest_.remove_prefix(rest_[0] == '$' ? 1 + digits : 1);
  }

  /// What follows a semicolon, unless that parts the columns of "1;Ann;f5d6".
  bool opens_remark(std::string_view text) const {
    if (!text.starts_with(' ') && text.substr(0, Looks::horizon).find(';') != text.npos)
      return false;
    text = skip(text, " ");
    const std::string_view word = text.substr(0, text.find_first_of(punctuation));
    return is_prose(word) && looks_.moves_in(word) == 0 && !looks_.names_side(word);
  }

  /// False if what begins with a digit is no date, time, result or move number.
  bool cut_figures() {
    const std::size_t digits = leading_digits(rest_).size();
    if (const std::size_t length = date_length(rest_)) {
      const std::size_t moves = looks_.moves_in(rest_.substr(0, length));
      if (moves > 0 && length == digits) return false;
      add_figures(length, Kind::date, moves);
      return true;
    }
    if (const std::size_t length = time_length(rest_)) {
      add_figures(length, Kind::time, looks_.moves_in(rest_.substr(0, length)));
      return true;
    }
    const auto points = leading_points(rest_);
    return (points && cut_points(*points)) || cut_move_number(digits);
  }

  /// Whether an earlier move of the line is written with this joint.
  bool is_moves_joint(std::string_view joint) const {
    return first_move_ != nullptr &&
           std::string_view(first_move_, rest_.data()).find(joint) != std::string_view::npos;
  }

  /// Figures that are also one move, as 10:14 is in draughts, are that move first. The rules may
  /// fall back on the other reading at either end of a line.
  void add_figures(std::size_t length, Kind kind, std::size_t moves) {
    if (moves != 1) return add(length, kind, moves);
    const std::string_view joint = rest_.substr(leading_digits(rest_).size(), 1);
    const bool last = kind != Kind::date && is_blank(rest_.substr(length));
    const bool stands_out = first_move_ == nullptr || (last && !is_moves_joint(joint));
    add(length, Kind::moves, 1, stands_out ? std::optional(kind) : std::nullopt);
  }

  bool cut_points(const Points& points) {
    const std::size_t length = points.text.size();
    const bool last = is_blank(rest_.substr(length));
    const bool plain = points.joint == "-";
    if (plain && !points.customary && !last && looks_.move_length(rest_) == length) return false;
    const std::size_t moves = looks_.moves_in(points.text);
    if (moves > 1) return cut_points_or_pair(points, moves, last);
    if (moves == 0 || (points.customary && points.text != "0-0")) {
      add(length, Kind::result, moves);
      return true;
    }
    const bool stands_out = last && (points.customary || (!plain && !is_moves_joint(points.joint)));
    if (stands_out) add(length, Kind::moves, 1, Kind::result);
    return stands_out;
  }

  /// Where moves are digits, "3-1" is two of them if the line writes its moves so, and "3:1" may be
  /// a number and a move.
  bool cut_points_or_pair(const Points& points, std::size_t moves, bool last) {
    const std::size_t length = points.text.size();
    const bool colon = points.joint == ":";
    const bool numbered = !words_.empty() && words_.back().is(Kind::move_number);
    if (!last) {
      const auto next = leading_points(skip(rest_.substr(length), separators));
      const bool paired = next || numbered || colon || is_moves_joint(points.joint);
      if (!points.customary || paired) return false;
      add(length, Kind::result, moves);
      return true;
    }
    if (numbered || (colon && colon_numbers_)) return false;
    const bool paired = !points.joint.empty() && is_moves_joint(points.joint);
    if (!points.customary && (paired || (first_move_ == nullptr && !colon && words_.empty()))) {
      return false;
    }
    const bool certain = points.customary && !paired;
    add(length, Kind::result, moves, certain ? std::nullopt : std::optional(Kind::moves));
    return true;
  }

  bool cut_move_number(std::size_t digits) {
    constexpr std::size_t most_digits = 5;
    const std::string_view after = rest_.substr(digits);
    if (digits > most_digits || !opens_with(after, ".):")) return false;
    if (after[0] == ':') {
      // In "15:22", "15: 22" and "4:4:5" the colon joins squares or moves.
      const std::string_view next = skip(after.substr(1), " ");
      const std::size_t move = looks_.move_length(next);
      const bool joins =
          move == 0 ? looks_.move_length(rest_) > digits
                    : !after.starts_with(": ") && next.substr(0, move + 1).find(':') != next.npos;
      if (joins || (!words_.empty() && words_.back().text.ends_with(':') && !apart_)) return false;
      colon_numbers_ = true;
    }
    const std::string_view mark = after.substr(0, after.size() - skip(after.substr(1), ".").size());
    const std::size_t moves = mark == "." ? looks_.moves_in(rest_.substr(0, digits)) : 0;
    add(digits + mark.size(), Kind::move_number, moves);
    apart_ = true;
    return true;
  }

  struct Run {
    std::size_t length = 0;
    std::size_t moves = 0;
  };

  /// The moves at the front, with the marks between them. Letters after a move in digits are no
  /// more of the same: "4453good".
  Run leading_run() const {
    Run run;
    bool in_digits = false;
    for (std::size_t at = 0;;) {
      const std::size_t length = looks_.move_length(rest_.substr(at));
      if (length == 0 || (length == 1 && in_digits && is_letter(rest_[at]))) return run;
      in_digits = length == 1 && is_digit(rest_[at]);
      at += length;
      run = {at, run.moves + 1};
      while (opens_with(rest_.substr(at), punctuation) &&
             !opens_with(rest_.substr(at), separators)) {
        ++at;
      }
    }
  }

  void cut_text() {
    const Run run = leading_run();
    const std::string_view after = rest_.substr(run.length);
    if (run.moves > 0 && (after.empty() || after[0] == ' ')) {
      return add(run.length, Kind::moves, run.moves);
    }
    const std::string_view tail = up_to_separator(after.substr(0, Looks::horizon));
    const std::string_view whole = rest_.substr(0, run.length + tail.size());
    if (run.moves > 0 && may_follow(run, tail, whole)) {
      return add(run.length, Kind::moves, run.moves);
    }
    cut_other(whole);
  }

  /// Whether the tail of a word is one of its own: marks, a move number, a footnote or prose.
  bool may_follow(Run run, std::string_view tail, std::string_view whole) const {
    const std::string_view next = trim(tail, punctuation);
    if (next.empty() || next[0] == '$' || leading_move_number(skip(tail, punctuation))) return true;
    if (!is_letter(next[0]) || std::ranges::any_of(next, is_digit)) return false;
    const bool apart = next.data() != tail.data();
    if (!apart && !is_digit(whole[run.length - 1])) return false;
    if ((next[0] & 0x80) != 0) return true;
    if (next.size() == 1) return run.moves == 1 || !could_begin_move(next);
    return apart || next.size() >= 4;
  }

  bool could_begin_move(std::string_view letter) const {
    return looks_.move_length(std::string(letter) + '1') == 2;
  }

  /// A label may be joined to what it labels: "FEN:B:W5", "moves=f5d6", "Heron-c4c5d6".
  std::size_t label_length(std::string_view word) const {
    word = word.substr(0, Looks::horizon);
    std::size_t joint = word.find_first_of(":=");
    if (joint == std::string_view::npos) {
      joint = word.find_first_of("-_/");
      const std::string_view rest = word.substr(std::min(joint, word.size()));
      if (is_prose(rest) || looks_.moves_in(rest) < 3 || date_length(rest.substr(1)) > 0) return 0;
    }
    const std::string_view label = word.substr(0, joint);
    return is_prose(label.substr(0, 3)) && looks_.moves_in(label) == 0 ? joint + 1 : 0;
  }

  /// A word that is not simply moves.
  void cut_other(std::string_view whole) {
    const std::string_view bare = trim(whole, punctuation);
    const auto digits = static_cast<std::size_t>(std::ranges::count_if(bare, is_digit));
    if (bare.size() == 1 && is_letter(bare[0])) {
      const auto rival = could_begin_move(bare) ? std::optional(Kind::mistyped) : std::nullopt;
      return add(whole.size(), Kind::footnote, 0, rival);
    }
    if (const std::size_t label = label_length(whole)) return add(label, Kind::prose);
    const Coverage found = looks_.coverage(bare);
    const std::size_t judged = std::min(bare.size(), Looks::horizon);
    const bool nearly = found.moves >= 2 && found.strays <= std::max(found.longest, judged / 4);
    if (nearly && (digits >= 2 || (digits == 0 && bare.size() >= 6)) && !is_ordinal(bare)) {
      return add(whole.size(), Kind::mistyped, found.moves);
    }
    if (digits == bare.size()) return add(digits, Kind::figure);
    const bool worded = bare.size() >= 3 && std::ranges::all_of(bare.substr(0, 3), is_letter);
    if (digits > 0 && !worded && !is_ordinal(bare)) return add(whole.size(), Kind::unknown);
    const bool holds_moves = digits >= 3 && found.moves >= 3 && found.longest > 1;
    add(whole.size(), Kind::prose, 0, holds_moves ? std::optional(Kind::mistyped) : std::nullopt);
  }

  static bool is_ordinal(std::string_view word) {
    const std::string ending = lower(word.substr(leading_digits(word).size(), 3));
    return is_digit(word[0]) &&
           (ending == "st" || ending == "nd" || ending == "rd" || ending == "th");
  }

  std::string_view rest_;
  const Looks& looks_;
  std::vector<Word> words_;
  const char* first_move_ = nullptr;
  bool apart_ = true;           ///< What comes next is not joined to the word before.
  bool colon_numbers_ = false;  ///< The line has a move number such as "1:".
};

}  // namespace parlor::records::detail
