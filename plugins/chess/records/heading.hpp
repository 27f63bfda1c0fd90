// The tags of a PGN game: who played it, by which rules, and from where.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include <parlor/record.hpp>
#include <parlor/records/dialect.hpp>
#include <parlor/result.hpp>

#include "rules.hpp"

namespace chess {

constexpr parlor::records::Dialect pgn_dialect{.players = {"White", "Black"}, .position = "FEN"};

const std::vector<parlor::Option>& declared_options();

/// Gathers one game's tags in a record. Those that only say "unknown" are left out, and so are
/// those that `write_heading` derives from the rest.
class Heading {
 public:
  bool empty() const { return count_ == 0; }

  /// Whether the game has that tag already, and can have no second.
  bool repeats(std::string_view name) const;

  void add(std::string_view name, std::string value, parlor::Record& record);

  /// The start that the tags describe, which is written into the record as the game writes it. A
  /// refusal is worded as a record's error.
  parlor::Result<Game> start(parlor::Record& record) const;

 private:
  void add_other(std::string_view name, std::string value, parlor::Record& record);

  std::array<bool, parlor::records::tag_role_count> seen_{};
  std::size_t count_ = 0;
  std::string variant_;
  std::string fen_;
  bool of_draughts_ = false;
};

/// The seven tags that every game has, then what a reader needs to set up `start`, then the rest.
std::string write_heading(const parlor::Record& record, const Game& start);

}  // namespace chess
