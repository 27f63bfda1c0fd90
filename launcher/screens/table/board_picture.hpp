// A game's own picture of one position: its animation and its sounds.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "base/language.hpp"
#include "media/paint/layer.hpp"
#include "play/artist.hpp"
#include "play/desk.hpp"
#include "screens/shell/sounds.hpp"
#include "screens/table/targets.hpp"
#include "ui/clock.hpp"

namespace parlor::screens {

/// Until the game has drawn the next frame, the last one stands.
class BoardPicture {
 public:
  /// The desk has a game. Clear it, or have it load another, before this goes.
  BoardPicture(play::Desk& desk, const ui::AnimationClock& clock, Sounds& sounds);

  /// Shows a position at rest.
  void show(plugin::Line line);
  /// Animates the move that ends the line, or the one before that many passes.
  void play(plugin::Line line, std::size_t passes);
  void select(std::string selection);
  /// Shows a legal move as a mistake, or none, from the next `refresh`.
  void fault(std::string move) { faulted_ = std::move(move); }

  /// The last move is still being shown.
  bool moving() const { return moving_; }
  /// That, a change of selection, or the moment after the camera has moved, when it may well again.
  bool animating() const { return moved_at_ || selected_at_ || turned_at_; }
  /// The game answers a drag by moving its camera.
  bool turns() const { return turns_; }

  bool setting_up() const { return line_->stage == plugin::Line::Stage::setting_up; }

  const Info& info() const { return info_; }
  const plugin::Line& line() const { return *line_; }
  play::Desk& desk() const { return desk_; }
  /// Changes show after the next `refresh`.
  View& view() { return view_; }
  /// Asks what the game makes of an event in this position, as `seen`. Nothing changes.
  void react(const View& seen, const Event& event, std::function<void(const Reaction&)> then);

  /// Asks the game for a frame if anything has changed, and plays the sounds that are due.
  void refresh();
  /// Null until the game has drawn one.
  const std::shared_ptr<const Frame>& frame() const { return frame_; }
  const std::string& drawn_selection() const { return drawn_.view.selection; }
  std::shared_ptr<const media::Artwork> artwork() const { return artwork_; }
  Targets targets() const { return Targets(frame_.get()); }

 private:
  /// What a frame is of.
  struct Subject {
    std::shared_ptr<const plugin::Line> line;
    std::size_t selections = 0;  ///< How many there had been.
    View view;
    std::string faulted;
    std::string language;

    friend bool operator==(const Subject&, const Subject&) = default;
  };

  Subject subject() const {
    return {shown_line_, selections_, view_, faulted_, base::spoken_language()->tag()};
  }
  void ask_for_frame();
  void take(play::Drawing drawing, const Subject& of);
  void sound(float time);

  play::Desk& desk_;
  Info info_;
  const ui::AnimationClock& clock_;
  Sounds& sounds_;
  std::shared_ptr<play::Artist> artist_ = std::make_shared<play::Artist>();
  std::shared_ptr<std::map<std::string, std::string>> images_;
  std::shared_ptr<const Repertoire> repertoire_;
  std::shared_ptr<media::Artwork> artwork_ = std::make_shared<media::Artwork>();

  std::shared_ptr<const plugin::Line> line_ = std::make_shared<const plugin::Line>();
  /// The same, but for passes at its end, which are hidden while the move before them plays.
  std::shared_ptr<const plugin::Line> shown_line_ = line_;
  std::size_t selections_ = 0;
  View view_;
  std::string faulted_;
  std::optional<float> moved_at_;
  std::optional<float> selected_at_;
  std::optional<float> turned_at_;
  float heard_until_ = settled;
  bool moving_ = false;
  bool turns_ = false;

  std::shared_ptr<const Frame> frame_;
  Subject drawn_;
};

}  // namespace parlor::screens
