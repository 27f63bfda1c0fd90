#include "screens/game/clock_form.hpp"

#include <algorithm>
#include <span>

#include "base/message.hpp"
#include "ui/widgets.hpp"

namespace parlor::screens {
namespace {

using namespace std::chrono_literals;
using profiles::ClockSetting;
using Span = std::chrono::milliseconds;

constexpr std::array<ClockSetting, 3> clock_presets{{{3min, 2s}, {5min, 3s}, {10min, 5s}}};
constexpr auto time_steps = std::to_array<Span>(
    {30s, 1min, 2min, 3min, 4min, 5min, 7min, 10min, 15min, 20min, 30min, 45min, 60min, 90min});
constexpr auto increment_steps = std::to_array<Span>({0s, 1s, 2s, 3s, 5s, 10s, 15s, 20s, 30s});

/// The next of the steps that way, from a value that need not be one of them.
Span stepped(std::span<const Span> steps, Span from, int way) {
  const auto [below, above] = std::ranges::equal_range(steps, from);
  if (way > 0) return above == steps.end() ? from : *above;
  return below == steps.begin() ? from : *(below - 1);
}

std::string increment_words(Span increment) {
  return tr("+{seconds} s", arg<"seconds">(increment / 1s));
}

std::string time_words(Span time) {
  if (time % 1min == 0min) return tr("{minutes} min", arg<"minutes">(time / 1min));
  return tr("{seconds} s", arg<"seconds">(time / 1s));
}

void draw_time_row(ui::Ui& ui, Rect& area, const std::string& id, const ClockSetting& control,
                   const std::function<void(const ClockSetting&)>& set) {
  const ui::Grid places =
      ui::columns(ui::cut_top(area, ui::toggle_height, ui::space::tight), 2, ui::space::small);
  ui::stepper(ui, places[0], {id + "/time", tr("Time"), time_words(control.time)}, [=](int way) {
    set({stepped(time_steps, control.time, way), control.increment});
  });
  ui::stepper(
      ui, places[1],
      {id + "/increment", tr("Time added by each move"), increment_words(control.increment)},
      [=](int way) {
        set({control.time, stepped(increment_steps, control.increment, way)});
      });
}

}  // namespace

std::string time_control_words(const ClockSetting& control) {
  if (control.increment == 0s) return time_words(control.time);
  return tr("{time} {increment}", arg<"time">(time_words(control.time)),
            arg<"increment">(increment_words(control.increment)));
}

void ClockForm::draw(ui::Ui& ui, Rect& area, const Clocks& clocks,
                     const std::array<std::string, 2>& names, const Choose& choose) {
  ui::Segments presets{"clock", tr("Clock"), {{"off", tr("Off"), false, tr("No clock")}}};
  if (clocks) presets.chosen = clock_presets.size() + 1;
  for (const ClockSetting& preset : clock_presets) {
    if (clocks == play::TimeControls{preset, preset}) presets.chosen = presets.options.size();
    presets.options.push_back({play::time_control_text(preset), time_words(preset.time)});
  }
  ui::segmented(ui, area, presets, [this, choose](std::size_t at) {
    apart_ = false;
    choose(at == 0 ? Clocks() : play::TimeControls{clock_presets[at - 1], clock_presets[at - 1]});
  });
  if (!clocks) return;

  ui::cut_top(area, ui::space::tight);
  const play::TimeControls now = *clocks;
  const bool apart = apart_ || now[0] != now[1];
  if (apart) ui::caption(ui, area, names[0]);
  draw_time_row(ui, area, "own-clock", now[0], [=](const ClockSetting& own) {
    choose(play::TimeControls{own, apart ? now[1] : own});
  });
  if (apart) {
    ui::caption(ui, area, names[1]);
    draw_time_row(ui, area, "other-clock", now[1], [=](const ClockSetting& others) {
      choose(play::TimeControls{now[0], others});
    });
  }
  ui::toggle(ui, ui::cut_top(area, ui::toggle_height),
             {"clocks-apart", tr("A different time for each"), apart},
             [this, now, choose](bool on) {
               apart_ = on;
               if (!on) choose(play::TimeControls{now[0], now[0]});
             });
}

}  // namespace parlor::screens
