// Values the moves of the position on an analysis board, in the background.
#pragma once

#include <memory>
#include <optional>

#include "match/survey.hpp"
#include "play/room.hpp"

namespace parlor::play {

/// It has a host of its own, until it rests. A game's failure is thrown from the mailbox.
class Surveyor {
 public:
  Surveyor(const Room& room, plugin::Edition edition);
  ~Surveyor() { rest(); }

  /// Does nothing if that is the position already, and it has not rested since.
  void look_at(const plugin::Line& line);
  /// Stops, forgets, and ends the host.
  void rest();

  /// Nothing until the first round is done.
  const std::optional<match::Survey>& found() const { return found_; }
  /// Nothing unless it is thinking.
  std::optional<float> progress() const { return progress_; }

 private:
  plugin::Edition edition_;
  std::shared_ptr<match::Notebook> notebook_;
  std::shared_ptr<plugin::Game> game_;
  std::optional<plugin::Line> line_;
  std::optional<match::Survey> found_;
  std::optional<float> progress_;
  base::Worker worker_;
};

}  // namespace parlor::play
