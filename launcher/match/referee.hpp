// The one game loop: asks the player whose turn it is, and carries out what they do.
#pragma once

#include <array>
#include <optional>
#include <utility>

#include "match/match.hpp"
#include "match/players/dice.hpp"

namespace parlor::match {

/// Who has the first and the second seat. They must outlive the referee.
using Seating = std::array<Player*, 2>;

/// Call `ask`, and `rule` once there is an answer, until the match is over. The two are apart so
/// that a window can let the last move finish showing in between.
class Referee {
 public:
  Referee(Match match, const Seating& seating) : match_(std::move(match)), seating_(seating) {}
  Referee(const Referee&) = delete;
  Referee& operator=(const Referee&) = delete;
  ~Referee() { withdraw(); }

  const Match& match() const { return match_; }
  bool roll_due() const { return !match_.over() && match_.status().roll_due(); }
  bool person_to_move() const {
    return !match_.over() && !roll_due() && is_person(match_.status().turn);
  }
  /// The seed decides every roll that has not been made yet.
  void seed_rolls(std::uint64_t seed);

  /// The seat that has offered a draw. The offer stands until the other seat answers or moves.
  std::optional<Seat> offer() const { return offer_; }
  /// The one that must answer an offer, or else the one to move.
  Seat awaited() const;

  /// Does nothing if the game is over, or the player has been asked already.
  void ask();
  /// What the player who was asked wants to do.
  const std::optional<Act>& answer() const { return answer_; }
  /// Carries out the answer, waiting for the game.
  std::optional<Refusal> rule();
  /// Takes the question back, and forgets any answer. The next `ask` puts it again.
  void withdraw();

  /// What a seat does, whether it was asked or, like a person, not. A move must wait for its turn.
  /// Put the proposal to the game, and `adopt` its ruling. There is none for an offer of a draw or
  /// its refusal, which take effect at once.
  Result<std::optional<Proposal>> hear(Seat seat, const Act& act);
  /// The seat's time has run out. It loses, unless the game calls that a draw.
  Result<Proposal> flag(Seat seat) const;
  void adopt(Ruling ruling);

  /// A person has made a move, so starting again would lose something.
  bool begun() const { return person_has_moved() || can_redo(); }
  /// Undo takes back a person's last move and all that followed it, and Redo brings that back. An
  /// ending that was called stands.
  bool can_undo() const;
  Proposal undoing() const;
  bool can_redo() const { return match_.plies().size() > match_.played(); }
  Proposal redoing() const;

 private:
  bool is_person(Seat seat) const { return seating_[index(seat)]->is_person(); }
  Result<Proposal> propose(Seat seat, const Act& act) const;
  void lapse_offer();
  bool person_has_moved() const;
  bool by_person(const Ply& ply) const { return ply.chosen() && is_person(ply.seat); }

  Match match_;
  Seating seating_;
  Dice dice_;
  std::optional<Seat> offer_;
  Player* asked_ = nullptr;
  std::optional<Act> answer_;
};

}  // namespace parlor::match
