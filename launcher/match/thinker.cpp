#include "match/thinker.hpp"

namespace parlor::match {

void Thinker::start(plugin::Line line, SearchRequest request, Found found) {
  if (!worker_) return found(game_->think(line, request, {}, {}));
  worker_->cancel();
  progress_.emplace();
  worker_->run([this, game = game_, line = std::move(line), request = std::move(request),
                found = std::move(found)](const base::Job& job) {
    const auto report = game->think(line, request, job.stop(), [&](const plugin::Report& news) {
      job.post([this, news] { progress_ = news; });
    });
    job.post([this, found, report] {
      progress_.reset();
      found(report);
    });
  });
}

void Thinker::cancel() {
  if (worker_) worker_->cancel();
  progress_.reset();
}

}  // namespace parlor::match
