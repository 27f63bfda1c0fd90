#include "play/surveyor.hpp"

#include <utility>

namespace parlor::play {

Surveyor::Surveyor(const Room& room, plugin::Edition edition)
    : edition_(std::move(edition)),
      notebook_(room.games.notebook(edition_.info.id)),
      worker_(room.mailbox) {}

void Surveyor::look_at(const plugin::Line& line) {
  if (line_ == line) return;
  worker_.cancel();
  line_ = line;
  found_.reset();
  progress_ = 0;
  if (!game_) game_ = edition_.open();
  worker_.run([this, game = game_, notebook = notebook_, line](const base::Job& job) {
    constexpr float least_step = 0.02F;
    match::Assessor assessor(*game, *notebook, job.stop());
    float told = 0;
    const auto deepened = [&](const match::Survey& now) {
      job.post([this, now] { found_ = now; });
    };
    const auto progress = [&](float share) {
      if (share < told + least_step) return;
      told = share;
      job.post([this, share] { progress_ = share; });
    };
    match::survey(assessor, line, {deepened, progress});
    job.post([this] { progress_.reset(); });
  });
}

void Surveyor::rest() {
  worker_.cancel();
  if (game_) worker_.dispose(std::move(game_));
  line_.reset();
  found_.reset();
  progress_.reset();
}

}  // namespace parlor::play
