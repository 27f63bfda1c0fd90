#include "screens/household/parental_screen.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "screens/household/limits_form.hpp"
#include "screens/household/pin.hpp"
#include "screens/shell/crest.hpp"
#include "screens/shell/more_time.hpp"
#include "screens/shell/page.hpp"
#include "screens/shell/week_chart.hpp"
#include "screens/shell/wording.hpp"

namespace parlor::screens {

ParentalScreen::ParentalScreen(const Needs& needs, profiles::Approval approval)
    : needs_(needs),
      approval_(approval),
      guest_needs_pin_(needs.store.guardian().guest_needs_pin()) {
  std::vector<profiles::ProfileInfo> everyone = needs.store.list();
  everyone.push_back(*needs.store.find(profiles::guest_name));
  for (const auto& who : everyone) wards_.push_back({who, needs.store.guardian().limits(who.id)});
  choose(0);
}

void ParentalScreen::choose(std::size_t at) {
  chosen_ = at;
  const auto profile = needs_.store.inspect(ward().info.id);
  week_ = profile ? std::optional((*profile)->last_seen_week()) : std::nullopt;
}

void ParentalScreen::give_time() {
  const auto profile = needs_.store.inspect(ward().info.id);
  if (!profile) return needs_.toasts.add({Tone::warning, profile.reason(), "limits"});
  give_more_time(needs_.store, needs_.toasts, **profile, approval_);
  wards_[chosen_].limits = needs_.store.guardian().limits(ward().info.id);
}

void ParentalScreen::draw(ui::Ui& ui) {
  constexpr float list_width = 248;
  constexpr float ward_height = 56;
  constexpr float highest_card = 600;
  constexpr float name_height = 32;
  auto [actions, body] = page(needs_.navigator, ui, tr("Parental controls"), page_width::narrow);
  draw_actions(ui, actions);
  ui::scroll(ui, list_scroll_, ui::cut_left(body, list_width, ui::space::roomy), [&](Rect inside) {
    const ui::Grid rows{inside, 1, ward_height, ui::space::tiny};
    for (std::size_t at = 0; at < wards_.size(); ++at) draw_ward(ui, rows[at], at);
    return rows.height(wards_.size());
  });
  body.h = std::min(body.h, highest_card);
  ui::card(ui, body);
  ui::scroll(ui, limits_scroll_, body.inset(ui::space::large, ui::space::medium), [&](Rect area) {
    const float top = area.y;
    Rect title = ui::cut_top(area, name_height, ui::space::tiny);
    if (ward().limits.watch_the_clock()) {
      ui::button_right(ui, title, {"more-time", more_time_label(), "clock"},
                       [this] { give_time(); });
    }
    ui::text(ui, title, person_name(ward().info.name), ui::type::heading);
    if (week_) draw_week_in_brief(ui, area, *week_, needs_.games);
    if (ward().info.is_guest()) draw_guest_access(ui, area);
    draw_limits_form(ui, area, ward().limits, needs_.games,
                     [this](const profiles::Limits& limits) { set_limits(limits); });
    draw_way_round(ui, area);
    return area.y - top;
  });
}

void ParentalScreen::draw_actions(ui::Ui& ui, Rect row) {
  ui::button_right(ui, row, {"remove-pin", tr("Remove PIN")}, [this] {
    needs_.navigator.ask(Question{.title = tr("Remove the PIN?"),
                                  .text = tr("Every profile's limits go with it."),
                                  .answer = tr("Remove"),
                                  .agreed = [this] { remove_pin(); },
                                  .look = ui::Look::danger});
  });
  ui::button_right(ui, row, {"change-pin", tr("Change PIN")}, [this] {
    needs_.navigator.ask(new_pin_prompt(approval_, [this](MaybeApproval /*approval*/) {
      needs_.toasts.add({Tone::good, tr("The PIN is changed.")});
    }));
  });
}

void ParentalScreen::draw_ward(ui::Ui& ui, Rect box, std::size_t at) {
  constexpr float name_height = 19;
  const ui::Colors& colors = ui.colors();
  const auto& [who, limits] = wards_[at];
  const bool chosen = at == chosen_;
  const std::string summary =
      who.is_guest() && guest_needs_pin_ ? tr("Needs the PIN") : limits_summary(limits);
  const ui::Touch touch = ui.add({.element = {.id = "profile/" + who.id,
                                              .role = ui::Role::option,
                                              .label = person_name(who.name),
                                              .value = summary,
                                              .state = {.chosen = chosen}},
                                  .box = box,
                                  .press = [this, at] { choose(at); },
                                  .preferred = chosen,
                                  .radius = ui::tile_radius});
  if (chosen) ui.canvas().box(box, colors.accent, ui::tile_radius);
  ui::highlight(ui, box, touch, ui::tile_radius);
  Rect inside = box.inset(ui::space::snug);
  const Rect face = ui::cut_left(inside, inside.h, ui::space::snug);
  if (chosen) ui.canvas().ellipse(face.inset(-ui::stroke::bold), colors.on_accent);
  draw_crest(ui, face, who);
  ui::text(ui, ui::cut_top(inside, name_height), person_name(who.name), ui::type::strong,
           chosen ? colors.on_accent : colors.text);
  ui::text(ui, inside, summary, ui::type::caption, chosen ? colors.on_accent : colors.muted);
}

void ParentalScreen::draw_guest_access(ui::Ui& ui, Rect& area) {
  using Access = profiles::Guardian::GuestAccess;
  const auto set = [this](bool on) {
    const Access access = on ? Access::needs_pin : Access::open;
    if (succeeded(needs_.store.guardian().set_guest_access(access, approval_))) {
      guest_needs_pin_ = on;
    }
  };
  limit_switch(ui, area, {"guest-needs-pin", tr("Guest needs the PIN"), guest_needs_pin_},
               tr("Otherwise anyone can play as guest, within the limits below."), set);
}

/// A profile that is open to everyone and has no limits undoes those of the others.
void ParentalScreen::draw_way_round(ui::Ui& ui, Rect& area) const {
  const bool guarded = ward().info.is_guest() ? guest_needs_pin_ : ward().info.has_password;
  if (guarded || ward().limits.any()) return;
  Rect note = ui::cut_top(area, ui::bar_height);
  ui.canvas().box(note, ui.colors().gold.faded(0.14F), ui::control_radius);
  ui::icon(ui, ui::cut_left(note, ui::control_height), "warning", ui.colors().gold,
           ui::icon_size::normal);
  ui::text(ui, note, tr("With no password and no limits, anyone can play here."), ui::type::small);
}

void ParentalScreen::set_limits(const profiles::Limits& limits) {
  if (succeeded(needs_.store.guardian().set_limits(ward().info.id, limits, approval_))) {
    wards_[chosen_].limits = limits;
  }
}

void ParentalScreen::remove_pin() {
  if (succeeded(needs_.store.guardian().remove_pin(approval_))) needs_.navigator.back();
}

bool ParentalScreen::succeeded(const Result<profiles::Done>& change) {
  if (!change) needs_.toasts.add({Tone::warning, change.reason(), "limits"});
  return static_cast<bool>(change);
}

}  // namespace parlor::screens
