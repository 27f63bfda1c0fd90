// One game as a profile plays it: the match, its save, the computer's turns and hints.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include <parlor/random.hpp>

#include "app/app.hpp"
#include "match/match.hpp"
#include "match/thinker.hpp"
#include "play/setup.hpp"
#include "screens/table/board.hpp"
#include "screens/table/table.hpp"

namespace parlor::screens {

/// Any call but the constructor may throw plugin::Failure; pass that to `fail`.
class Session {
 public:
  /// The game is loaded by the first `update`.
  Session(App& app, Launch launch);

  const std::string& id() const { return launch_.game; }
  const Info& info() const { return info_; }
  const profiles::Choices& choices() const { return choices_; }
  const profiles::SavedGame& saved() const { return saved_; }
  bool is_trial() const { return launch_.trial.has_value(); }

  /// Empty while there is `trouble`.
  const std::optional<match::Match>& match() const { return match_; }
  const std::string& trouble() const { return trouble_; }
  /// There is one whenever there is a match.
  std::optional<Board>& board() { return board_; }
  const std::optional<Board>& board() const { return board_; }

  Notice notice() const;
  const std::string& hinted() const { return hinted_; }
  /// News of the search for the computer's move or a hint.
  std::optional<plugin::Report> thinking() const;
  /// When the result came into view, after the last move had been shown.
  std::optional<float> result_shown_at() const { return result_shown_at_; }
  static constexpr float result_entrance = 0.4F;
  /// A new game would throw away moves that have led to no result.
  bool under_way() const;

  /// Lets the computer think and move, and follows a replaced file. Call it before every frame.
  void update();
  void stop_thinking();
  void fail(const std::string& failure);
  /// Loads the game's file again, and replays the save.
  void reload();

  void undo();
  void redo();
  void hint();
  void new_game();
  /// The position that a pasted position or list of moves leads to.
  Result<std::string> position_in(std::string_view pasted);
  void start(const std::string& position);
  /// The level applies at once. Another mode brings its own game. The rest applies at once only if
  /// no move would be lost.
  void choose(const profiles::Choices& choices);
  void say(Notice notice) { said_ = std::move(notice); }

 private:
  /// Starting again under another setup would lose nothing.
  bool untouched() const;
  void load();
  void follow_file();
  void resume();
  void replay();
  void react(const Reaction& reaction);
  bool play(const std::string& move);
  void after_change();
  void store();
  void show_result();

  App& app_;
  Launch launch_;
  Info info_;
  std::uint64_t revision_ = 0;
  bool loaded_ = false;
  profiles::Choices choices_;
  profiles::SavedGame saved_;
  std::optional<Random> later_seeds_;  ///< After a given seed, New game repeats too.

  std::shared_ptr<plugin::Game> game_;
  std::optional<match::Match> match_;
  std::optional<Board> board_;
  std::string trouble_;

  Notice said_;
  std::string hinted_;
  std::optional<std::string> reply_;  ///< The computer's move, waiting for the board to rest.
  std::optional<float> result_shown_at_;
  std::optional<match::Thinker> thinker_;
};

}  // namespace parlor::screens
