// One game while it is being read.
#pragma once

#include <algorithm>
#include <array>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "parlor/record.hpp"
#include "parlor/records/dialect.hpp"
#include "parlor/records/replayer.hpp"
#include "parlor/records/wording.hpp"

namespace parlor::records {

/// The first fault is kept as the record's error, and the moves after it are passed over.
template <Replayer R>
class Draft {
 public:
  Draft(R replayer, const Dialect& dialect) : replayer_(std::move(replayer)), dialect_(dialect) {}

  std::size_t plies() const { return replayer_.moves().size(); }
  bool failed() const { return !record_.error.empty(); }
  bool tagged() const { return tag_count_ > 0; }
  /// Whether its result has been read.
  bool closed() const { return closed_; }
  /// Whether it holds more than comments.
  bool begun() const { return tagged() || placed_ || plies() > 0 || failed(); }
  const R& replayer() const { return replayer_; }

  /// Whether the tag must be the next game's.
  bool is_past(std::string_view tag) const {
    if (!tagged() || started_ || closed_) return begun();
    const TagRole role = dialect_.role(tag);
    return role < TagRole::option && seen_[static_cast<std::size_t>(role)];
  }

  /// Whether the next move could bear this number, counting moves or plies.
  bool expects(std::size_t move_number) const {
    return move_number == plies() / 2 + 1 || move_number == plies() + 1;
  }

  void add_tag(std::string_view name, std::string value) {
    if (++tag_count_ > record_limits::tags) return exceed(record_limits::tags, "tags");
    const TagRole role = dialect_.role(name);
    seen_[static_cast<std::size_t>(role)] = true;
    switch (role) {
      case TagRole::first: record_.players[0] = std::move(value); break;
      case TagRole::second: record_.players[1] = std::move(value); break;
      case TagRole::result: state_result(plain_typography(value)); break;
      case TagRole::position: record_.position = trim(value); break;
      case TagRole::moves: tagged_moves_ = std::move(value); break;
      case TagRole::option: add_option(value); break;
      default: record_.tags.emplace_back(name, std::move(value));
    }
  }

  /// Starts from the position, if it is one.
  bool place(std::string_view position) {
    const Result<std::string> written = replayer_.begin({}, position);
    if (!written) return false;
    record_.position = *written;
    started_ = placed_ = true;
    return true;
  }

  void add_note(Note::Kind kind, std::string text) {
    if (tagged_moves_) start();
    if (record_.notes.size() >= record_limits::notes) return exceed(record_limits::notes, "notes");
    record_.notes.push_back({static_cast<std::uint32_t>(plies()), kind, std::move(text)});
  }

  /// Takes over the comments that stood before the game began.
  void inherit_notes(Draft& preface) {
    std::ranges::move(record_.notes, std::back_inserter(preface.record_.notes));
    record_.notes = std::exchange(preface.record_.notes, {});
  }

  void fail(std::string_view reason) {
    if (!failed()) record_.error = fault_at(plies(), reason);
  }

  /// Reads moves and what stands between them. Returns the text that follows the game's result.
  std::string_view read(std::string_view text) {
    start();
    while (!closed_ && !(text = skip(text, " ")).empty()) {
      const std::string_view word = first_word(text);
      if (const auto result = result_named(word == "*" ? word : trim(word, ".,;"))) {
        close(*result);
        return text.substr(word.size());
      }
      text.remove_prefix(read_word(text, word.size()));
    }
    return text;
  }

  /// How many plies of the text could be played. Changes nothing.
  std::size_t would_play(std::string_view text) {
    if (failed()) return 0;
    start();
    const std::size_t before = plies();
    const std::size_t notes = record_.notes.size();
    const Verdict verdict = record_.verdict;
    read(text);
    const std::size_t played = plies() - before;
    replayer_.rewind(before);
    record_.notes.resize(notes);
    record_.verdict = verdict;
    record_.error.clear();
    closed_ = false;
    return played;
  }

  Record finish() && {
    start();
    record_.moves = replayer_.moves();
    return std::move(record_);
  }

 private:
  void exceed(std::size_t limit, std::string_view of) {
    fail("A game may have at most " + std::to_string(limit) + " " + std::string(of) + ".");
  }

  void state_result(std::string text) {
    std::erase(text, ' ');
    const auto named = result_named(text);
    record_.verdict = named ? *named : result_of_score(text).value_or(Verdict::ongoing);
  }

  void add_option(std::string_view setting) {
    const std::size_t equals = std::min(setting.find('='), setting.size());
    record_.options[lower(trim(setting.substr(0, equals)))] = trim(setting.substr(equals), "= ");
  }

  void close(Verdict verdict) {
    if (record_.verdict == Verdict::ongoing) record_.verdict = verdict;
    closed_ = true;
  }

  void start() {
    if (std::exchange(started_, true) || failed()) return;
    const Result<std::string> position = replayer_.begin(record_.options, record_.position);
    if (position) {
      record_.position = *position;
    } else {
      record_.error = fault_at_start(position.reason());
    }
    for (const std::string& move : words(tagged_moves_.value_or(""))) {
      if (!failed() && take_move(move) == 0) reject(move);
    }
  }

  void reject(std::string_view word) { fail(quote(word) + " is not a move."); }

  /// Reads the first `length` characters, and more if a move has spaces in it: 11 - 15.
  std::size_t read_word(std::string_view text, std::size_t length) {
    std::size_t used = 0;
    while (used < length && !failed() && !closed_) used += read_part(text.substr(used));
    return std::max(used, length);
  }

  /// Returns how much was read, which is something unless it fails.
  std::size_t read_part(std::string_view text) {
    if (is_move_number(text)) return leading_digits(text).size() + 1;
    if (text[0] == '$') return 1 + leading_digits(text.substr(1)).size();
    if (text[0] == ';' && opens_with_prose(skip(text.substr(1), " "))) return remark(text);
    if (punctuation.find(text[0]) != std::string_view::npos) return 1;
    if (const std::size_t used = take_move(text); used > 0 || failed()) return used;

    const std::string_view word = first_word(text);
    if (const auto result = result_of_score(word); result && !replayer_.resembles_move(word)) {
      close(*result);
    } else if (is_prose(word)) {
      return remark(leading_prose(text));
    } else if (const auto bare = number<std::size_t>(word); !bare || !expects(*bare)) {
      reject(word);
    }
    return word.size();
  }

  /// Where moves are digits, the last one may stand before a full stop: "4 4 5 3."
  bool is_move_number(std::string_view text) {
    const auto move_number = leading_move_number(text);
    if (!move_number) return false;
    const std::string_view digits = leading_digits(text);
    const bool last = skip(text.substr(digits.size() + 1), " ").empty();
    return !last || (expects(*move_number) && plies() % 2 == 0) ||
           !replayer_.resembles_move(digits);
  }

  bool opens_with_prose(std::string_view text) {
    const std::string_view word = text.substr(0, text.find_first_of(punctuation));
    return is_prose(word) && !replayer_.resembles_move(word);
  }

  /// The words up to the next that holds a digit or looks like a move.
  std::string_view leading_prose(std::string_view text) {
    std::string_view rest = text.substr(first_word(text).size());
    while (!(rest = skip(rest, " ")).empty()) {
      const std::string_view word = first_word(rest);
      if (word == "*" || std::ranges::any_of(word, is_digit) || replayer_.resembles_move(word))
        break;
      rest.remove_prefix(word.size());
    }
    return text.substr(0, text.size() - rest.size());
  }

  std::size_t remark(std::string_view text) {
    add_note(Note::Kind::comment, std::string(trim(text, "; ")));
    return text.size();
  }

  std::size_t take_move(std::string_view text) {
    const Result<std::size_t> used = replayer_.take(text);
    if (!used) fail(used.reason());
    if (plies() > record_limits::plies) exceed(record_limits::plies, "plies");
    return used ? *used : 0;
  }

  R replayer_;
  Dialect dialect_;
  Record record_;
  std::optional<std::string> tagged_moves_;
  std::array<bool, tag_role_count> seen_{};
  std::size_t tag_count_ = 0;
  bool started_ = false;
  bool placed_ = false;
  bool closed_ = false;
};

}  // namespace parlor::records
