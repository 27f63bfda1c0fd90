// How a position or a move stands, and what makes a move a mistake.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "plugin/game.hpp"

namespace parlor::match {

/// How one position stands for the seat to move. The value of a move is one too: of the position
/// before it, as if there were no other.
struct Assessment {
  Seat turn = Seat::first;
  float chance = 0.5F;  ///< Expected points.
  Proof proof = Proof::none;
  int distance = -1;  ///< Plies to the end, when proven and known.
  /// The move, then the play expected after it, up to any roll. Empty when the game is over or a
  /// roll is due.
  std::vector<std::string> line{};
  int depth = 0;

  friend bool operator==(const Assessment&, const Assessment&) = default;

  std::string move() const { return line.empty() ? "" : line.front(); }
  float chance_for(Seat seat) const { return seat == turn ? chance : 1 - chance; }
  Proof proof_for(Seat seat) const;
  /// It is proven that the seat loses in at most that many plies.
  bool lost_within(Seat seat, int plies) const {
    return proof_for(seat) == Proof::loss && distance >= 0 && distance <= plies;
  }
};

/// The value of a move for the seat that makes it, from the position that it leads to.
Assessment value_of(Seat mover, const std::string& move, const Assessment& after);

/// Of two moves from one position: the better result, the quicker win or the slower loss.
bool is_better(const Assessment& one, const Assessment& another);

enum class Grade : std::uint8_t { sound, mistake, blunder };

inline constexpr float mistake_cost = 0.15F;
inline constexpr float blunder_cost = 0.3F;

/// How much of the mover's chance goes with `played`, where `best` was to be had.
float cost_of(const Assessment& best, const Assessment& played);
Grade grade_of(const Assessment& best, const Assessment& played);

/// How many moves a proven game has left, where its `distance` is known. It counts the winner's, as
/// chess players do.
std::optional<int> moves_to_end(int distance);

/// As finely as a save keeps it.
float rounded_chance(float chance);

/// One line of text, for a save. Reading gives nothing for any other text.
std::string to_text(const Assessment& assessment);
std::optional<Assessment> read_assessment(std::string_view text);

}  // namespace parlor::match
