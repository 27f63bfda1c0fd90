// A position's history, as the C++ layer keeps it.
#include <deque>
#include <map>

#include <parlor/detail/state.hpp>

#include "support/catch.hpp"

namespace {

/// A token that walks round a ring for ever, and counts how often it is looked at.
struct Ring {
  using Move = int;
  static constexpr int repetitions = 3;
  static inline std::size_t looks = 0;
  int place = 0;

  static parlor::Seat turn() { return parlor::Seat::first; }
  static std::array<Move, 2> moves() { return {1, 7}; }
  void play(Move step) { place = (place + step) % 200; }
  static parlor::Outcome outcome() { return {}; }
  static std::string name(Move step) { return std::to_string(step); }
  std::uint64_t key() const {
    ++looks;
    return place;
  }
};

}  // namespace

TEST_CASE("a sighting counts its key as a map does") {
  parlor::Random random(3);
  const std::uint64_t keys = GENERATE(1, 5, 3000);
  std::deque<parlor::detail::Sighting> game;
  std::map<std::uint64_t, int> counts;
  int wrong = 0;
  for (int ply = 0; ply < 5000; ++ply) {
    const std::uint64_t key = random.below(keys);
    // A move that is tried and taken back leaves no trace.
    const parlor::detail::Sighting tried(key, game.empty() ? nullptr : &game.back());
    game.emplace_back(key, game.empty() ? nullptr : &game.back());
    wrong += game.back().count() != ++counts[key] || tried.count() != counts[key] ? 1 : 0;
  }
  CHECK(wrong == 0);
}

TEST_CASE("telling a repetition does not go through the whole game at every move") {
  using State = parlor::detail::State<Ring>;
  constexpr std::size_t plies = 1000;
  std::deque<State> game = {*State::start({}, "")};
  Ring::looks = 0;
  std::size_t draws = 0;
  while (game.size() <= plies) {
    game.push_back(*game.back().play("1"));
    draws += game.back().outcome().over() ? 1 : 0;
  }
  // The start stands for the third time after two rounds.
  CHECK(draws == plies + 1 - 2 * 200);
  CHECK(Ring::looks <= 2 * plies);
}
