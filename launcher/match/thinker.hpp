// Searches, for the computer's turns and for hints.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <utility>

#include "base/worker.hpp"
#include "match/coach.hpp"

namespace parlor::match {

/// Has a copy of the game to itself, so that no two share a table. All that it calls back happens
/// on the thread that uses it.
class Thinker {
 public:
  using Found = std::function<void(const plugin::Report&)>;
  /// Another search than the game's own, which may use the game, and may give up.
  using Search = std::function<Result<plugin::Report>(plugin::Game&, const std::stop_token&,
                                                      const plugin::Progress&)>;

  /// Thinks in the background. A game's failure is thrown from the mailbox.
  Thinker(std::shared_ptr<plugin::Game> game, base::Mailbox& mailbox,
          std::shared_ptr<Notebook> notebook = std::make_shared<Notebook>())
      : game_(std::move(game)), notebook_(std::move(notebook)), worker_(std::in_place, mailbox) {}
  /// Thinks inside `start`, for a caller who has nothing else to do.
  explicit Thinker(std::shared_ptr<plugin::Game> game) : game_(std::move(game)) {}
  ~Thinker() { dispose(std::move(game_)); }

  /// Replaces any search that is under way.
  void start(plugin::Line line, SearchRequest request, Found found);
  void start(Search search, std::function<void(const Result<plugin::Report>&)> found);
  /// The same for a hint. It must think in the background.
  void advise(plugin::Line line, std::function<void(const Advice&)> found);
  /// The search ends, and its answer never arrives.
  void cancel();
  /// Lets go of something that its searches have used, without waiting for it to be destroyed.
  void dispose(std::shared_ptr<void> thing) {
    if (worker_ && thing) worker_->dispose(std::move(thing));
  }

  /// The latest news of the search that is under way, if one is.
  const std::optional<plugin::Report>& progress() const { return progress_; }

 private:
  template <class Work, class Then>
  void in_background(Work search, Then then);

  std::shared_ptr<plugin::Game> game_;
  std::shared_ptr<Notebook> notebook_;
  std::optional<plugin::Report> progress_;
  std::optional<base::Worker> worker_;
};

}  // namespace parlor::match
