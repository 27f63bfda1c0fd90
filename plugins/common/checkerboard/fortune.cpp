// What a line of play does to one seat's pieces, and which combination that is.
#include "checkerboard/fortune.hpp"

#include <algorithm>
#include <span>

#include "checkerboard/jumps.hpp"

namespace checkerboard {
namespace {

using parlor::Seat;
using Plies = std::span<const Ply>;

Path victims_in(const Ply& ply) {
  return victims_of(ply.before.dialect.squares, ply.before.setup, ply.way.path);
}

int surplus_in(Plies plies, Seat seat) {
  int surplus = 0;
  for (const Ply& ply : plies) surplus += ply.mover() == seat ? ply.way.taken : -ply.way.taken;
  return surplus;
}

/// How many more kings the seat has after the plies than before.
int kings_gained(Plies plies, Seat seat) {
  const auto is_its_king = [&](const Piece& piece) { return piece.seat == seat && piece.king; };
  return static_cast<int>(std::ranges::count_if(plies.back().after.pieces, is_its_king) -
                          std::ranges::count_if(plies.front().before.setup.pieces, is_its_king));
}

Plies exchange_in(const Sequel& line, Seat seat) {
  // A quiet move, an answer, a sacrifice: the first capture is the fourth ply at the latest.
  constexpr std::size_t latest_start = 3;
  const Plies plies = line.plies;
  const auto captures = [&](std::size_t at) {
    return at < plies.size() && plies[at].way.taken > 0;
  };
  std::size_t first = 0;
  while (first <= latest_start && !captures(first)) ++first;
  if (first > latest_start) return {};
  const auto offers_more = [&](std::size_t at) {
    return captures(at + 1) && plies[at].mover() == seat &&
           surplus_in(plies.subspan(first, at - first), seat) <= 0;
  };
  std::size_t end = first;
  while (captures(end) || offers_more(end)) ++end;
  return end == plies.size() && line.capture_open ? Plies{} : plies.subspan(first, end - first);
}

/// Which shot the seat's capture shows, in answer to the opponent's.
Shot shot_in(const Ply& forced, const Ply& answer, bool keeps_king) {
  const Path victims = victims_in(answer);
  const bool caught = std::ranges::count(victims, forced.way.path.back()) > 0;
  const auto is_king = [&](int square) { return answer.before.setup.on(square)->king; };
  if (caught && forced.by_king() && barred_by_its_victims(forced)) return Shot::turkish;
  if (answer.crowns() && keeps_king) return Shot::king;
  if (std::ranges::any_of(victims, is_king)) return Shot::trap;
  return has_smaller_capture(forced.before) ? Shot::majority : Shot::plain;
}

}  // namespace

Fortune fortune_of(Seat seat, const Sequel& line) {
  constexpr int flying_king_extra = 2;
  const Plies plies = line.plies;
  const bool flying = plies.front().before.dialect.kings == Kings::flying;
  Fortune fortune{.gain = surplus_in(plies, seat)};
  const int kings = kings_gained(plies, seat) - kings_gained(plies, other(seat));
  fortune.worth = fortune.gain + (flying ? flying_king_extra * kings : 0);
  for (const Ply& ply : plies) {
    if (ply.mover() == seat && ply.crowns()) fortune.crowns.push_back(ply.way.path.back());
  }
  const Plies exchange = exchange_in(line, seat);
  for (std::size_t at = 0; at < exchange.size(); ++at) {
    const Ply& ply = exchange[at];
    if (ply.mover() != seat) {
      fortune.lost += ply.way.taken;
      continue;
    }
    for (const int square : victims_in(ply)) fortune.taken.push_back(square);
    if (!flying || at == 0 || ply.way.taken == 0) continue;
    const Shot shot = shot_in(exchange[at - 1], ply, kings_gained(plies, seat) > 0);
    fortune.shot = std::max(fortune.shot, shot);
  }
  return fortune;
}

}  // namespace checkerboard
