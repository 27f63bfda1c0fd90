// A game's board as a control in the window.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>

#include "screens/table/board_picture.hpp"
#include "screens/table/gestures.hpp"
#include "ui/ui.hpp"

namespace parlor::screens {

/// Any call may throw plugin::Failure.
class Board {
 public:
  struct Needs {
    const ui::AnimationClock& clock;
    const LiveSettings& settings;
    Sounds& sounds;
  };

  struct Viewing {
    Seat seat = Seat::first;
    bool interactive = false;
    std::string pointed;
    bool focusable = true;
    bool from_across = false;         ///< `seat` is not the profile's own.
    std::vector<std::string> marked;  ///< The places that a reason is about.
    std::string faulted;              ///< A legal move to show as a mistake.
  };

  /// The desk has a game. Clear it, or have it load another, before this goes.
  Board(const Needs& needs, play::Desk& desk, Gestures::React react);
  Board(const Board&) = delete;
  Board& operator=(const Board&) = delete;

  /// Shows a position at rest.
  void show(plugin::Line line);
  /// Animates the move that ends the line, or the one before that many passes. A move that is
  /// played from within `react` goes on from where its piece was dropped.
  void play(plugin::Line line, std::size_t passes = 0);
  /// The last move is still being shown.
  bool moving() const { return picture_.moving(); }
  /// The reaction that `react` is being given is to a click.
  bool clicked() const { return gestures_.answered() == Event::Kind::click; }
  /// The game answers a drag by moving its camera.
  bool turns() const { return picture_.turns(); }

  void draw(ui::Ui& ui, Rect area, const Viewing& viewing);
  /// While a position is being set up, the game's buttons are not under the board: this cuts them
  /// from the top of `area`.
  void draw_palette(ui::Ui& ui, Rect& area);
  /// The game's own keys, wherever the focus is.
  bool handle_key(const ui::Input& input) { return gestures_.handle_key(input); }
  /// Where to click that target or button, in the window's coordinates.
  std::optional<Point> locate(const std::string& target) const;
  /// Where that target is drawn, likewise.
  std::optional<Rect> box_of(const std::string& target) const;

 private:
  Point origin() const { return {area_.x, area_.y}; }
  void draw_buttons(ui::Ui& ui, Rect row, bool interactive);
  void place_buttons(ui::Ui& ui, const std::vector<GameButton>& buttons, const ui::Grid& places,
                     bool interactive);
  void draw_turning_aid(ui::Ui& ui);
  void draw_marked(ui::Ui& ui, const std::vector<std::string>& places) const;
  void mark(ui::Ui& ui, const std::string& id, float width) const;

  const LiveSettings& settings_;
  BoardPicture picture_;
  Gestures gestures_;
  Rect area_;
  bool has_buttons_ = false;  ///< Once it has had some their row stays, and the board its size.
  std::map<std::string, Point> button_places_;
};

}  // namespace parlor::screens
