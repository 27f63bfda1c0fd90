#include "coach/haul.hpp"

#include <vector>

#include <parlor/listing.hpp>

#include "ai/exchange.hpp"
#include "board/moves.hpp"
#include "coach/nouns.hpp"

namespace chess {
namespace {

using parlor::arg;
using parlor::phrase;

/// The cheapest capture on that square, if it loses nothing.
Move recapture_on(const Position& position, Square square) {
  Move cheapest{};
  for (const Move move : noisy_moves(position)) {
    const Kind kind = position.pieces().kind_at(move.from());
    if (move.to() != square || !gains_at_least(position, move, 0)) continue;
    if (!cheapest || kind < position.pieces().kind_at(cheapest.from())) cheapest = move;
  }
  return cheapest;
}

}  // namespace

Haul::Haul(Position position, std::span<const Move> line) : side_(position.turn()) {
  bool noisy = false;
  for (const Move move : line) {
    noisy = position.noisy(move);
    count(position, move);
  }
  while (noisy) {
    const Move move = recapture_on(position, line.back().to());
    noisy = static_cast<bool>(move);
    if (noisy) count(position, move);
  }
  int& knights = taken_[index(Kind::knight)];
  int& bishops = taken_[index(Kind::bishop)];
  while (knights * bishops < 0) {
    const int step = knights > 0 ? 1 : -1;
    knights -= step;
    bishops += step;
  }
}

void Haul::count(Position& position, Move move) {
  const int sign = position.turn() == side_ ? 1 : -1;
  if (const Kind kind = position.captured_by(move); kind != Kind::none) {
    taken_[index(kind)] += sign;
    gain_ += sign * points_of(kind);
  }
  if (move.promotes()) {
    gain_ += sign * (points_of(move.promotion()) - points_of(Kind::pawn));
    promotion_ = true;
  }
  position.play(move);
}

std::string Haul::words() const {
  std::vector<std::string> won;
  std::vector<std::string> paid;
  for (const Kind kind : {Kind::queen, Kind::rook, Kind::bishop, Kind::knight, Kind::pawn}) {
    const int taken = gain_ > 0 ? taken_[index(kind)] : -taken_[index(kind)];
    if (taken != 0) (taken > 0 ? won : paid).push_back(so_many(std::abs(taken), kind));
  }
  if (paid.empty()) return parlor::listed(won);
  // TRANSLATORS: What a side wins in an exchange: "a rook for a knight".
  return phrase("{won} for {given}", arg<"won">(parlor::listed(won)),
                arg<"given">(parlor::listed(paid)));
}

}  // namespace chess
