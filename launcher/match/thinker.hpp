// Searches in the background, for the computer's turns and for hints.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "base/worker.hpp"
#include "plugin/game.hpp"

namespace parlor::match {

/// Everything here happens on the main thread. A game's failure is thrown from the mailbox.
class Thinker {
 public:
  using Answer = std::function<void(const plugin::Report&)>;

  Thinker(std::shared_ptr<plugin::Game> game, base::Mailbox& mailbox)
      : game_(std::move(game)), worker_(mailbox) {}

  /// Replaces any search that is under way.
  void start(plugin::Line line, SearchRequest request, Answer answer);
  /// The search ends, and its answer never arrives.
  void cancel();

  /// The latest news of the search that is under way, if one is.
  const std::optional<plugin::Report>& progress() const { return progress_; }

 private:
  std::shared_ptr<plugin::Game> game_;
  std::optional<plugin::Report> progress_;
  base::Worker worker_;
};

}  // namespace parlor::match
