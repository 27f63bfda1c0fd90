// A game's board as a control in the window.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>

#include "screens/table/board_picture.hpp"
#include "screens/table/gestures.hpp"
#include "screens/table/move_field.hpp"
#include "screens/table/narrator.hpp"
#include "ui/ui.hpp"

namespace parlor::screens {

/// Any call may throw plugin::Failure.
class Board {
 public:
  struct Needs {
    const ui::AnimationClock& clock;
    const LiveSettings& settings;
    Sounds& sounds;
    ui::Voice& voice;
  };

  struct Viewing {
    Seat seat = Seat::first;
    bool interactive = false;
    std::string pointed;
    bool focusable = true;
    bool from_across = false;         ///< `seat` is not the profile's own.
    std::vector<std::string> marked;  ///< The places that a reason is about.
    std::string faulted;              ///< A legal move to show as a mistake.
    /// If moves may be typed, where the button for that goes. It is empty where there is no room.
    std::optional<Rect> typing;
    bool ended = false;  ///< Whatever the rules say: a side may have resigned.
  };

  /// The desk has a game. Clear it, or have it load another, before this goes.
  Board(const Needs& needs, play::Desk& desk, const Gestures::React& react);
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
  bool handle_key(const ui::Input& input);
  /// Where to click that target or button, in the screen's coordinates.
  std::optional<Point> locate(const std::string& target) const;
  /// A board is never mirrored, so what is drawn on it must be `unmirrored` within this.
  Rect area() const { return area_; }
  /// Where to draw on that target, there.
  std::optional<Rect> box_of(const std::string& target) const;

 private:
  Point origin() const { return {area_.x, area_.y}; }
  ui::Touch add_control(ui::Ui& ui, const Viewing& viewing);
  void add_cells(ui::Ui& ui);
  void draw_picture(ui::Ui& ui, const Viewing& viewing, const ui::Touch& touch) const;
  void draw_buttons(ui::Ui& ui, Rect row, bool interactive);
  void place_buttons(ui::Ui& ui, const std::vector<GameButton>& buttons, const ui::Grid& places,
                     bool interactive);
  void draw_turning_aid(ui::Ui& ui);
  void draw_marked(ui::Ui& ui, const std::vector<std::string>& places) const;
  void mark(ui::Ui& ui, const std::string& id, float width) const;

  const LiveSettings& settings_;
  BoardPicture picture_;
  Gestures gestures_;
  Narrator narrator_;
  MoveField field_;
  Rect area_;
  bool has_buttons_ = false;  ///< Once it has had some their row stays, and the board its size.
  std::map<std::string, Point> button_places_;
};

}  // namespace parlor::screens
