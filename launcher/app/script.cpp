#include "app/script.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <iostream>
#include <stdexcept>

#include <parlor/text.hpp>

#include "app/dump.hpp"
#include "base/number.hpp"
#include "platform/line_reader.hpp"

namespace parlor::app {

namespace {

using std::chrono::milliseconds;

constexpr int largest_window = 8192;

int script_number(std::string_view text, int least, int most) {
  if (const auto value = base::number_between(text, least, most)) return *value;
  throw std::runtime_error(
      fmt::format("{} is not a whole number from {} to {}", quote(text), least, most));
}

/// A frame in which the game has reacted to all input, and drawn. The animation clock stands still.
void step_in_full(App& app) {
  for (app.step(); app.running() && app.awaiting_game(); app.step()) app.sleep();
}

class Script {
 public:
  explicit Script(App& app) : app_(app) {}

  void carry_out(std::string_view line) {
    const std::string_view word = line.substr(0, line.find_first_of(blanks));
    const std::string_view text = line.substr(std::min(word.size() + 1, line.size()));
    const std::string rest(trim(text));
    if (word == "click") {
      click(rest);
    } else if (word == "drag") {
      drag(rest);
    } else if (word == "hover") {
      app_.handle({media::Input::Kind::pointer_move, place_of(rest)});
    } else if (word == "elapse") {
      app_.screens().top().elapse(milliseconds(script_number(rest, 0, 86'400'000)));
    } else if (word == "key") {
      if (!app_.services().window.push_key(rest)) throw std::runtime_error("there is no such key");
    } else if (word == "type") {
      app_.services().window.push_text(text);
    } else if (word == "drop") {
      app_.handle({.kind = media::Input::Kind::dropped_file, .text = rest});
    } else if (word == "wait" && rest.empty()) {
      wait_until_still(app_);
    } else if (word == "await") {
      await_plies(script_number(rest, 0, 1'000'000));
    } else if (word == "advance") {
      owns_clock_ = true;
      app_.advance(milliseconds(script_number(rest, 0, 3'600'000)));
    } else if (word == "resize" && words(rest).size() == 2) {
      const auto sizes = words(rest);
      app_.services().window.resize(
          {script_number(sizes[0], 1, largest_window), script_number(sizes[1], 1, largest_window)});
    } else if (word == "screenshot" && !rest.empty()) {
      app_.services().window.screenshot(rest);
    } else if (word == "dump" && rest.empty()) {
      std::cout << dump(app_.describe()) << std::endl;
    } else {
      throw std::runtime_error(
          "a line is one of: click NAME, drag FROM TO, hover NAME, key NAME, type TEXT, drop FILE, "
          "wait, await PLIES, advance MS, elapse MS, resize W H, screenshot FILE, dump");
    }
  }

  /// The animation clock stands still between lines, so that scripts repeat exactly. When the next
  /// line is long in coming, and the script has never set the clock, the window lives as usual.
  void await_line(std::chrono::steady_clock::time_point since) {
    constexpr milliseconds patience{250};
    const auto began = std::chrono::steady_clock::now();
    const bool was_moving = app_.moving();
    app_.sleep();
    if (was_moving && !owns_clock_ && began - since > patience) {
      app_.advance(std::chrono::steady_clock::now() - began);
    }
  }

 private:
  void await_plies(int plies) {
    constexpr std::chrono::seconds longest{30};
    const auto latest = std::chrono::steady_clock::now() + longest;
    for (wait_until_still(app_); app_.running(); wait_until_still(app_)) {
      const screens::Description seen = app_.describe();
      if (!seen.players.empty() && std::ssize(seen.moves) >= plies) return;
      const auto left = std::chrono::ceil<milliseconds>(latest - std::chrono::steady_clock::now());
      if (left <= milliseconds{}) {
        throw std::runtime_error(fmt::format("after {} s the game has {} moves. {}",
                                             longest.count(), seen.moves.size(), seen.notice));
      }
      app_.sleep(left);
    }
  }

  void click(const std::string& name) {
    const auto place = locate(app_, name);
    if (const ui::Action press = place ? ui::Action() : app_.folded(name)) return press();
    app_.services().window.push_click(place ? *place : place_of(name));
  }

  /// Either name may have spaces in it.
  void drag(std::string_view names) {
    for (auto gap = names.find(' '); gap != std::string_view::npos;
         gap = names.find(' ', gap + 1)) {
      const auto from = locate(app_, std::string(names.substr(0, gap)));
      const auto to = locate(app_, std::string(trim(names.substr(gap))));
      if (!from || !to) continue;
      using Kind = media::Input::Kind;
      for (const media::Input& input : {media::Input{Kind::pointer_move, *from},
                                        {Kind::pointer_down, *from},
                                        {Kind::pointer_move, blend(*from, *to, 0.5F)},
                                        {Kind::pointer_move, *to},
                                        {Kind::pointer_up, *to}}) {
        app_.handle(input);
        step_in_full(app_);
      }
      return;
    }
    throw std::runtime_error("it needs the names of two things that are in view");
  }

  Point place_of(const std::string& name) {
    auto place = locate(app_, name);
    // A card may be waiting for its game to be scanned.
    if (!place && app_.busy()) {
      wait_until_still(app_);
      place = locate(app_, name);
    }
    if (!place) {
      throw std::runtime_error("nothing of that name is in view; the controls are: " +
                               join(labels_of(clickable(app_.describe().controls)), ", "));
    }
    return *place;
  }

  App& app_;
  bool owns_clock_ = false;
};

}  // namespace

std::optional<Point> locate(App& app, const std::string& name) {
  if (const auto target = app.locate_target(name)) return target;
  const std::vector<ui::Element> controls = clickable(app.describe().controls);
  for (const auto label : {&ui::Element::english_label, &ui::Element::label}) {
    const auto found = std::ranges::find(controls, name, label);
    if (found != controls.end()) return app.locate_control(found->id);
  }
  return std::nullopt;
}

void wait_until_still(App& app) {
  while (app.running()) {
    const bool was_busy = app.busy();
    step_in_full(app);
    if (app.moving()) {
      app.advance(std::chrono::seconds(2));
    } else if (app.busy()) {
      app.sleep(milliseconds(5));
    } else if (!was_busy) {
      return;
    }
  }
}

void run_script(App& app, platform::Descriptor script) {
  platform::LineReader lines(std::move(script), [&app] { app.services().window.wake(); });
  Script runner(app);
  auto last_line_at = std::chrono::steady_clock::now();
  int count = 0;
  for (step_in_full(app); app.running() && !lines.ended(); step_in_full(app)) {
    const auto line = lines.take();
    if (!line) {
      runner.await_line(last_line_at);
      continue;
    }
    std::string_view text = *line;
    if (++count == 1 && text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
    if (trim(text).empty() || trim(text).starts_with('#')) continue;
    try {
      runner.carry_out(text.substr(text.find_first_not_of(blanks)));
    } catch (const std::runtime_error& error) {
      throw std::runtime_error(
          fmt::format("script line {}, {}: {}", count, quote(text), error.what()));
    }
    last_line_at = std::chrono::steady_clock::now();
  }
}

}  // namespace parlor::app
