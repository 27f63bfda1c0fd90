// "Show me": a mistake and its punishment played out, and then the better line.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "match/coach.hpp"

namespace parlor::play {

class Demonstration {
 public:
  enum class Part : std::uint8_t { punishment, better };

  struct Step {
    Part part = Part::punishment;
    plugin::Line line;
    plugin::Status status;
    std::size_t shown = 0;  ///< How many of the part's moves are on the board.
    plugin::Ply ply;        ///< The last of them, if any.
    bool ends_part = false;
  };

  /// The mistake is made at the end of the line. It starts with that move on the board. May throw
  /// plugin::Failure.
  Demonstration(plugin::Game& game, const plugin::Line& line, const match::Critique& mistake);

  const Step& step() const { return steps_[at_]; }
  std::size_t at() const { return at_; }
  std::size_t size() const { return steps_.size(); }
  /// It goes on by itself until it ends or is stepped by hand.
  bool playing() const { return !by_hand_ && at_ + 1 < size(); }

  void go_on() { at_ += playing() ? 1 : 0; }
  void go_to(std::size_t at);

 private:
  void add(plugin::Game& game, Part part, plugin::Line line, const std::vector<std::string>& moves);

  std::vector<Step> steps_;
  std::size_t at_ = 1;
  bool by_hand_ = false;
};

}  // namespace parlor::play
