// The main loop. It draws only when something has changed, and otherwise sleeps without a timer.
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include <parlor/text.hpp>

#include "app/app.hpp"
#include "screens/shell/keys_dialog.hpp"

namespace parlor::screens {

using Steady = std::chrono::steady_clock;

void App::run() {
  while (running_) {
    step();
    const bool was_moving = moving();
    if (running_) sleep();
    if (was_moving) advance(Steady::now() - stepped_at_);
  }
}

void App::step() {
  stepped_at_ = Steady::now();
  while (const auto input = window_.poll()) handle(*input);
  if (!running_) return;
  guard([&] { mailbox_.deliver(); });
  build();
  if (!window_.minimized()) window_.present(colors_.background, layers_);
  // Scans wait for the first frame, so that no number of plugins can delay it.
  if (std::exchange(watching_, true)) return;
  catalog_->watch([this] { mailbox_.post([this] { list_games(); }); });
}

void App::sleep(std::optional<std::chrono::milliseconds> longest) {
  const auto no_later_than = [&](std::optional<Steady::time_point> due) {
    if (!due) return;
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(*due - Steady::now());
    longest = std::max(std::min(longest.value_or(left), left), {});
  };
  no_later_than(toasts_.due());
  no_later_than(play_watch_.due());
  const auto next_frame = stepped_at_ + window_.frame_interval();
  if (moving()) no_later_than(next_frame);
  auto input = window_.wait(longest);
  // A fast mouse reports far more often than the screen can show.
  for (; input; input = window_.wait(longest)) {
    handle(*input);
    if (input->kind != Input::Kind::pointer_move || Steady::now() >= next_frame) return;
    no_later_than(next_frame);
  }
}

void App::guard(const Action& work) {
  try {
    work();
  } catch (const plugin::Failure& failure) {
    stale_ = true;
    const std::size_t failed = base();
    if (screens_[failed]->survive(failure.what())) return;
    const plugin::Entry* game = find_game(screens_[failed]->game());
    toast({Tone::warning,
           fmt::format("{} stopped working: {}.", game != nullptr ? game->info.name : "The game",
                       failure.what())});
    while (screens_.size() > std::max<std::size_t>(failed, 1)) back();
  }
}

void App::build() {
  // A screen may close, or its game fail, halfway through a frame; then the frame starts again.
  do {
    stale_ = false;
    closed_.clear();
    play_watch_.follow(screens_[base()]->game());
    guard([&] {
      if (stale_) return;
      screens_[base()]->update();
      announce();
      ui_.begin(colors_, clock_, static_cast<int>(base()));
      for (std::size_t at = base(); at < screens_.size(); ++at) screens_[at]->draw(ui_);
      toasts_.draw(ui_, *screens_.back());
      layers_ = ui_.end();
    });
  } while (stale_ || ui_.unsettled());
}

void App::announce() {
  for (profiles::Notice& notice : store_.take_notices()) {
    const bool mended = notice.kind == profiles::Notice::Kind::caught_up;
    const bool about_writing = mended || notice.kind == profiles::Notice::Kind::write_failed;
    toast({mended ? Tone::good : Tone::warning, std::move(notice.text),
           about_writing ? "writing" : ""});
  }
  if (!profile_) return;
  std::vector<std::string> names;
  const char* unlocked = "";
  for (const profiles::PrizeStanding& prize : profile_->take_new_prizes()) {
    names.push_back(prize.name);
    if (prize.unlocks) unlocked = " There is a new style in Settings.";
  }
  if (names.empty()) return;
  toast({Tone::prize, fmt::format("{}: {}.{}", names.size() == 1 ? "Prize" : "Prizes",
                                  join(names, ", "), unlocked)});
}

void App::handle(const Input& input) {
  if (input.kind == Input::Kind::quit) running_ = false;
  play_watch_.notice(input);
  if (!running_ || input.kind == Input::Kind::wake) return;
  if (stale_) build();
  guard([&] {
    if (handle_anywhere(input) || ui_.handle(input) || screens_.back()->handle(input)) return;
    const bool pressed_back =
        input.kind == Input::Kind::pointer_down && input.button == media::MouseButton::back;
    if (pressed_back || (ui::is_key(input, "Escape") && !input.repeat)) back();
    if (ui::is_key(input, "?")) open<KeysDialog>(screens_.back()->shortcuts());
    if (input.kind == Input::Kind::dropped_file) {
      toast({Tone::plain, "Drop a game (.so) anywhere, or a record of games on Home or History."});
    }
  });
  if (input.kind != Input::Kind::pointer_move) stale_ = true;
}

bool App::handle_anywhere(const Input& input) {
  if (input.kind == Input::Kind::dropped_file && input.text.ends_with(".so")) {
    install(input.text);
  } else if (ui::is_key(input, "F11")) {
    if (!input.repeat) window_.set_full_screen(!window_.full_screen());
  } else if (ui::is_key(input, "Q", true)) {
    running_ = false;
  } else {
    return false;
  }
  return true;
}

}  // namespace parlor::screens
