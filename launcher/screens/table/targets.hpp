// Finding the parts of a game's frame that can be clicked.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include <parlor/frame.hpp>

namespace parlor::screens {

/// Points are in the frame's own coordinates.
class Targets {
 public:
  /// There are none without a frame. One that is given must outlive this.
  explicit Targets(const Frame* frame) {
    if (frame != nullptr) all_ = frame->targets;
  }

  std::span<const Target> all() const { return all_; }
  /// The first part of the target, or null.
  const Target* find(const std::string& id) const;
  /// The topmost there, or null.
  const Target* at(Point point) const;
  /// Empty where there is none.
  std::string id_at(Point point) const;
  /// A point within `bounds` at which a click reaches the target.
  std::optional<Point> locate(const std::string& id, Rect bounds) const;
  /// The id of the next target that way, or `from` at the edge.
  std::string neighbour(const Target& from, Point direction) const;

  struct Cell {
    const Target* target = nullptr;
    int row = 0;
    int column = 0;
  };
  /// Each target once, in the rows and columns that they seem to stand in, row by row. Those
  /// that stand in none are put in a square.
  std::vector<Cell> grid() const;

 private:
  std::span<const Target> all_;
};

}  // namespace parlor::screens
