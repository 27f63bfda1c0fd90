#include "screens/household/limits_form.hpp"

#include <algorithm>
#include <utility>

#include <parlor/text.hpp>

#include "base/message.hpp"
#include "plugin/words.hpp"

namespace parlor::screens {
namespace {

using profiles::Hours;
using profiles::Limits;
using namespace std::chrono_literals;

/// A callback that changes one member of the limits and hands them back.
template <class Value>
auto setting(Value Limits::*member, const Limits& limits, const SetLimits& set) {
  return [member, limits, set](const Value& value) {
    Limits changed = limits;
    changed.*member = value;
    set(changed);
  };
}

ui::Grid cut_stepper_pair(Rect& area) {
  return ui::columns(ui::cut_top(area, ui::bar_height, ui::space::medium), 2, ui::space::gutter);
}

/// The labels of one day's steppers.
struct DayLabels {
  std::string id;
  std::string allowance;
  std::string from;
  std::string until;
};

DayLabels weekday_labels() { return {"", tr("Allowance"), tr("From"), tr("Until")}; }

void draw_allowance_stepper(ui::Ui& ui, Rect& area, const DayLabels& labels,
                            std::chrono::minutes now,
                            const std::function<void(std::chrono::minutes)>& set) {
  ui::stepper(ui, cut_stepper_pair(area)[0],
              {labels.id + "allowance", labels.allowance,
               tr("{time} a day", arg<"time">(profiles::duration_text(now)))},
              [set, now](int step) {
                set(std::clamp<std::chrono::minutes>(now + 15min * step, 0min, 12h));
              });
}

void draw_hours_steppers(ui::Ui& ui, Rect& area, const DayLabels& labels, Hours now,
                         const std::function<void(Hours)>& set) {
  const auto moving = [&](std::chrono::minutes Hours::*end) {
    return [set, now, end](int step) {
      Hours moved = now;
      moved.*end = (now.*end + 30min * step + 24h) % 24h;
      if (moved.from != moved.until) set(moved);
    };
  };
  const auto from = arg<"time">(profiles::time_of_day_text(now.from));
  const auto until = arg<"time">(profiles::time_of_day_text(now.until));
  const ui::Grid ends = cut_stepper_pair(area);
  ui::stepper(ui, ends[0], {labels.id + "from", labels.from, tr("From {time}", from)},
              moving(&Hours::from));
  ui::stepper(ui, ends[1], {labels.id + "until", labels.until, tr("Until {time}", until)},
              moving(&Hours::until));
}

void draw_allowance(ui::Ui& ui, Rect& area, const Limits& limits, const SetLimits& set_limits) {
  using std::chrono::minutes;
  const auto set = setting(&Limits::allowance, limits, set_limits);
  limit_switch(ui, area, {"allowance-on", tr("Daily allowance"), limits.allowance.has_value()},
               tr("A warning comes five minutes before the game is saved and closed."),
               [set](bool on) { set(on ? std::optional<minutes>(1h) : std::nullopt); });
  if (limits.allowance) draw_allowance_stepper(ui, area, weekday_labels(), *limits.allowance, set);
}

void draw_hours(ui::Ui& ui, Rect& area, const Limits& limits, const SetLimits& set_limits) {
  const auto set = setting(&Limits::hours, limits, set_limits);
  const Hours now = limits.hours;
  limit_switch(ui, area, {"hours-on", tr("Allowed hours"), now.from != now.until},
               tr("Games open only between these times."), [set](bool on) {
                 set(on ? Hours{8h, 20h} : Hours{});
               });
  if (now.from != now.until) draw_hours_steppers(ui, area, weekday_labels(), now, set);
}

void draw_weekend(ui::Ui& ui, Rect& area, const Limits& limits, const SetLimits& set_limits) {
  using profiles::DayLimits;
  if (!limits.watch_the_clock()) return;
  const auto set = [limits, set_limits](const std::optional<DayLimits>& weekend) {
    Limits changed = limits;
    changed.set_weekend(weekend);
    set_limits(changed);
  };
  const auto now = limits.weekend();
  limit_switch(ui, area, {"weekend-on", tr("Weekends apart"), now.has_value()},
               tr("Saturday and Sunday have times of their own."),
               [set, usual = DayLimits{limits.allowance, limits.hours}](bool on) {
                 set(on ? std::optional(usual) : std::nullopt);
               });
  if (!now) return;
  const DayLabels labels{"weekend-", tr("Weekend allowance"), tr("Weekend from"),
                         tr("Weekend until")};
  if (now->allowance) {
    draw_allowance_stepper(ui, area, labels, *now->allowance, [set, now](auto time) {
      set(DayLimits{time, now->hours});
    });
  }
  if (now->hours.from == now->hours.until) return;
  draw_hours_steppers(ui, area, labels, now->hours, [set, now](Hours hours) {
    set(DayLimits{now->allowance, hours});
  });
}

void draw_network_leave(ui::Ui& ui, Rect& area, const Limits& limits, const SetLimits& set_limits) {
  if (!limits.any()) return;
  limit_switch(
      ui, area, {"network-on", tr("Network games"), limits.allow_network()},
      tr("With people who have a code. They see the profile's name, and there is no chat."),
      [limits, set_limits](bool on) {
        Limits changed = limits;
        changed.set_network(on);
        set_limits(changed);
      });
}

void draw_allowed_games(ui::Ui& ui, Rect& area, const Limits& limits, const play::Games& games,
                        const SetLimits& set_limits) {
  constexpr float row_height = 40;
  constexpr float padding = 5;
  const auto set = setting(&Limits::games, limits, set_limits);
  limit_switch(ui, area, {"games-on", tr("Only chosen games"), limits.games.has_value()},
               tr("Games that are added later start off."), [set, &games](bool on) {
                 if (!on) return set(std::nullopt);
                 std::vector<std::string> ids;
                 for (const plugin::Entry& game : games.all()) ids.push_back(game.info.id);
                 set(ids);
               });
  if (!limits.games) return;
  const ui::Grid places{area, 2, row_height, ui::space::gutter};
  for (std::size_t at = 0; at < games.all().size(); ++at) {
    const Info& game = games.all()[at].info;
    const auto allow = [set, allowed = *limits.games, id = game.id](bool on) {
      std::vector<std::string> ids = allowed;
      std::erase(ids, id);
      if (on) ids.push_back(id);
      set(ids);
    };
    ui.canvas().box(places[at], ui.colors().well, ui::control_radius);
    ui::toggle(ui, places[at].inset(ui::space::gutter, padding),
               {"allow/" + game.id, plugin::game_name(game), limits.allow(game.id)}, allow);
  }
  ui::cut_top(area, places.height(games.all().size()));
}

}  // namespace

void draw_limits_form(ui::Ui& ui, Rect& area, const Limits& limits, const play::Games& games,
                      const SetLimits& set) {
  draw_allowance(ui, area, limits, set);
  draw_hours(ui, area, limits, set);
  draw_weekend(ui, area, limits, set);
  draw_allowed_games(ui, area, limits, games, set);
  if (limits.games) ui::cut_top(area, ui::space::gutter);
  draw_network_leave(ui, area, limits, set);
}

void limit_switch(ui::Ui& ui, Rect& area, const ui::Toggle& toggle, std::string detail,
                  const std::function<void(bool)>& set) {
  constexpr float height = 28;
  ui::rule(ui, ui::cut_top(area, ui::stroke::thin, ui::space::snug),
           ui.colors().border.faded(0.7F));
  ui::toggle(ui, ui::cut_top(area, height), toggle, set);
  ui::paragraph(ui, area, std::move(detail), ui::type::small, ui.colors().muted, ui::space::gutter);
}

std::string limits_summary(const Limits& limits) {
  const Hours& hours = limits.hours;
  std::vector<std::string> parts;
  if (limits.allowance) parts.push_back(profiles::duration_text(*limits.allowance));
  if (hours.from != hours.until) {
    parts.push_back(tr("{from}–{until}", arg<"from">(profiles::time_of_day_text(hours.from)),
                       arg<"until">(profiles::time_of_day_text(hours.until))));
  }
  if (limits.games && parts.size() < 2) parts.push_back(tr("Some games"));
  return parts.empty() ? tr("No limits") : join(parts, " · ");
}

}  // namespace parlor::screens
