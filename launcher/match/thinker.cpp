#include "match/thinker.hpp"

namespace parlor::match {

template <class Work, class Then>
void Thinker::in_background(Work search, Then then) {
  worker_->cancel();
  progress_.emplace();
  worker_->run([this, game = game_, search = std::move(search),
                then = std::move(then)](const base::Job& job) {
    const auto found = search(*game, job.stop(), [&](const plugin::Report& news) {
      job.post([this, news] { progress_ = news; });
    });
    job.post([this, then, found] {
      progress_.reset();
      then(found);
    });
  });
}

void Thinker::start(plugin::Line line, SearchRequest request, Found found) {
  if (!worker_) return found(game_->think(line, request, {}, {}));
  in_background(
      [line = std::move(line), request = std::move(request)](
          plugin::Game& game, const std::stop_token& stop, const plugin::Progress& progress) {
        return game.think(line, request, stop, progress);
      },
      std::move(found));
}

void Thinker::start(Search search, std::function<void(const Result<plugin::Report>&)> found) {
  if (!worker_) return found(search(*game_, {}, {}));
  in_background(std::move(search), std::move(found));
}

void Thinker::advise(plugin::Line line, std::function<void(const Advice&)> found) {
  in_background(
      [line = std::move(line), notebook = notebook_](
          plugin::Game& game, const std::stop_token& stop, const plugin::Progress& progress) {
        Assessor assessor(game, *notebook, stop);
        return match::advise(assessor, line, progress);
      },
      std::move(found));
}

void Thinker::cancel() {
  if (worker_) worker_->cancel();
  progress_.reset();
}

}  // namespace parlor::match
