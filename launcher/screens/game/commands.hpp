// What the game screen's buttons and keys do, with the questions that some of them ask first.
#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "play/session.hpp"
#include "screens/game/commentary.hpp"
#include "screens/shell/clipboard.hpp"
#include "screens/shell/navigator.hpp"
#include "screens/shell/toasts.hpp"

namespace parlor::screens {

class GameCommands {
 public:
  /// All of these must outlive it.
  struct Means {
    const Screen& screen;
    Navigator& navigator;
    Clipboard& clipboard;
    Toasts& toasts;
    play::Session& session;
    Commentary& commentary;
  };

  explicit GameCommands(const Means& means) : means_(means), session_(means.session) {}

  void redo() { session_.with_sitting(&play::Sitting::redo); }
  void hint() { session_.with_sitting(&play::Sitting::hint); }
  void toggle_pause();
  void look_at(std::size_t plies);
  /// Shows the position that many plies on from the one on the board.
  void step(int plies);
  void flip() { flipped_ = !flipped_; }
  bool flipped() const { return flipped_; }

  void resign();
  void offer_draw();
  void answer_offer(bool accepts);

  void new_game(const play::Opening& opening = {});
  void start_at_level(const std::string& level);
  void copy();
  void paste();
  void review();
  void analyse();
  void set_up();
  void leave() { means_.navigator.back(); }

 private:
  void ask(Question question);
  /// Goes where `route` says, unless the game may not be studied.
  void study(const std::function<Route(const play::Sitting&)>& route);

  Means means_;
  play::Session& session_;
  bool flipped_ = false;
};

}  // namespace parlor::screens
