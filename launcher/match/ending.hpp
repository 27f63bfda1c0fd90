// How a game ended. A game's own verdict is only one of the ways.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "plugin/game.hpp"

namespace parlor::match {

struct Ending {
  enum class Cause : std::uint8_t {
    rules,
    adjudication,  ///< The rules call a draw, by repetition or move count, though moves are left.
    resignation,
    agreement,
    time,
  };

  Verdict verdict = Verdict::draw;
  Cause cause = Cause::rules;
  /// The game's own words where its rules decide. Otherwise the cause's id, as saves and scripts
  /// spell it: "resignation", "agreement" or "time".
  std::string reason;

  /// Nothing while the rules let the game go on.
  static std::optional<Ending> by_rules(const plugin::Status& status);
  static Ending resigned_by(Seat loser);
  static Ending agreed();
  static Ending out_of_time(Seat loser);
  /// Time ran out, but the other side could never have won.
  static Ending drawn_on_time();
  /// Whichever of those two the position calls for.
  static Ending on_time(Seat fallen, const plugin::Status& status);
  /// An ending that was `called`, from its verdict and reason.
  static std::optional<Ending> recalled(Verdict verdict, std::string_view reason);

  /// By the players or the clock, and not by the rules.
  bool called() const { return cause != Cause::rules && cause != Cause::adjudication; }
  bool won_by(Seat seat) const { return Outcome{verdict}.won_by(seat); }

  friend bool operator==(const Ending&, const Ending&) = default;
};

/// "ongoing", "first", "second" or "draw", as scripts and the engine protocol spell it.
std::string_view id_of(Verdict verdict);

}  // namespace parlor::match
