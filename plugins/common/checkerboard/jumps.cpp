// What a capture passes over on its way, and which of the rules it shows at work.
#include "checkerboard/jumps.hpp"

#include <algorithm>
#include <array>

namespace checkerboard {
namespace {

/// The pieces that this one could jump first, in a game whose men capture both ways.
Path prey_of(const Dialect& dialect, const Setup& setup, const Piece& piece) {
  constexpr std::array<Heading, 4> headings{{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}};
  const Squares& squares = dialect.squares;
  const bool flies = piece.king && dialect.kings == Kings::flying;
  Path prey;
  for (const Heading heading : headings) {
    auto met = squares.next(piece.square, heading);
    while (flies && met && setup.on(*met) == nullptr) met = squares.next(*met, heading);
    const Piece* victim = met ? setup.on(*met) : nullptr;
    if (victim == nullptr || victim->seat == piece.seat) continue;
    const auto behind = squares.next(*met, heading);
    if (behind && setup.on(*behind) == nullptr) prey.push_back(*met);
  }
  return prey;
}

}  // namespace

Path victims_of(const Squares& squares, const Setup& setup, const Path& path) {
  Path victims;
  for (std::size_t hop = 1; hop < path.size(); ++hop) {
    for (const int square : squares.between(path[hop - 1], path[hop])) {
      const Piece* piece = setup.on(square);
      if (piece != nullptr && piece->seat != setup.turn) victims.push_back(square);
    }
  }
  return victims;
}

bool jumps_backwards(const Situation& situation, const Path& path) {
  const auto backwards = [&](int from, int to) {
    return (to < from) == (situation.setup.turn == situation.dialect.black);
  };
  return !situation.setup.on(path.front())->king &&
         std::ranges::adjacent_find(path, backwards) != path.end();
}

bool passes_far_row(const Situation& situation, const Path& path) {
  const auto far = [&](int square) {
    return situation.dialect.crowns(situation.setup.turn, square);
  };
  return !situation.setup.on(path.front())->king && !far(path.back()) &&
         std::ranges::any_of(path, far);
}

bool has_smaller_capture(const Situation& situation) {
  const auto& [dialect, setup, ways] = situation;
  if (dialect.captures != Captures::most_pieces || !situation.must_jump()) return false;
  for (const Piece& piece : setup.pieces) {
    if (piece.seat != setup.turn) continue;
    Path spared = prey_of(dialect, setup, piece);
    for (const Way& way : ways) {
      if (way.path[0] != piece.square) continue;
      std::erase(spared, victims_of(dialect.squares, setup, {way.path[0], way.path[1]}).front());
    }
    if (!spared.empty()) return true;
  }
  return false;
}

bool barred_by_its_victims(const Ply& ply) {
  const Dialect& dialect = ply.before.dialect;
  return dialect.captures == Captures::most_pieces && ply.way.taken > 0 && !ply.crowns() &&
         !prey_of(dialect, ply.after, *ply.after.on(ply.way.path.back())).empty();
}

}  // namespace checkerboard
