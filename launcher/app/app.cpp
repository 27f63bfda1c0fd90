#include "app/app.hpp"

#include <algorithm>
#include <thread>
#include <utility>

#include "app/global_keys.hpp"
#include "app/theme_watch.hpp"
#include "base/customs.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "platform/library_file.hpp"
#include "play/desk.hpp"
#include "plugin/words.hpp"
#include "ui/navigation.hpp"

namespace parlor::app {

using screens::Tone;
using ui::Input;

App::App(const AppOptions& options, std::unique_ptr<plugin::Catalog> catalog)
    : services_(options, std::move(catalog)),
      serves_screen_readers_(options.serves_screen_readers) {}

void App::run() {
  while (running_) {
    step();
    const bool was_moving = moving();
    if (running_) sleep();
    if (was_moving) advance(Steady::now() - stepped_at_);
  }
}

void App::step() {
  media::Window& window = services_.window;
  stepped_at_ = Steady::now();
  while (const auto input = window.poll()) handle(*input);
  if (!running_) return;
  guard([&] { services_.mailbox.deliver(); });
  build();
  if (!window.minimized()) {
    window.present(services_.settings.colors().background, layers_, &services_.gallery);
  }
  if (services_.asks_system && !theme_watch_.joinable() &&
      follows_system(services_.settings.now())) {
    theme_watch_ = watch_theme(services_.settings, services_.mailbox);
  }
  // Scans wait for the first frame, so that no number of plugins can delay it.
  if (std::exchange(watching_, true)) return;
  if (serves_screen_readers_) listener_.await();
  services_.catalog->watch(
      [&all = services_] { all.mailbox.post([&all] { all.games.refresh(); }); });
}

void App::sleep(std::optional<std::chrono::milliseconds> longest) {
  const auto no_later_than = [&](std::optional<Steady::time_point> due) {
    if (!due) return;
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(*due - Steady::now());
    longest = std::max(std::min(longest.value_or(left), left), {});
  };
  media::Window& window = services_.window;
  no_later_than(services_.toasts.due());
  no_later_than(account_.due());
  no_later_than(screens().base().due());
  if (const play::Desk* desk = screens().base().desk()) no_later_than(desk->due());
  const auto next_frame = stepped_at_ + window.frame_interval();
  if (moving()) no_later_than(next_frame);
  // A fast mouse reports far more often than the screen can show.
  for (auto input = window.wait(longest); input; input = window.wait(longest)) {
    handle(*input);
    if (input->kind != Input::Kind::pointer_move || Steady::now() >= next_frame) return;
    no_later_than(next_frame);
  }
}

void App::advance(std::chrono::duration<float> time) {
  services_.clock.now +=
      time.count() * screens::share_of(services_.settings.now().animation_percent);
}

bool App::busy() const {
  const profiles::Profile* profile = account_.profile();
  return services_.mailbox.busy() || (profile != nullptr && profile->saving()) ||
         services_.games.scanning();
}

bool App::awaiting_game() const {
  if (services_.gallery.waiting() && !services_.window.minimized()) return true;
  const play::Desk* desk = account_.screens().base().desk();
  return account_.corresponding() || (desk != nullptr && desk->waiting());
}

/// The controls of the last frame may no longer be the right ones.
bool App::stale() {
  if (screens().take_change()) stale_ = true;
  return stale_;
}

void App::build() {
  constexpr std::size_t most_bytes_read_out = 500;
  // A screen may close, or its game fail, halfway through a frame; then the frame starts again.
  do {
    screens().take_change();
    stale_ = false;
    screens().discard_closed();
    account_.watch_time();
    if (stale()) continue;
    guard([&] {
      if (play::Desk* desk = screens().base().desk()) desk->carry_on();
      if (!stale()) screens().base().update();
      if (stale()) return;
      account_.announce();
      if (const std::string words = services_.voice.take_to_write(); !words.empty()) {
        services_.toasts.add({Tone::plain, base::repaired(words, most_bytes_read_out), "read-out"});
      }
      ui_.begin(services_.settings.colors(), services_.clock, static_cast<int>(screens().depth()));
      for (const auto& screen : screens().in_view()) screen->draw(ui_);
      services_.toasts.draw(ui_, screens().top());
      layers_ = ui_.end();
    });
  } while (stale() || ui_.controls().unsettled());
  listener_.tell(ui_);
}

void App::guard(const ui::Action& work) {
  try {
    work();
  } catch (const plugin::Failure& failure) {
    stale_ = true;
    if (screens().base().survive(failure.what())) return;
    const auto cause = arg<"cause">(failure.what());
    const plugin::Entry* game = services_.games.find(screens().base().game());
    services_.toasts.add({Tone::warning, game != nullptr
                                             ? tr("{game} stopped working: {cause}.",
                                                  arg<"game">(plugin::game_name(game->info)), cause)
                                             : tr("The game stopped working: {cause}.", cause)});
    screens().close_down_to(std::max<std::size_t>(screens().depth(), 1));
  }
}

void App::quit() {
  // A move that is still on its way to the game is given a moment to arrive, and so be saved.
  const auto latest = Steady::now() + std::chrono::seconds(1);
  guard([&] {
    play::Desk* desk = screens().base().desk();
    while (desk != nullptr && desk->stepping() && Steady::now() < latest) {
      std::this_thread::sleep_for(std::chrono::milliseconds(2));
      desk->carry_on();
    }
  });
  account_.quit([this] { running_ = false; });
}

ui::KeyTable App::keys() {
  ui::KeyTable table = screens().top().keys();
  table.insert(table.end(), ui_.offered_keys().begin(), ui_.offered_keys().end());
  return table;
}

/// A field keeps every key from the screen, and for a listener a board keeps its arrows.
bool App::focus_wants(const Input& key) const {
  const ui::PlacedControl* focus = ui_.controls().focused();
  if (focus == nullptr) return false;
  return focus->element.role == ui::Role::text_field ||
         (focus->element.role == ui::Role::board && services_.voice.listening() &&
          ui::arrow(key.text));
}

void App::carry_out(const platform::ReaderRequest& request) {
  account_.notice({Input::Kind::key});
  if (stale()) build();
  guard([&] { ui_.carry_out(request); });
  stale_ = true;
}

void App::handle(const Input& arrived) {
  const Input input = ui_.across_mirror(arrived);
  if (input.kind == Input::Kind::quit) return quit();
  account_.notice(input);
  if (!running_ || input.kind == Input::Kind::wake) return;
  if (stale()) build();
  guard([&] {
    screens::Screen& screen = screens().top();
    const bool key = input.kind == Input::Kind::key;
    if (key && !focus_wants(input) && ui::press_ahead(screen.keys(), input)) return;
    if (handle_anywhere(input) || ui_.controls().handle(input)) return;
    if (screen.handle(input)) return;
    if (key && ui::press(keys(), input)) return;
    handle_unclaimed(input);
  });
  if (input.kind != Input::Kind::pointer_move) stale_ = true;
}

/// What no control or screen can keep for itself.
bool App::handle_anywhere(const Input& input) {
  if (input.kind == Input::Kind::dropped_file && platform::has_library_ending(input.text)) {
    services_.installer.install(input.text);
    return true;
  }
  if (input.kind != Input::Kind::key) return false;
  media::Window& window = services_.window;
  const GlobalActions actions{
      .toggle_full_screen = [&](auto&) { window.set_full_screen(!window.full_screen()); },
      .quit = [&](auto&) { quit(); }};
  return ui::press(global_keys(actions), input);
}

void App::handle_unclaimed(const Input& input) {
  if (input.kind == Input::Kind::key) {
    const GlobalActions actions{
        .go_back = [&](auto&) { screens().back(); },
        .list_keys = [&](auto&) { screens().go(screens::ToKeys{ui::help_for(keys())}); }};
    ui::press(global_keys(actions), input);
  } else if (input.kind == Input::Kind::pointer_down && input.button == media::MouseButton::back) {
    screens().back();
  } else if (input.kind == Input::Kind::dropped_file) {
    services_.toasts.add(
        {Tone::plain,
         tr("Drop a game ({ending}) anywhere, or a record of games on Home or History.",
            arg<"ending">(platform::library_ending()))});
  }
}

screens::Description App::describe() const {
  const profiles::Profile* profile = account_.profile();
  screens::Description description{.profile = profile != nullptr ? profile->name() : "",
                                   .controls = ui_.controls().elements()};
  for (const auto& screen : account_.screens().in_view()) screen->describe(description);
  services_.toasts.describe(description);
  for (const media::Layer& layer : layers_) {
    if (layer.artwork != media::launcher_artwork()) continue;
    for (const Shape& shape : layer.frame->shapes) {
      if (shape.form == Form::text)
        description.texts.push_back(base::without_isolation(shape.text));
    }
  }
  description.notice = base::without_isolation(description.notice);
  return description;
}

std::optional<Point> App::locate_target(const std::string& id) const {
  const auto place = account_.screens().top().locate(id);
  return place ? std::optional(ui_.across_mirror(*place)) : std::nullopt;
}

std::optional<Point> App::locate_control(const std::string& id) {
  stale_ = true;
  const auto place = ui_.controls().locate(id);
  return place ? std::optional(ui_.across_mirror(*place)) : std::nullopt;
}

ui::Action App::folded(const std::string& label) {
  ui_.reach_folded(true);
  build();
  ui_.reach_folded(false);
  const ui::Action press = ui_.controls().folded_action(label);
  if (!press) return {};
  return [this, press] {
    ui_.controls().handle({Input::Kind::pointer_leave});
    guard(press);
    stale_ = true;
  };
}

}  // namespace parlor::app
