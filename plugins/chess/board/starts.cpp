// The 960 starts.
#include <array>

#include "board/setup.hpp"

namespace chess {
namespace {

using HomeRank = std::array<Kind, 8>;

void put_on_free_file(HomeRank& rank, Kind kind, int skipped) {
  for (Kind& place : rank) {
    if (place == Kind::none && skipped-- == 0) place = kind;
  }
}

/// The number's digits, in the bases 4, 4, 6 and 10, place the light bishop, the dark bishop, the
/// queen and the pair of knights. The king then stands between the rooks.
HomeRank home_rank_of(int number) {
  HomeRank rank;
  rank.fill(Kind::none);
  rank[2 * (number % 4) + 1] = Kind::bishop;
  rank[2 * (number / 4 % 4)] = Kind::bishop;
  put_on_free_file(rank, Kind::queen, number / 16 % 6);
  int left = 0;
  int further = number / 96;
  for (; further >= 4 - left; ++left) further -= 4 - left;
  put_on_free_file(rank, Kind::knight, left);
  put_on_free_file(rank, Kind::knight, left + further);
  for (const Kind kind : {Kind::rook, Kind::king, Kind::rook}) put_on_free_file(rank, kind, 0);
  return rank;
}

}  // namespace

Setup start_setup(int number) {
  const HomeRank rank = home_rank_of(number);
  Setup setup;
  for (const Seat side : {white, black}) {
    for (int file = 0; file < 8; ++file) {
      setup.pieces.put(piece_of(side, rank[file]), seen_by(side, square_at(file, 0)));
      setup.pieces.put(piece_of(side, Kind::pawn), seen_by(side, square_at(file, 1)));
    }
  }
  setup.castling_rooks = setup.pieces.all(Kind::rook);
  return setup;
}

}  // namespace chess
