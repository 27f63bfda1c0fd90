// Whoever can take a seat: a person, the computer, another program, the dice.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <variant>

#include "match/match.hpp"

namespace parlor::match {

struct Move {
  std::string name;
};
/// What chance does when a roll is due.
struct Roll {
  std::string outcome;
};
struct Resign {};
struct OfferDraw {};
struct DrawAnswer {
  bool accepts = false;
};
/// An outside engine cannot go on. Put to a referee, that forfeits the game.
struct Breakdown {
  std::string sentence;  ///< It names the engine, and what went wrong.
};

using Act = std::variant<Move, Roll, Resign, OfferDraw, DrawAnswer, Breakdown>;

class Player {
 public:
  using Respond = std::function<void(Act)>;

  Player() = default;
  Player(const Player&) = delete;
  Player& operator=(const Player&) = delete;
  virtual ~Player() = default;

  /// A game begins, in which one seed decides all of this player's choices.
  virtual void begin(std::uint64_t /*seed*/) {}
  /// It is this player's turn. `respond` is called at most once, on this thread, now or later.
  virtual void ask(const Match& match, Respond respond) = 0;
  /// The other player offers a draw, whoever is to move. The same goes for `respond`.
  virtual void consider_draw(const Match& /*match*/, Seat /*own*/, Respond respond) {
    std::exchange(respond, {})(DrawAnswer{});
  }
  /// After this, the last question's `respond` is not called.
  virtual void cancel() {}
  /// Sits at this screen, so that Undo goes back to their move.
  virtual bool is_person() const { return false; }
};

}  // namespace parlor::match
