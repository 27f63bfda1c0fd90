// A game as it is shown: its board follows what happens, and the result comes when that is at rest.
#pragma once

#include <optional>
#include <utility>

#include "play/happening.hpp"
#include "screens/table/board.hpp"

namespace parlor::screens {

class Spectacle {
 public:
  struct Sight {
    const match::Match& match;
    const plugin::Line& shown;
    bool looking_back = false;
  };

  /// The desk must outlive it.
  Spectacle(const Board::Needs& needs, play::Desk& desk, Gestures::React react)
      : needs_(needs), desk_(desk), react_(std::move(react)) {}

  /// There is one once the game has been Loaded.
  Board& board() { return board_.value(); }
  const Board& board() const { return board_.value(); }
  play::Motion motion() const;

  /// There is no sight while there is no position.
  void follow(const play::Happening& happening, const std::optional<Sight>& sight);

  /// Begins to show it, unless it is shown already or the board is moving. True if it does.
  bool show_result(const match::Ending& ending, const profiles::SavedGame& game);
  /// From 0 to 1 as the result appears, and empty before.
  std::optional<float> result_entrance(ui::Ui& ui) const;
  bool result_seen() const;

 private:
  Board::Needs needs_;
  play::Desk& desk_;
  Gestures::React react_;
  std::optional<Board> board_;
  std::optional<float> result_shown_at_;
};

}  // namespace parlor::screens
