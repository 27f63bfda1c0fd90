// A game's own picture in the window: its animation, its sounds, and input turned into its events.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "app/app.hpp"

namespace parlor::screens {

class Board {
 public:
  /// `react` gets every reaction. The selection and the camera have already been applied.
  Board(App& app, std::shared_ptr<plugin::Game> game, std::function<void(const Reaction&)> react);

  /// Shows a position at rest.
  void show(plugin::Line line);
  /// Animates the move that ends the line, or the one before that many passes.
  void play(plugin::Line line, std::size_t passes = 0);
  /// The last move is still being shown.
  bool moving() const { return moving_; }

  /// The game answers a drag by moving its camera.
  bool turns() const;

  struct Viewing {
    Seat seat = Seat::first;
    bool interactive = false;
    std::string pointed;
    bool focusable = true;
  };
  void draw(ui::Ui& ui, Rect area, const Viewing& viewing);

  /// The game's own keys, wherever the focus is.
  bool handle_key(const Input& input);
  std::optional<Point> locate(const std::string& target) const;

 private:
  enum class Grip : std::uint8_t { none, pressed, carrying, turning };

  void refresh();
  void sound(float time);
  void mark(ui::Ui& ui, const Target& target, float width) const;
  void select(std::string selection);
  void send(const Event& event);

  const Target* find(const std::string& id) const;
  const Target* target_at(Point point) const;
  std::string id_at(Point point) const;
  bool handle(const Input& input);
  void move_pointer(Point point);
  void release(Point point);
  bool move_cursor(const Input& input);

  App& app_;
  std::shared_ptr<plugin::Game> game_;
  std::function<void(const Reaction&)> react_;
  std::shared_ptr<media::Artwork> artwork_;

  plugin::Line line_;
  std::size_t passes_ =
      0;  ///< At the end of the line, and hidden while the move before them plays.
  View view_;
  Rect area_;
  std::optional<float> moved_at_;
  std::optional<float> selected_at_;
  float heard_until_ = settled;
  bool moving_ = false;

  std::shared_ptr<const Frame> frame_;
  std::optional<View> drawn_view_;  ///< Empty when `frame_` is of another position.

  Grip grip_ = Grip::none;
  bool dropping_ = false;
  bool turned_ = false;  ///< This drag has moved the camera.
  Point pressed_at_;
  std::optional<Point> pointer_;
  std::string cursor_;  ///< The target that the keyboard is on.
};

}  // namespace parlor::screens
