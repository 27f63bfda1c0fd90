// UCI's `go`: what it asks for, and the work that answers it.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "plugin/game.hpp"

namespace parlor::cli {

/// Takes a line for the other program.
using UciVoice = std::function<void(const std::string&)>;

struct UciGo {
  using Number = std::optional<std::int64_t>;

  Number wtime, btime, winc, binc, movestogo, movetime, depth, nodes, mate, perft;
  bool infinite = false;
  bool ponder = false;

  /// From the words after `go`. What cannot be followed is complained of, and left out.
  static UciGo read(const std::vector<std::string>& words, const UciVoice& complain);

  /// The time for that seat's move, if the command limits it. `overhead` is never spent.
  std::optional<std::chrono::milliseconds> allowance(Seat seat,
                                                     std::chrono::milliseconds overhead) const;
};

/// One `go`, with all that it needs, so that another thread can do it.
struct UciSearch {
  plugin::Line line;
  UciGo go;
  SearchRequest usual;  ///< Its `movetime` serves a `go` without any limit.
  std::chrono::milliseconds overhead{};

  /// Says the `info` lines, and gives the last line: `bestmove`, or the total of a perft.
  std::string run(plugin::Game& game, std::stop_source stop, const UciVoice& say) const;
};

}  // namespace parlor::cli
