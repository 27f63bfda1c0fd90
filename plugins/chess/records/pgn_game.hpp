// One game of a PGN file, while it is being read.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <parlor/record.hpp>

#include "records/heading.hpp"
#include "records/terms.hpp"

namespace chess {

/// The first fault is kept as the record's error, and the moves after it are passed over.
class PgnGame {
 public:
  enum class Stage : std::uint8_t { blank, heading, moves, closed };

  Stage stage() const { return stage_; }
  std::size_t plies() const { return record_.moves.size(); }

  /// Whether the tag must be the next game's.
  bool is_past(std::string_view tag) const {
    return stage_ > Stage::heading || heading_.repeats(tag);
  }

  void add_tag(std::string_view name, std::string value);
  void add_term(const Term& term);
  void add_comment(std::string_view comment);
  void add_variation(std::string_view variation);
  void fail(std::string_view reason);
  void warn(std::string warning);

  parlor::Record finish() &&;

 private:
  bool failed() const { return !record_.error.empty(); }
  void begin_moves();
  void play(std::string_view written);
  void add_note(parlor::Note::Kind kind, std::string text);
  void settle_verdict();

  parlor::Record record_;
  Heading heading_;
  Stage stage_ = Stage::blank;
  Game game_;
  std::optional<Position> before_;  ///< Where the last move was played.
  std::string past_null_move_;      ///< The text from a null move on, which is not played.
};

}  // namespace chess
