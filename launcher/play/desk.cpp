#include "play/desk.hpp"

#include "base/sooner.hpp"

namespace parlor::play {

Desk::Desk(const Room& room) : room_(room), patience_(room.patience) { open_lanes(); }

void Desk::open_lanes() {
  first_.emplace(room_.mailbox);
  spare_.emplace(room_.mailbox);
  asking_ = nullptr;
  drawing_ = false;
  draws_slowly_ = false;
}

void Desk::clear() {
  steps_.clear();
  open_lanes();
}

void Desk::in_turn(base::Action step) {
  if (running_) {
    steps_.insert(steps_.begin() + static_cast<std::ptrdiff_t>(added_++), std::move(step));
    return;
  }
  const bool first_in_line = !stepping();
  steps_.push_back(std::move(step));
  if (first_in_line) run_steps();
}

void Desk::load(const std::string& id, std::function<void(const std::optional<Refusal>&)> then) {
  const auto find = [this, &catalog = room_.games.catalog(), id,
                     then = std::move(then)](const std::stop_token& stop) -> base::Action {
    return [this, then, found = catalog.edition(id, stop)] {
      if (found) edition_ = *found;
      then(found ? std::nullopt : std::optional(found.refusal()));
    };
  };
  in_turn([this, find] {
    open_lanes();
    edition_.reset();
    asking_ = &*first_;
    asking_->fetch(find, patience_);
  });
}

void Desk::put(const Lane::Call& call) {
  if (drawing_ && !draws_slowly_) {
    // The picture will not be long, and waiting for it saves a host.
    asking_ = &*first_;
    return in_turn([this, call] { put(call); });
  }
  asking_ = draws_slowly_ ? &*spare_ : &*first_;
  asking_->call(edition_.value(), call, patience_);
}

void Desk::sketch(const Lane::Call& call) {
  drawing_ = true;
  first_->call(edition_.value(), call, patience_);
  take_picture();
}

void Desk::take_picture() {
  if (!drawing_) return;
  const base::Action show = first_->take();
  if (show || first_->slow()) draws_slowly_ = first_->slow();
  if ((show || draws_slowly_) && asking_ == &*first_) asking_ = nullptr;
  if (!show) return;
  drawing_ = false;
  show();
}

void Desk::carry_on() {
  patience_ = room_.patience;
  take_picture();
  run_steps();
}

base::Action Desk::next_step() {
  if (asking_ != nullptr) {
    const bool behind_picture = drawing_ && asking_ == &*first_;
    base::Action answer = behind_picture ? base::Action() : asking_->take();
    if (answer) asking_ = nullptr;
    return answer;
  }
  if (steps_.empty()) return {};
  base::Action step = std::move(steps_.front());
  steps_.pop_front();
  return step;
}

void Desk::run_steps() {
  while (const base::Action step = next_step()) {
    running_ = true;
    added_ = 0;
    try {
      step();
      if (catch_up_) catch_up_();
    } catch (...) {
      running_ = false;
      throw;
    }
    running_ = false;
  }
}

bool Desk::overdue() const {
  return (first_->under_way() && first_->slow()) || (spare_->under_way() && spare_->slow());
}

std::optional<Lane::Clock::time_point> Desk::due() const {
  return base::sooner(first_->due(), spare_->due());
}

}  // namespace parlor::play
