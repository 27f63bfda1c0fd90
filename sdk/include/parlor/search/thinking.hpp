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
  /// If not 0, the search is stopped at its first report of that many nodes. An engine that heeds
  /// it ends sooner.
  std::uint64_t most_nodes = 0;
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

namespace detail {

/// The processor time used since it was made: by that thread, or by the whole process.
class WorkTimer {
 public:
  /// A thread that helps the first cannot read its clock, and the first may only be waiting.
  std::chrono::duration<float> used(int threads) const {
    const bool alone = threads <= 1 && &thread_mark == owner_;
    return alone ? read(CLOCK_THREAD_CPUTIME_ID) - thread_
                 : read(CLOCK_PROCESS_CPUTIME_ID) - process_;
  }

 private:
  static inline thread_local const char thread_mark = 0;

  static std::chrono::nanoseconds read(clockid_t clock) {
    timespec now{};
    clock_gettime(clock, &now);
    return std::chrono::seconds(now.tv_sec) + std::chrono::nanoseconds(now.tv_nsec);
  }

  const char* owner_ = &thread_mark;
  std::chrono::nanoseconds thread_ = read(CLOCK_THREAD_CPUTIME_ID);
  std::chrono::nanoseconds process_ = read(CLOCK_PROCESS_CPUTIME_ID);
};

}  // namespace detail

/// One search in progress.
template <class Move>
struct Thinking {
  using Clock = std::chrono::steady_clock;
  /// With `processor_time`, a search takes at most this many times its `movetime`.
  static constexpr int most_delay = 20;

  SearchRequest request{};
  /// The keys of the earlier positions of the game, oldest first, without the present one.
  std::vector<std::uint64_t> history{};
  /// Whether the launcher wants the search to end. Any thread may ask.
  std::function<bool()> stopped = [] { return false; };
  /// Shows progress. Only the thread that was asked to search may call it.
  std::function<void(const Finding<Move>&)> report = [](const Finding<Move>&) {};
  Clock::time_point began = Clock::now();
  detail::WorkTimer work_timer{};

  /// Whether the clock limits this search. An untimed one must depend on its seed alone.
  bool timed() const {
    return request.purpose == Purpose::analyse ||
           (request.purpose == Purpose::play && request.level == "master");
  }

  /// The share of `movetime` that has passed; always 0 for an untimed search.
  float time_used() const {
    if (!timed()) return 0;
    const std::chrono::duration<float> passed = Clock::now() - began;
    if (!request.processor_time) return passed / request.movetime;
    // A search that only waits must end too.
    return std::clamp(work_timer.used(request.threads), passed / most_delay, passed) /
           request.movetime;
  }

  /// Ask every millisecond or so, from any thread. Time runs out a little early, which leaves
  /// room to unwind and answer.
  bool must_stop() const {
    if (stopped()) return true;
    // The wall clock is the cheaper to read, and is never behind.
    return Clock::now() - began >= request.movetime * 0.96F && time_used() >= 0.96F;
  }

  /// A search within this one, which begins now, reports nothing, and has one of that many equal
  /// parts of the time that is left.
  Thinking part(std::size_t parts) const {
    Thinking made{.request = request, .history = history, .stopped = stopped};
    const auto left = request.movetime * (1 - time_used()) / static_cast<float>(parts);
    made.request.movetime = std::max(std::chrono::duration_cast<std::chrono::milliseconds>(left),
                                     std::chrono::milliseconds(1));
    return made;
  }
};

}  // namespace parlor
