// A game's own picture of one position: its animation and its sounds.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>

#include "media/paint/layer.hpp"
#include "plugin/game.hpp"
#include "screens/shell/sounds.hpp"
#include "screens/table/targets.hpp"
#include "ui/clock.hpp"

namespace parlor::screens {

class BoardPicture {
 public:
  BoardPicture(std::shared_ptr<plugin::Game> game, const ui::AnimationClock& clock, Sounds& sounds);

  /// Shows a position at rest.
  void show(plugin::Line line);
  /// Animates the move that ends the line, or the one before that many passes.
  void play(plugin::Line line, std::size_t passes);
  void select(std::string selection);

  /// The last move is still being shown.
  bool moving() const { return moving_; }
  /// That, or a change of selection.
  bool animating() const { return moved_at_ || selected_at_; }

  const Info& info() const { return game_->info(); }
  /// Changes show after the next `refresh`.
  View& view() { return view_; }
  /// What the game would make of an event here. Nothing changes.
  Reaction reaction_to(const Event& event) const { return game_->react(line_, view_, event); }

  /// Asks the game for a frame if anything has changed, and plays the sounds that are due.
  void refresh();
  /// Null before the first `refresh`.
  const std::shared_ptr<const Frame>& frame() const { return frame_; }
  std::shared_ptr<const media::Artwork> artwork() const { return artwork_; }
  Targets targets() const { return Targets(frame_.get()); }

 private:
  void sound(float time);

  std::shared_ptr<plugin::Game> game_;
  const ui::AnimationClock& clock_;
  Sounds& sounds_;
  std::shared_ptr<media::Artwork> artwork_;

  plugin::Line line_;
  /// At the end of the line, and hidden while the move before them plays.
  std::size_t passes_ = 0;
  View view_;
  std::optional<float> moved_at_;
  std::optional<float> selected_at_;
  float heard_until_ = settled;
  bool moving_ = false;

  std::shared_ptr<const Frame> frame_;
  std::optional<View> drawn_view_;  ///< Empty when `frame_` is of another position.
};

}  // namespace parlor::screens
