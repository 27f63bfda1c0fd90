// The Game of the Amazons, which has 2,176 moves at its start.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include <parlor/rules.hpp>

/// An amazon moves like a queen, and then shoots an arrow in the same way. Whoever cannot, loses.
class Amazons {
 public:
  /// Squares of a 10 × 10 board inside a border, twelve to a row.
  struct Move {
    std::uint8_t from;
    std::uint8_t to;
    std::uint8_t arrow;

    bool operator==(const Move&) const = default;
  };
  static constexpr int side = 10;
  static constexpr int row = side + 2;

  static constexpr int square(int x, int y) { return (y + 1) * row + x + 1; }

  Amazons() {
    for (int at = 0; at < side * side; ++at) open_[square(at % side, at / side)] = true;
    for (const auto& army : amazons_) {
      for (const int at : army) open_[at] = false;
    }
  }

  bool open(int at) const { return open_[at]; }
  const std::array<int, 4>& army(parlor::Seat seat) const { return amazons_[index(seat)]; }
  parlor::Seat turn() const { return mover_; }

  std::vector<Move> moves() const {
    std::vector<Move> all;
    for (const int from : army(mover_)) {
      slide(from, from, [&](int to) {
        slide(to, from, [&](int arrow) {
          all.push_back({static_cast<std::uint8_t>(from), static_cast<std::uint8_t>(to),
                         static_cast<std::uint8_t>(arrow)});
        });
      });
    }
    return all;
  }

  void play(Move move) {
    for (int& at : amazons_[index(mover_)]) at = at == move.from ? move.to : at;
    open_[move.from] = true;
    open_[move.to] = open_[move.arrow] = false;
    mover_ = other(mover_);
  }

  parlor::Outcome outcome() const {
    for (const int at : army(mover_)) {
      for (const int way : ways) {
        if (open_[at + way]) return {};
      }
    }
    return parlor::Outcome::win(other(mover_), "no amazon can move");
  }

  static std::string place(int at) {
    return static_cast<char>('a' + at % row - 1) + std::to_string(at / row);
  }
  static std::string name(Move move) {
    return place(move.from) + "-" + place(move.to) + "/" + place(move.arrow);
  }
  static std::vector<std::string> move_steps(Move move) {
    return {place(move.from), place(move.to), place(move.arrow)};
  }

  int evaluate() const { return mobility(mover_) - mobility(other(mover_)); }

 private:
  static constexpr std::array ways = {-row - 1, -row, -row + 1, -1, 1, row - 1, row, row + 1};

  template <class Visitor>
  void slide(int from, int vacated, Visitor each) const {
    for (const int way : ways) {
      for (int at = from + way; open_[at] || at == vacated; at += way) each(at);
    }
  }

  int mobility(parlor::Seat seat) const {
    int count = 0;
    for (const int from : army(seat)) slide(from, from, [&](int /*to*/) { ++count; });
    return count;
  }

  std::array<bool, row * row> open_{};
  std::array<std::array<int, 4>, 2> amazons_ = {
      {{square(0, 3), square(3, 0), square(6, 0), square(9, 3)},
       {square(0, 6), square(3, 9), square(6, 9), square(9, 6)}}};
  parlor::Seat mover_ = parlor::Seat::first;
};
