// Practice: one drill after another, from the profile's own mistakes or from a game's puzzles.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "play/drill.hpp"

namespace parlor::play {

/// Any call may throw plugin::Failure. None may be made from within a step of the desk.
class Practice {
 public:
  /// How much of a source has been solved.
  struct Count {
    std::size_t solved = 0;
    std::size_t all = 0;
  };

  /// `taken_up` is called with each new drill, once its game is at the desk.
  Practice(const Room& room, Desk& desk, std::function<void(Drill&)> taken_up);

  /// With the profile's mistakes if any is open. Otherwise with the puzzles of the game that was
  /// last practised or played, or of the first that has some.
  void begin();
  /// A game's id, or nothing for the profile's own mistakes.
  void choose(const std::string& source);
  const std::string& source() const { return source_; }
  void next();

  /// Null while it loads, and with nothing to practise.
  Drill* drill() const { return drill_.get(); }
  Count count() const;
  /// Some of the game's puzzles have never been tried.
  bool has_untried() const;
  /// Why the game's puzzles cannot be had, or why none was found. Empty if there is no cause.
  const std::string& trouble() const { return trouble_; }

  /// Why the guardian's limits do not allow it. Empty if they do.
  const std::string& barred() const { return barred_; }

  /// Looks for more of the game's puzzles, which the profile keeps. Without a drill, the first to
  /// be found is taken up.
  void find();
  void stop_finding();
  bool finding() const { return finding_; }

 private:
  using Queue = std::shared_ptr<const std::vector<Exercise>>;

  profiles::Time now() const;
  std::vector<profiles::PracticePosition> playable_mistakes() const;
  std::vector<std::string> likely_games() const;
  void put_away();
  void open_shelf(std::vector<std::string> games);
  void shelve(const Info& info, const std::string& shipped);
  /// False if it is there already.
  bool add(const match::Puzzle& puzzle);
  void take_found(const match::Puzzle& puzzle);
  void present();
  void open_first_of(const Queue& queue, std::size_t from);

  Room room_;
  Desk& desk_;
  std::function<void(Drill&)> taken_up_;
  std::string source_;
  Info info_;                           ///< Of the source, once it is loaded.
  std::vector<match::Puzzle> puzzles_;  ///< Its own, and those found.
  std::set<std::uint64_t> keys_;        ///< Of those.
  std::set<std::uint64_t> passed_;
  std::uint64_t last_ = 0;
  std::unique_ptr<Drill> drill_;
  std::string trouble_;
  std::string barred_;
  bool finding_ = false;
  std::size_t found_ = 0;
  base::Worker finder_;
};

}  // namespace parlor::play
