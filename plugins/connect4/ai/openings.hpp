// The result of every position of the first plies, as tools/make_openings.cpp has proven them.
#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "book.hpp"

namespace connect4 {

/// Half a byte for each way to stack up to `last_ply` discs, so the file needs no keys. Mirror
/// images share one.
///
///     0  not known     1  a loss     2 + column  a draw     9 + column  a win
class Openings {
 public:
  static constexpr int last_ply = 8;
  static std::size_t file_size();

  /// Throws std::invalid_argument unless the file has `file_size` bytes.
  explicit Openings(std::span<const std::byte> file);

  /// The range tells only win, draw or loss. Every move reaches a loss, so its move means nothing.
  std::optional<Advice> find(const Game& game) const;

  /// Writes what `find` reads. The range must be decided.
  static void record(std::span<std::byte> file, const Game& game, Advice advice);

 private:
  std::span<const std::byte> file_;
};

}  // namespace connect4
