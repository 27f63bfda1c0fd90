// What a search is asked, what it answers, and how it learns that it must stop.
#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <ctime>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace parlor {

enum class Purpose : std::uint8_t {
  play,     ///< Choose a move at `level`.
  analyse,  ///< Judge the position as well as `movetime` allows, for hints and reviews.
  solve,    ///< Prove the exact score, however long it takes.
};

enum class Proof : std::uint8_t { none, win, loss, draw };

/// One seat's clock in a timed game.
struct SeatClock {
  std::chrono::milliseconds left{};
  std::chrono::milliseconds increment{};

  friend bool operator==(const SeatClock&, const SeatClock&) = default;
};

struct SearchRequest {
  Purpose purpose = Purpose::play;
  std::string level = "master";
  std::uint64_t seed = 0;
  std::chrono::milliseconds movetime{1000};  ///< Binds `master` and analysis; other levels count.
  int threads = 1;
  bool book = true;
  /// By seat, in a timed game. `movetime` is already a safe share of the mover's.
  std::optional<std::array<SeatClock, 2>> clocks{};
  /// `movetime` counts only the time for which the search had a processor, so that a busy machine
  /// makes it slower and no weaker.
  bool processor_time = false;
};

/// A search's findings, all for the seat to move.
template <class Move>
struct Finding {
  std::vector<Move> line{};  ///< The best move, then the play expected after it.
  int depth = 0;
  std::uint64_t nodes = 0;
  float chance = 0.5F;  ///< Expected points: 1 is a win, 0.5 a draw or an even game.
  Proof proof = Proof::none;
  int distance = -1;   ///< Plies to the end of a proven game, or -1 when not known.
  int score = 0;       ///< The game's own exact score, when solved.
  float progress = 0;  ///< The share of the work done, from 0 to 1.
};

/// The chance of winning for an evaluation, where `scale` is the lead that wins 73% of games.
inline float chance_of(float evaluation, float scale) {
  return 1 / (1 + std::exp(-evaluation / scale));
}

constexpr float chance_of(Proof proof) {
  if (proof == Proof::win) return 1;
  return proof == Proof::loss ? 0 : 0.5F;
}

/// One search in progress.
template <class Move>
struct Thinking {
  using Clock = std::chrono::steady_clock;

  SearchRequest request{};
  /// The keys of the earlier positions of the game, oldest first, without the present one.
  std::vector<std::uint64_t> history{};
  /// Whether the launcher wants the search to end. Any thread may ask.
  std::function<bool()> stopped = [] { return false; };
  /// Shows progress. Only the thread that was asked to search may call it.
  std::function<void(const Finding<Move>&)> report = [](const Finding<Move>&) {};
  Clock::time_point began = Clock::now();
  std::clock_t began_working = std::clock();

  /// Whether the clock limits this search. An untimed one must depend on its seed alone.
  bool timed() const {
    return request.purpose == Purpose::analyse ||
           (request.purpose == Purpose::play && request.level == "master");
  }

  /// The share of `movetime` that has passed; always 0 for an untimed search.
  float time_used() const {
    if (!timed()) return 0;
    std::chrono::duration<float> used = Clock::now() - began;
    if (request.processor_time) {
      const float worked = static_cast<float>(std::clock() - began_working) / CLOCKS_PER_SEC;
      used = std::min(used, std::chrono::duration<float>(worked));
    }
    return used / request.movetime;
  }

  /// Ask every millisecond or so, from any thread. Time runs out a little early, which leaves
  /// room to unwind and answer.
  bool must_stop() const { return stopped() || time_used() >= 0.96F; }
};

}  // namespace parlor
