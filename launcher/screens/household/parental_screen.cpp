// Parental controls: each profile's allowance, hours and games.
#include "screens/household/parental_screen.hpp"

#include <fmt/core.h>

#include <algorithm>

#include <parlor/text.hpp>

#include "screens/household/login.hpp"
#include "screens/shell/form_dialog.hpp"
#include "screens/shell/page.hpp"

namespace parlor::screens {
namespace {

using profiles::Limits;

/// `present` is the approval for the PIN that is being replaced, if there is one.
void ask_for_new_pin(App& app, std::optional<profiles::Approval> present, const Approved& done) {
  const auto set = [present, done](const profiles::Store& store,
                                   const Prompt::Texts& texts) -> Prompt::Reply {
    if (texts[0] != texts[1]) {
      return Prompt::Objection{
          1, texts[1].empty() ? "Type the PIN once more." : "The two PINs differ."};
    }
    const auto approval = store.guardian().set_pin(texts[0], present);
    if (!approval) return Prompt::Objection{0, approval.reason()};
    return [done, given = *approval] { done(given); };
  };
  app.open<FormDialog>(Prompt{present ? "Change the PIN" : "Set a guardian PIN",
                              "It has 4 to 12 digits. It guards the limits, Guest, and adding or "
                              "deleting profiles.",
                              {secret_field("New PIN"), secret_field("New PIN again")},
                              "Set PIN",
                              set});
}

/// A switch under a rule, with a line that explains it.
void limit_switch(ui::Ui& ui, Rect& area, const std::string& label, std::string detail, bool on,
                  const std::function<void(bool)>& set) {
  ui.canvas().box(ui::cut_top(area, 1, 10), ui.colors().border.faded(0.7F));
  ui::toggle(ui, ui::cut_top(area, 28), label, on, set);
  ui::paragraph(ui, area, std::move(detail), ui::type::small, ui.colors().muted, 12);
}

}  // namespace

void open_parental_controls(App& app) {
  const auto open = [&app](std::optional<profiles::Approval> approval) {
    app.open<ParentalScreen>(*approval);
  };
  with_approval(app, "Parental controls need the guardian PIN.", [&app, open](auto approval) {
    approval ? open(approval) : ask_for_new_pin(app, {}, open);
  });
}

ParentalScreen::ParentalScreen(App& app, profiles::Approval approval)
    : app_(app), approval_(approval), guest_needs_pin_(app.store().guardian().guest_needs_pin()) {
  std::vector<profiles::ProfileInfo> everyone = app.store().list();
  everyone.push_back(*app.store().find(profiles::guest_name));
  for (const auto& who : everyone) wards_.push_back({who, app.store().guardian().limits(who.id)});
}

void ParentalScreen::draw(ui::Ui& ui) {
  auto [actions, body] = page(app_, ui, "Parental controls", 880);
  draw_actions(ui, actions);
  ui.scroll(list_scroll_, ui::cut_left(body, 248, 20), [&](Rect inside) {
    const ui::Grid rows{inside, 1, 56, ui::space::tiny};
    for (std::size_t at = 0; at < wards_.size(); ++at) draw_ward(ui, rows[at], at);
    return rows.height(wards_.size());
  });
  body.h = std::min(body.h, 600.0F);
  ui::card(ui, body);
  ui.scroll(limits_scroll_, body.inset(ui::space::large, ui::space::medium), [&](Rect area) {
    const float top = area.y;
    ui::text(ui, ui::cut_top(area, 28, ui::space::small), ward().info.name, ui::type::heading);
    if (ward().info.is_guest()) draw_guest_access(ui, area);
    draw_allowance(ui, area);
    draw_hours(ui, area);
    draw_games(ui, area);
    draw_way_round(ui, area);
    return area.y - top;
  });
}

void ParentalScreen::draw_actions(ui::Ui& ui, Rect row) {
  ui::button_right(ui, row, {"Remove PIN"}, [this] {
    const Question question{"Remove the PIN?", "Every profile's limits go with it.", "Remove",
                            ui::Look::danger};
    ask(app_, question, [this] {
      if (succeeded(app_.store().guardian().remove_pin(approval_))) app_.back();
    });
  });
  ui::button_right(ui, row, {"Change PIN"}, [this] {
    ask_for_new_pin(app_, approval_, [this](auto /*approval*/) {
      app_.toast({Tone::good, "The PIN is changed."});
    });
  });
}

void ParentalScreen::draw_ward(ui::Ui& ui, Rect box, std::size_t at) {
  constexpr float radius = 12;
  const ui::Colors& colors = ui.colors();
  const profiles::ProfileInfo& who = wards_[at].info;
  const ui::ControlState state = ui.add({.label = who.name,
                                         .box = box,
                                         .press = [this, at] { chosen_ = at; },
                                         .id = who.id,
                                         .preferred = at == chosen_,
                                         .radius = radius});
  const bool chosen = at == chosen_;
  if (chosen) ui.canvas().box(box, colors.accent, radius);
  ui::highlight(ui, box, state, radius);
  Rect inside = box.inset(10);
  const Rect face = ui::cut_left(inside, inside.h, 10);
  if (chosen) ui.canvas().ellipse(face.inset(-2), colors.on_accent);
  ui::avatar(ui, face, who.name);
  ui::text(ui, ui::cut_top(inside, 19), who.name, ui::type::strong,
           chosen ? colors.on_accent : colors.text);
  ui::text(ui, inside, summary_of(wards_[at]), ui::type::caption,
           chosen ? colors.on_accent : colors.muted);
}

std::string ParentalScreen::summary_of(const Ward& ward) const {
  if (ward.info.is_guest() && guest_needs_pin_) return "Needs the PIN";
  const auto& [allowance, hours, games, revision] = ward.limits;
  std::vector<std::string> parts;
  if (allowance) parts.push_back(profiles::duration_text(*allowance));
  if (hours.from != hours.until) {
    parts.push_back(profiles::time_of_day_text(hours.from) + "–" +
                    profiles::time_of_day_text(hours.until));
  }
  if (games && parts.size() < 2) parts.emplace_back("Some games");
  return parts.empty() ? "No limits" : join(parts, " · ");
}

void ParentalScreen::draw_guest_access(ui::Ui& ui, Rect& area) {
  using Access = profiles::Guardian::GuestAccess;
  const auto set = [this](bool on) {
    const Access access = on ? Access::needs_pin : Access::open;
    if (succeeded(app_.store().guardian().set_guest_access(access, approval_)))
      guest_needs_pin_ = on;
  };
  limit_switch(ui, area, "Guest needs the PIN",
               "Otherwise anyone can play as guest, within the limits below.", guest_needs_pin_,
               set);
}

/// A profile that is open to everyone and has no limits undoes those of the others.
void ParentalScreen::draw_way_round(ui::Ui& ui, Rect& area) const {
  const bool guarded = ward().info.is_guest() ? guest_needs_pin_ : ward().info.has_password;
  if (guarded || ward().limits.any()) return;
  Rect note = ui::cut_top(area, 36);
  ui.canvas().box(note, ui.colors().gold.faded(0.14F), ui::control_radius);
  ui::icon(ui, ui::cut_left(note, 38), "warning", ui.colors().gold, 18);
  ui::text(ui, note, "With no password and no limits, anyone can play here.", ui::type::small);
}

void ParentalScreen::draw_allowance(ui::Ui& ui, Rect& area) {
  using std::chrono::hours, std::chrono::minutes;
  const auto allowance = ward().limits.allowance;
  const auto set = [this](std::optional<minutes> time) {
    change_limits([&](Limits& limits) { limits.allowance = time; });
  };
  limit_switch(ui, area, "Daily allowance",
               "A warning comes five minutes before the game is saved and closed.",
               allowance.has_value(), [set](bool on) { on ? set(hours{1}) : set({}); });
  if (!allowance) return;
  ui::stepper(ui, ui::columns(ui::cut_top(area, 36, ui::space::medium), 2, 12)[0], "Allowance",
              profiles::duration_text(*allowance) + " a day", [set, now = *allowance](int step) {
                set(std::clamp<minutes>(now + minutes{15 * step}, minutes{0}, hours{12}));
              });
}

void ParentalScreen::draw_hours(ui::Ui& ui, Rect& area) {
  using profiles::Hours, std::chrono::minutes;
  const Hours now = ward().limits.hours;
  const auto set = [this](Hours hours) {
    change_limits([&](Limits& limits) { limits.hours = hours; });
  };
  limit_switch(ui, area, "Allowed hours", "Games open only between these times.",
               now.from != now.until, [set](bool on) {
                 set(on ? Hours{std::chrono::hours{8}, std::chrono::hours{20}} : Hours{});
               });
  if (now.from == now.until) return;
  const auto end_stepper = [&](Rect box, const std::string& label, minutes Hours::*end) {
    ui::stepper(ui, box, label, label + " " + profiles::time_of_day_text(now.*end),
                [set, now, end](int step) {
                  constexpr minutes day = std::chrono::days{1};
                  Hours moved = now;
                  moved.*end = (now.*end + minutes{30 * step} + day) % day;
                  if (moved.from != moved.until) set(moved);
                });
  };
  const ui::Grid ends = ui::columns(ui::cut_top(area, 36, ui::space::medium), 2, 12);
  end_stepper(ends[0], "From", &Hours::from);
  end_stepper(ends[1], "Until", &Hours::until);
}

void ParentalScreen::draw_games(ui::Ui& ui, Rect& area) {
  const Limits& limits = ward().limits;
  limit_switch(ui, area, "Only chosen games", "Games that are added later start off.",
               limits.games.has_value(), [this](bool on) {
                 change_limits([&](Limits& changed) {
                   changed.games.reset();
                   if (!on) return;
                   changed.games.emplace();
                   for (const plugin::Entry& game : app_.games())
                     changed.games->push_back(game.info.id);
                 });
               });
  if (!limits.games) return;
  const ui::Grid places{area, 2, 40, 12};
  for (std::size_t at = 0; at < app_.games().size(); ++at) {
    const Info& game = app_.games()[at].info;
    ui.canvas().box(places[at], ui.colors().well, ui::control_radius);
    ui::toggle(ui, places[at].inset(12, 5), game.name, limits.allow(game.id),
               [this, id = game.id](bool on) { allow_game(id, on); });
  }
  ui::cut_top(area, places.height(app_.games().size()));
}

void ParentalScreen::allow_game(const std::string& id, bool allowed) {
  change_limits([&](Limits& limits) {
    std::erase(*limits.games, id);
    if (allowed) limits.games->push_back(id);
  });
}

void ParentalScreen::change_limits(const std::function<void(Limits&)>& edit) {
  Limits limits = ward().limits;
  edit(limits);
  if (succeeded(app_.store().guardian().set_limits(ward().info.id, limits, approval_))) {
    wards_[chosen_].limits = std::move(limits);
  }
}

bool ParentalScreen::succeeded(const Result<profiles::Done>& change) {
  if (!change) app_.toast({Tone::warning, change.reason(), "limits"});
  return static_cast<bool>(change);
}

}  // namespace parlor::screens
