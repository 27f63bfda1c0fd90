// The opening book: what tools/make_book.cpp has proven about early positions.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "node.hpp"

namespace connect4 {

/// A position's score lies in `range`, and `move` reaches the low end of it.
struct Advice {
  Game::Move move;
  Range range;
};

class Book {
 public:
  /// The file is these, sorted by key. Mirror images share one.
  struct Entry {
    using Key = std::array<std::uint8_t, columns>;

    Key key;
    std::uint8_t move;
    std::int8_t low;
    std::int8_t high;

    static Entry of(const Game& game, Advice advice);
  };

  explicit Book(std::span<const Entry> entries) : entries_(entries) {}
  explicit Book(std::span<const std::byte> file)
      : entries_(reinterpret_cast<const Entry*>(file.data()), file.size() / sizeof(Entry)) {}

  std::optional<Advice> find(const Game& game) const;

 private:
  std::span<const Entry> entries_;
};

}  // namespace connect4
