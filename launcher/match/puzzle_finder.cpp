#include "match/puzzle_finder.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <utility>

#include <parlor/random.hpp>

#include "match/players/dice.hpp"
#include "match/puzzle_judge.hpp"
#include "plugin/moves.hpp"

namespace parlor::match {
namespace {

class PuzzleFinder {
 public:
  PuzzleFinder(Assessor& assessor, const Hunt& hunt, std::function<void(const Puzzle&)> found)
      : assessor_(assessor), hunt_(hunt), tell_(std::move(found)), random_(hunt.seed) {}

  std::vector<Puzzle> run() && {
    constexpr double share_for_spread = 0.125;
    // In a small game nearly every position has soon been judged, and playing on costs little.
    constexpr double cost_of_known_game = 0.02;
    const auto patience = static_cast<double>(hunt_.patience);
    for (double barren = 0; !done() && barren < patience;) {
      const std::size_t had = puzzles_.size();
      const std::size_t known = judged_.size();
      play_game();
      barren += judged_.size() > known ? 1 : cost_of_known_game;
      if (puzzles_.size() > had) barren = 0;
      if (barren > patience * share_for_spread) spreading_ = false;
    }
    return std::move(puzzles_);
  }

 private:
  bool done() const { return puzzles_.size() >= hunt_.count; }

  bool wanted(const Puzzle& puzzle) const {
    constexpr double most_share = 0.3;
    const auto alike = std::ranges::count(puzzles_, puzzle.difficulty, &Puzzle::difficulty);
    return !spreading_ ||
           static_cast<double>(alike) < most_share * static_cast<double>(hunt_.count);
  }

  void play_game() {
    constexpr std::size_t longest_game = 150;
    constexpr std::size_t weak_levels = 3;
    constexpr std::size_t most_slips = 8;
    const Info& info = assessor_.game().info();
    const std::string& level =
        info.levels[random_.below(std::min(weak_levels, info.levels.size()))].id;
    // One move in this many is made at random.
    const std::size_t slips = 2 + random_.below(most_slips);
    // Only the last move is kept, which a board marks. So a puzzle is short, and has no past.
    plugin::Line line{with_deal(info, {}, random_.next())};
    std::size_t resting = 0;
    for (std::size_t ply = 0; ply < longest_game && !done(); ++ply) {
      const plugin::Status status = plugin::known_status(assessor_.game(), line);
      if (status.over()) return;
      // The positions just after a puzzle would be the same puzzle again.
      if (ply >= resting) resting = ply + examine(line, status);
      const std::string move = next_move(line, status, level, random_.below(slips) == 0);
      line = {line.options, status.position, {move}};
    }
  }

  std::string next_move(const plugin::Line& line, const plugin::Status& status,
                        const std::string& level, bool slip) {
    constexpr Effort if_timed{5};
    if (status.roll_due()) return outcome_for(status, random_.next(), 0);
    if (slip || status.legal.size() == 1) return random_.pick(status.legal);
    const SearchRequest request{.level = level, .seed = random_.next(), .movetime = if_timed};
    return assessor_.game().think(line, request, {}, {}).line.at(0);
  }

  /// Gives how many plies to pass over.
  std::size_t examine(const plugin::Line& line, const plugin::Status& status) {
    constexpr Effort glance{2};
    constexpr std::size_t aftermath = 4;
    const std::pair position(line.options, status.position);
    if (judged_.contains(position)) return 0;
    std::optional<Puzzle> puzzle = puzzle_at(assessor_, line, glance);
    if (puzzle && wanted(*puzzle)) puzzle = puzzle_at(assessor_, line, hunt_.effort);
    if (puzzle && !wanted(*puzzle)) return 0;
    judged_.insert(position);
    if (!puzzle || fault_of(assessor_, *puzzle, hunt_.effort)) return 0;
    puzzles_.push_back(*puzzle);
    tell_(*puzzle);
    return puzzle->solution.size() + aftermath;
  }

  Assessor& assessor_;
  Hunt hunt_;
  std::function<void(const Puzzle&)> tell_;
  Random random_;
  bool spreading_ = true;
  std::set<std::pair<Options, std::string>> judged_;
  std::vector<Puzzle> puzzles_;
};

}  // namespace

std::vector<Puzzle> find_puzzles(Assessor& assessor, const Hunt& hunt,
                                 const std::function<void(const Puzzle&)>& found) {
  return PuzzleFinder(assessor, hunt, found).run();
}

}  // namespace parlor::match
