// The moves once more, on rows and columns and without a thought for speed, to check the bitboards.
#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "checkerboard/fen.hpp"

namespace draughts::test {

class PlainRules {
 public:
  using Path = checkerboard::Path;

  PlainRules(int size, checkerboard::Setup setup) : size_(size), setup_(std::move(setup)) {}

  /// Every legal path, with the squares that it captures.
  std::map<Path, std::set<int>> paths() {
    for (const checkerboard::Piece& piece : setup_.pieces) {
      if (piece.seat == setup_.turn) walk(piece, {piece.square}, {});
    }
    std::erase_if(found_, [&](const auto& way) { return way.second.size() < most_; });
    return found_;
  }

 private:
  /// The squares from one, which is left out, to the edge.
  std::vector<int> ray(int square, int down, int right) const {
    int row = (square - 1) / (size_ / 2);
    int column = (square - 1) % (size_ / 2) * 2 + (row + 1) % 2;
    std::vector<int> squares;
    while (std::min(row += down, column += right) >= 0 && std::max(row, column) < size_) {
      squares.push_back(row * size_ / 2 + column / 2 + 1);
    }
    return squares;
  }

  void walk(const checkerboard::Piece& piece, const Path& path, const std::set<int>& taken) {
    if (!taken.empty()) found_[path] = taken;
    most_ = std::max(most_, taken.size());
    for (const int down : {-1, 1}) {
      for (const int right : {-1, 1}) {
        const bool forward = (down < 0) == (piece.seat == parlor::Seat::first);
        std::set<int> more = taken;
        for (const int square : ray(path.back(), down, right)) {
          const auto* met = square == piece.square ? nullptr : setup_.on(square);
          if (met != nullptr) {
            if (met->seat == piece.seat || more != taken || !more.insert(square).second) break;
            continue;
          }
          Path longer = path;
          longer.push_back(square);
          if (more != taken) walk(piece, longer, more);
          if (more.empty() && (piece.king || forward)) found_[longer] = {};
          if (!piece.king) break;
        }
      }
    }
  }

  int size_;
  checkerboard::Setup setup_;
  std::map<Path, std::set<int>> found_;
  std::size_t most_ = 0;
};

}  // namespace draughts::test
