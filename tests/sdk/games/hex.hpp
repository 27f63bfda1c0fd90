// Hex, with nothing but its rules.
#pragma once

#include <array>
#include <cstdint>
#include <numeric>
#include <string>

#include <parlor/rules.hpp>

/// The first seat joins the top to the bottom, the second the left to the right.
template <int Size>
class Hex {
 public:
  using Move = int;

  Hex() { std::iota(leader_.begin(), leader_.end(), 0); }

  parlor::Seat turn() const { return mover_; }
  parlor::Outcome outcome() const {
    return won_ ? parlor::Outcome::win(other(mover_), "the sides are joined") : parlor::Outcome{};
  }
  static std::string name(Move cell) {
    return static_cast<char>('a' + cell % Size) + std::to_string(cell / Size + 1);
  }

  parlor::MoveList<Move, Size * Size> moves() const {
    parlor::MoveList<Move, Size * Size> free;
    for (Move cell = 0; cell < cells; ++cell) {
      if (stones_[cell] == 0) free.add(cell);
    }
    return free;
  }

  void play(Move cell) {
    const int side = cells + 2 * static_cast<int>(mover_);
    stones_[cell] = static_cast<std::uint8_t>(1 + index(mover_));
    constexpr std::array<std::array<int, 2>, 6> around = {
        {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, -1}, {-1, 1}}};
    for (const auto [across, down] : around) {
      const int x = cell % Size + across;
      const int y = cell / Size + down;
      if (x < 0 || x >= Size || y < 0 || y >= Size) continue;
      if (stones_[y * Size + x] == stones_[cell]) unite(cell, y * Size + x);
    }
    const int along = mover_ == parlor::Seat::first ? cell / Size : cell % Size;
    if (along == 0) unite(cell, side);
    if (along == Size - 1) unite(cell, side + 1);
    won_ = find(side) == find(side + 1);
    mover_ = other(mover_);
  }

 private:
  static constexpr int cells = Size * Size;

  int find(int at) {
    while (leader_[at] != at) at = leader_[at] = leader_[leader_[at]];
    return at;
  }
  void unite(int one, int another) {
    leader_[find(one)] = static_cast<std::uint8_t>(find(another));
  }

  std::array<std::uint8_t, cells> stones_{};
  std::array<std::uint8_t, cells + 4> leader_{};  ///< The cells, then the four sides.
  parlor::Seat mover_ = parlor::Seat::first;
  bool won_ = false;
};
