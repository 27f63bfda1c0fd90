// Records, streaks and ratings. They are worked out from the history and never stored, so a game
// cannot be counted twice or go uncounted.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "profiles/profile_info.hpp"
#include "profiles/progress/rating.hpp"
#include "profiles/progress/solo_record.hpp"

namespace parlor::profiles {

struct Score {
  int wins = 0;
  int losses = 0;
  int ties = 0;

  int games() const { return wins + losses + ties; }
  void add(Fortune fortune);
  Score operator+(const Score& other) const {
    return {wins + other.wins, losses + other.losses, ties + other.ties};
  }

  bool operator==(const Score&) const = default;
};

struct Streak {
  int current = 0;
  int best = 0;

  void extend();

  bool operator==(const Streak&) const = default;
};

struct LevelScore {
  RatedLevel level;
  Score score;
  int whole_wins = 0;  ///< Not from a set position.
};

struct RatingPoint {
  Time time;
  float value = 0;
  float deviation = 0;
  Fortune fortune = Fortune::tie;
  int rank = 0;  ///< Of the level that was played.
};

/// How the owner has done at one game.
struct GameRecord {
  Score two_players;
  Score computer;
  Score network;
  SoloRecord alone;
  std::vector<LevelScore> levels;  ///< Those that were played, weakest first.
  Streak streak;                   ///< Wins in a row against the computer.
  Rating rating;
  std::vector<RatingPoint> rating_history;  ///< A point for each rated game, oldest first.

  const Score& in(Mode mode) const { return mode == Mode::computer ? computer : two_players; }
  Score total() const { return two_players + computer + network; }
  Score against(std::string_view level) const;
  /// Enough is known for the rating to be shown.
  bool rating_settled() const;
};

/// Another person with a name, and how the owner has done against them.
struct Rival {
  std::string name;                                 ///< As it was in their latest game.
  std::map<std::string, Score, std::less<>> games;  ///< By game id.
};

class Tally {
 public:
  using Records = std::map<std::string, GameRecord, std::less<>>;

  /// Counts a game, in the order they were played. An imported one changes nothing.
  void add(const GameSummary& game);

  /// By game id, for the games that have a result.
  const Records& records() const { return records_; }

  /// An empty record for a game that was never finished.
  const GameRecord& record(std::string_view game) const;

  const std::map<Occupant, Rival>& rivals() const { return rivals_; }
  Score against(const Occupant& rival, std::string_view game) const;

  /// All games and modes together.
  const Score& total() const { return total_; }

  /// Wins in a row against the computer, whatever the game.
  const Streak& streak() const { return streak_; }

  /// Games against the computer that moved a rating.
  const Score& rated() const { return rated_; }

 private:
  Records records_;
  std::map<Occupant, Rival> rivals_;
  Score total_;
  Score rated_;
  Streak streak_;
};

/// In order of name, and under the name that a profile in `household` has now. Rivals of one name,
/// such as a visitor who later got a profile, are taken together.
std::vector<Rival> rivals_of(const Tally& tally, const std::vector<ProfileInfo>& household);

}  // namespace parlor::profiles
