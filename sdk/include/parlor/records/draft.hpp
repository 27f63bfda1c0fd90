// One game while it is being read.
#pragma once

#include <algorithm>
#include <array>
#include <iterator>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "parlor/record.hpp"
#include "parlor/records/detail/cutter.hpp"
#include "parlor/records/detail/playback.hpp"
#include "parlor/records/dialect.hpp"
#include "parlor/records/replayer.hpp"
#include "parlor/records/wording.hpp"

namespace parlor::records {
namespace detail {

/// The replayer outlives the answer.
template <Replayer R>
Looks looks_of(R& replayer, const Dialect& dialect) {
  const auto move_length = [&replayer](std::string_view text) -> std::size_t {
    if constexpr (requires { replayer.move_length(text); }) {
      return replayer.move_length(text);
    } else {
      const std::string_view word = trim(text.substr(0, text.find_first_of(" ,;")), ".!?");
      return word.data() == text.data() && replayer.resembles_move(word) ? word.size() : 0;
    }
  };
  return Looks(move_length, dialect);
}

}  // namespace detail

/// The first fault is kept as the record's error, and the moves after it are passed over.
template <Replayer R>
class Draft {
 public:
  Draft(R replayer, const Dialect& dialect) : game_(std::move(replayer)), dialect_(dialect) {}

  std::size_t plies() const { return game_.plies(); }
  bool failed() const { return game_.failed(); }
  bool tagged() const { return tag_count_ > 0; }
  /// Whether its result has been read.
  bool closed() const { return game_.closed(); }
  /// Whether it holds more than comments.
  bool begun() const { return tagged() || placed_ || plies() > 0 || failed(); }
  /// Whether it is too late to give it a position.
  bool started() const { return started_; }
  const R& replayer() const { return game_.replayer; }
  /// All but the moves.
  const Record& record() const { return game_.record; }

  /// Whether the tag must be the next game's.
  bool is_past(std::string_view tag) const {
    if (!tagged() || started_ || closed()) return begun();
    const TagRole role = dialect_.role(tag);
    return role < TagRole::option && seen_[static_cast<std::size_t>(role)];
  }

  /// Whether the next move could bear this number, counting moves or plies.
  bool expects(std::size_t move_number) const { return game_.expects(move_number); }

  void add_tag(std::string_view name, std::string value) {
    if (++tag_count_ > record_limits::tags) return game_.fail(too_many_tags());
    const TagRole role = dialect_.role(name);
    seen_[static_cast<std::size_t>(role)] = true;
    if constexpr (requires { game_.replayer.note_tag(name, value); }) {
      game_.replayer.note_tag(name, value);
    }
    Record& record = game_.record;
    switch (role) {
      case TagRole::first: record.players[0] = std::move(value); break;
      case TagRole::second: record.players[1] = std::move(value); break;
      case TagRole::result: state_result(plain_typography(value)); break;
      case TagRole::position: record.position = trim(value); break;
      case TagRole::moves: tagged_moves_ = std::move(value); break;
      case TagRole::typed: typed_moves_ = plain_typography(value); break;
      case TagRole::option: add_option(value); break;
      default: record.tags.emplace_back(name, std::move(value));
    }
  }

  /// Starts from the position, if it is one.
  bool place(std::string_view position) {
    const Result<std::string> written = game_.replayer.begin(game_.record.options, position);
    if (!written) return false;
    game_.record.position = *written;
    started_ = placed_ = true;
    return true;
  }

  /// Starts from the position, or fails with the reason why it is none.
  void insist_on(std::string_view position) {
    game_.record.position = position;
    placed_ = true;
    start();
  }

  void add_note(Note::Kind kind, std::string text) {
    if (tagged_moves_ || typed_moves_) start();
    game_.add_note(kind, std::move(text));
  }

  /// Takes over the comments and warnings that stood before the game began.
  void inherit_notes(Draft& preface) {
    Record& earlier = preface.game_.record;
    std::ranges::move(game_.record.notes, std::back_inserter(earlier.notes));
    game_.record.notes = std::exchange(earlier.notes, {});
    for (std::string& warning : std::exchange(earlier.warnings, {})) warn(std::move(warning));
  }

  void fail(std::string_view reason) { game_.fail(reason); }
  void warn(std::string warning) { game_.warn(std::move(warning)); }

  /// Reads moves and what stands between them. Returns the text that follows the game's result.
  std::string_view read(std::string_view text) {
    start();
    const detail::Looks looks = detail::looks_of(game_.replayer, dialect_);
    for (detail::Cutter cutter(text, looks); !closed() && !cutter.rest().empty();) {
      std::vector<detail::Word> words = cutter.cut();
      detail::settle(words, looks);
      const std::size_t played = words.size() - game_.play(words, text).size();
      if (closed()) return {words[played - 1].end(), text.data() + text.size()};
    }
    return closed() ? text : text.substr(text.size());
  }

  /// `read`, for a line that has been cut into words.
  std::span<const detail::Word> read(std::span<const detail::Word> words, std::string_view line) {
    start();
    return game_.play(words, line);
  }

  /// How many plies of the text could be played. Changes nothing.
  std::size_t would_play(std::string_view text) {
    const std::size_t before = plies();
    std::size_t played = 0;
    try_out([&] {
      read(text);
      played = plies() - before;
    });
    return played;
  }

  /// Calls `trial`, unless the game has failed, and then takes back all that it has read.
  template <class Trial>
  void try_out(Trial trial) {
    if (failed()) return;
    const detail::Bookmark before = game_.mark();
    const bool had_started = started_;
    const std::string position = had_started ? "" : game_.record.position;
    trial();
    game_.undo(before);
    started_ = had_started;
    if (!had_started) game_.record.position = position;
  }

  Record finish() && {
    start();
    game_.record.moves = game_.replayer.moves();
    if constexpr (requires { game_.replayer.open_move(); }) {
      if (const auto open = failed() ? std::nullopt : game_.replayer.open_move()) {
        game_.record.error = fault_at(open->ply, open->reason);
        game_.record.moves.resize(open->ply);
        std::erase_if(game_.record.notes, [&](const Note& note) { return note.ply > open->ply; });
      }
    }
    return std::move(game_.record);
  }

 private:
  void state_result(std::string text) {
    std::erase(text, ' ');
    const auto points = detail::leading_points(text);
    game_.record.verdict = points ? points->verdict : Verdict::ongoing;
  }

  void add_option(std::string_view setting) {
    const std::size_t equals = std::min(setting.find('='), setting.size());
    game_.record.options[lower(trim(setting.substr(0, equals)))] =
        trim(setting.substr(equals), "= ");
  }

  void start() {
    if (std::exchange(started_, true) || failed()) return;
    Record& record = game_.record;
    const Result<std::string> position = game_.replayer.begin(record.options, record.position);
    if (position) {
      record.position = *position;
    } else {
      record.error = fault_at_start(position.reason());
    }
    for (const std::string& move : words(tagged_moves_.value_or(""))) {
      if (!failed()) game_.play_exactly(move);
    }
    if (typed_moves_) play_typed(*typed_moves_);
  }

  void play_typed(std::string_view text) {
    const detail::Looks looks = detail::looks_of(game_.replayer, dialect_);
    for (detail::Cutter cutter(text, looks); !failed() && !cutter.rest().empty();) {
      std::vector<detail::Word> words = cutter.cut();
      detail::settle_full_stops(words);
      game_.play_strictly(words, text);
    }
  }

  detail::Playback<R> game_;
  Dialect dialect_;
  std::optional<std::string> tagged_moves_;
  std::optional<std::string> typed_moves_;
  std::array<bool, tag_role_count> seen_{};
  std::size_t tag_count_ = 0;
  bool started_ = false;
  bool placed_ = false;
};

}  // namespace parlor::records
