// Judges every position of a game, and from that every move.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>

#include "plugin/game.hpp"

namespace parlor::match {

/// How one position stands, for the seat to move.
struct Assessment {
  Seat turn = Seat::first;
  float chance = 0.5F;
  Proof proof = Proof::none;
  int distance = -1;  ///< Plies to the end, when proven and known.
  std::string best;   ///< Empty when the game is over.

  float chance_for(Seat seat) const { return seat == turn ? chance : 1 - chance; }
  /// It is proven that the seat loses in at most that many plies.
  bool lost_within(Seat seat, int plies) const {
    return proof == (turn == seat ? Proof::loss : Proof::win) && distance >= 0 && distance <= plies;
  }
};

enum class Grade : std::uint8_t { sound, mistake, blunder };

struct Judgement {
  Grade grade = Grade::sound;
  float cost = 0;      ///< How much of the mover's chance of winning went.
  bool exact = false;  ///< Both positions are proven.
};

/// Judges the move that led from one position to the next.
Judgement judge(const Assessment& before, const std::string& move, const Assessment& after);

enum class Harm : std::uint8_t {
  chances_fell,
  lost_at_once,
  win_to_draw,
  win_to_loss,
  draw_to_loss
};

/// What a move that is no sound one did.
Harm harm_of(const Assessment& before, const Assessment& after);

Assessment assess(plugin::Game& game, const plugin::Line& line, std::chrono::milliseconds time,
                  const std::stop_token& stop);

/// With the engine's start and its overheads, a review stays under ten seconds.
inline constexpr std::chrono::milliseconds review_time{8000};

/// Calls `found` with each position's number of moves and its assessment. It goes from the end
/// backwards, so that the engine's table already knows where each position leads, and time saved
/// on the solved ending goes to the middle game.
void review(plugin::Game& game, const plugin::Line& line, const std::stop_token& stop,
            const std::function<void(std::size_t, const Assessment&)>& found);

/// How many moves a proven game has left, where its `distance` is known. It counts the winner's, as
/// chess players do.
std::optional<int> moves_to_end(int distance);

}  // namespace parlor::match
