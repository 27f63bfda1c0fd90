// What every screen and dialog is to the App.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "ui/keys.hpp"
#include "ui/ui.hpp"

namespace parlor::play {
class Desk;
}

namespace parlor::screens {

using ui::Action;
using ui::Input;

/// What is in view, for scripts.
struct Description {
  struct Mistake {
    int ply = 0;  ///< Counted from 1.
    std::string played;
    std::string better;
  };

  std::string screen;
  std::string profile;
  std::string game;
  std::string mode;
  std::string level;
  std::vector<std::string> moves;
  Verdict result = Verdict::ongoing;
  std::string notice;
  std::vector<ui::Element> controls;
  std::string position;
  std::string pointed;  ///< The move that a hint or a review marks on the board.
  std::vector<Mistake> mistakes;
  /// On an analysis board: each move with its value in words, the best first.
  std::vector<std::pair<std::string, std::string>> values;
  std::vector<std::string> players;               ///< By seat.
  std::string reason;                             ///< Why the game ended, in English.
  std::size_t shown_ply = 0;                      ///< How many of the moves the board shows.
  std::vector<std::chrono::milliseconds> clocks;  ///< What is left, by seat.
  bool rated = false;
  std::string invitation;          ///< A network game's code.
  std::string connection;          ///< Whether its friend is there.
  std::vector<std::string> texts;  ///< All that the launcher has written in the window.
};

/// A screen's constructor takes a struct `Needs`, which names every service that it uses.
class Screen {
 public:
  Screen() = default;
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  virtual ~Screen() = default;

  virtual void draw(ui::Ui& ui) = 0;
  /// Sets `screen`, and whatever else applies. A dialog is asked after the screen under it.
  virtual void describe(Description& description) const = 0;

  /// A dialog is drawn over the screen under it, beginning with ui::dialog.
  virtual bool is_dialog() const { return false; }
  /// Input that no control used, dropped files included.
  virtual bool handle(const Input& /*input*/) { return false; }
  /// For what `handle` leaves, and for the `?` list.
  virtual ui::KeyTable keys() { return {}; }

  /// The game being played here, whose time counts and whose limits apply.
  virtual std::string game() const { return {}; }
  /// Another profile is playing it too.
  virtual bool has_company() const { return false; }
  /// Where it calls that game. The App carries on with it before `update`, and wakes when it is
  /// due.
  virtual play::Desk* desk() { return nullptr; }
  /// Called before each frame while the screen is in view, which it is under a dialog too.
  virtual void update() {}
  /// When `update` must next be called, if nothing happens before.
  virtual std::optional<std::chrono::steady_clock::time_point> due() const { return {}; }
  /// For a script: that much time passes on the game's clock.
  virtual void elapse(std::chrono::milliseconds /*time*/) {}
  /// Another screen has been opened over it, or it is being closed.
  virtual void covered() {}
  /// A game threw plugin::Failure while this was in view. If this returns false, the App closes
  /// the screen and says why.
  virtual bool survive(const std::string& /*failure*/) { return false; }

  /// The target of that id on the screen's board, in the window's coordinates.
  virtual std::optional<Point> locate(const std::string& /*target*/) const { return std::nullopt; }
};

}  // namespace parlor::screens
