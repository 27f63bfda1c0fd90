#include "match/thinker.hpp"

#include <utility>

namespace parlor::match {

void Thinker::start(plugin::Line line, SearchRequest request, Answer answer) {
  worker_.cancel();
  progress_.emplace();
  worker_.run([this, game = game_, line = std::move(line), request = std::move(request),
               answer = std::move(answer)](const base::Job& job) {
    const auto report = game->think(line, request, job.stop(), [&](const plugin::Report& news) {
      job.post([this, news] { progress_ = news; });
    });
    job.post([this, answer, report] {
      progress_.reset();
      answer(report);
    });
  });
}

void Thinker::cancel() {
  worker_.cancel();
  progress_.reset();
}

}  // namespace parlor::match
