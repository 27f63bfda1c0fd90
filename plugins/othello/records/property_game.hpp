// One game while it is read from a format of named properties, GGF or SGF.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "othello/records/formats.hpp"

namespace othello {

/// The first fault is kept as the record's error.
class PropertyGame {
 public:
  parlor::Record record;  ///< Without its moves.

  bool failed() const { return !record.error.empty(); }
  std::size_t plies() const { return replayer_.moves().size(); }
  const Game& game() const { return replayer_.game(); }

  void fail(std::string_view reason);
  void add_tag(std::string_view name, std::string value);
  void add_note(parlor::Note::Kind kind, std::string text, std::size_t ply);
  void set_up(std::string_view position);
  /// A square or a pass. The other seat's pass may have been left out.
  void play(parlor::Seat seat, std::string_view move);

  parlor::Record finish() &&;

 private:
  Replayer replayer_;
};

}  // namespace othello
