#include "ui/widgets.hpp"

#include <algorithm>
#include <utility>

#include "base/message.hpp"

namespace parlor::ui {
namespace {

constexpr float icon_gap = 7;
constexpr float icon_room = icon_size::normal + icon_gap;
/// Between a control's edge and what is in it.
constexpr float rim = 3;

/// An icon and a label side by side, in the middle of `box`. A long label takes the icon's room.
void icon_and_label(Ui& ui, Rect box, const std::string& icon_name, const std::string& label,
                    Color color) {
  box = box.inset(rim, 0);
  const float width = icon_room + text_width(ui, label, type::label);
  if (icon_name.empty() || width > box.w) return text(ui, box, label, centered(type::label), color);
  Rect both = middle(box, width, box.h);
  icon(ui, cut_left(both, icon_size::normal, icon_gap), icon_name, color, icon_size::normal);
  text(ui, both, label, type::label, color);
}

float gap_beside(const Button& button) {
  return button.look == Look::icon ? space::hair : space::small;
}

/// Without room for its label, one that has an icon is that alone.
Button fitting_button(Ui& ui, Button button, float room) {
  if (!button.icon.empty() && button_width(ui, button) > room) button.look = Look::icon;
  return button;
}

void add_group(Ui& ui, Element element) {
  element.role = Role::group;
  ui.add({.element = std::move(element), .focusable = false});
}

float widest_segment(Ui& ui, const std::vector<Segment>& segments) {
  float widest = 0;
  for (const Segment& segment : segments) {
    const float width = ui.typesetter().width(segment.label, type::label);
    widest = std::max(widest, width + space::small + (segment.locked ? icon_room : 0));
  }
  return widest;
}

Grid segment_grid(Ui& ui, Rect area, const Segments& segments) {
  constexpr float height = 30;
  const int count = static_cast<int>(segments.options.size());
  const float widest = widest_segment(ui, segments.options);
  const int fitting = segments.one_row
                          ? count
                          : std::clamp(static_cast<int>((area.w - 2 * rim) / widest), 1, count);
  const int rows = (count + fitting - 1) / fitting;
  return {area.inset(rim), (count + rows - 1) / rows, height, space::hair};
}

}  // namespace

float button_width(Ui& ui, const Button& button) {
  constexpr float quiet_padding = 22;
  constexpr float usual_padding = 32;
  if (button.look == Look::icon) return control_height;
  return ui.typesetter().width(button.label, type::label) +
         (button.look == Look::quiet ? quiet_padding : usual_padding) +
         (button.icon.empty() ? 0 : icon_room);
}

void button(Ui& ui, Rect box, const Button& spec, Action press) {
  const Colors& colors = ui.colors();
  const Touch touch =
      ui.add({.element = {.id = spec.id, .label = spec.label, .state = {.enabled = spec.enabled}},
              .box = box,
              .press = spec.enabled ? std::move(press) : Action(spec.refuse),
              .preferred = spec.preferred,
              .cursor = spec.enabled ? media::Cursor::hand : media::Cursor::arrow});
  const float strength = spec.enabled ? 1 : 0.42F;
  Color ink = colors.text;
  if (spec.look == Look::primary || spec.look == Look::danger) {
    const Color fill = spec.look == Look::primary ? colors.accent : colors.warning;
    ui.canvas().box(box, fill.faded(strength), control_radius);
    ink = colors.on_accent;
  } else if (spec.look == Look::normal) {
    ui.canvas().box(box, colors.surface.faded(strength), control_radius);
    border(ui, box, colors.border.faded(0.3F + 0.7F * strength));
  }
  if (spec.enabled) highlight(ui, box, touch);
  if (ink == colors.text) ink = ink.faded(strength);
  if (spec.look != Look::icon) return icon_and_label(ui, box, spec.icon, spec.label, ink);
  icon(ui, box, spec.icon, ink);
  if (touch.hovered || touch.keyboard) ui.tooltip(box, spec.label);
}

void button_right(Ui& ui, Rect& row, const Button& wanted, Action press) {
  const Button spec = fitting_button(ui, wanted, row.w);
  button(ui, cut_right(row, button_width(ui, spec), gap_beside(spec)), spec, std::move(press));
}

void button_left(Ui& ui, Rect& row, const Button& wanted, Action press) {
  const Button spec = fitting_button(ui, wanted, row.w);
  button(ui, cut_left(row, button_width(ui, spec), gap_beside(spec)), spec, std::move(press));
}

float width_in_one_row(Ui& ui, const Segments& segments) {
  return (widest_segment(ui, segments.options) + space::hair) *
             static_cast<float>(segments.options.size()) +
         2 * rim;
}

void segmented(Ui& ui, Rect& area, const Segments& segments,
               const std::function<void(std::size_t)>& choose) {
  if (segments.options.empty()) return;
  constexpr float radius = control_radius - space::hair;
  const Colors& colors = ui.colors();
  const Grid grid = segment_grid(ui, area, segments);
  well(ui, cut_top(area, grid.height(segments.options.size()) + 2 * rim));
  add_group(ui, {.id = segments.id, .label = segments.label});
  for (std::size_t at = 0; at < segments.options.size(); ++at) {
    const auto& [id, label, locked, full_name] = segments.options[at];
    const bool chosen = at == segments.chosen;
    const Touch touch = ui.add({.element = {.id = segments.id + '/' + id,
                                            .role = Role::option,
                                            .label = full_name.empty() ? label : full_name,
                                            .state = {.chosen = chosen, .locked = locked},
                                            .parent = segments.id},
                                .box = grid[at],
                                .press = [choose, at] { choose(at); },
                                .radius = radius});
    if (chosen) ui.canvas().box(grid[at], colors.accent, radius);
    highlight(ui, grid[at], touch, radius);
    const Color ink = locked ? colors.muted : colors.text;
    icon_and_label(ui, grid[at], locked ? "lock" : "", label, chosen ? colors.on_accent : ink);
  }
}

void toggle(Ui& ui, Rect box, const Toggle& spec, const std::function<void(bool)>& set) {
  constexpr float width = 42;
  constexpr float height = 24;
  constexpr float knob_radius = height / 2 - rim;
  constexpr float travel = (width - height) / 2;
  constexpr float tick_size = 12;
  const Colors& colors = ui.colors();
  const bool on = spec.on;
  const Touch touch = ui.add({
      .element = {.id = spec.id, .role = Role::toggle, .label = spec.label, .state{.chosen = on}},
      .box = box,
      .press = [set, on] { set(!on); },
  });
  const Rect track = middle(cut_right(box, width, space::small), width, height);
  text(ui, box, spec.label, type::label);
  ui.canvas().box(track, on ? colors.accent : colors.muted.faded(0.4F), height / 2);
  highlight(ui, track, touch, height / 2);
  const Point knob = track.center() + Point{on ? travel : -travel, 0};
  ui.canvas().circle(knob, knob_radius, on ? colors.on_accent : white);
  if (on) icon(ui, Rect::around(knob, knob_radius), "check", colors.accent, tick_size);
}

void stepper(Ui& ui, Rect box, const Stepper& spec, const std::function<void(int step)>& change) {
  constexpr float arm = 5;
  constexpr float arm_width = 1.75F;
  const auto stroke_across = [&](Point at, Point half) {
    ui.canvas().line({at - half, at + half}, ui.colors().text, arm_width);
  };
  const auto end = [&](Rect place, const char* id, std::string label, int step) {
    const Touch touch =
        ui.add({.element = {.id = spec.id + id, .label = std::move(label), .parent = spec.id},
                .box = place,
                .press = [change, step] { change(step); }});
    highlight(ui, place, touch);
    if (touch.focused) ui.announce(spec.id, spec.value);
    stroke_across(place.center(), {arm, 0});
    if (step > 0) stroke_across(place.center(), {0, arm});
  };
  well(ui, box);
  add_group(ui, {.id = spec.id, .label = spec.label, .value = spec.value});
  end(cut_left(box, box.h), "/less", tr("Less {setting}", arg<"setting">(spec.label)), -1);
  end(cut_right(box, box.h), "/more", tr("More {setting}", arg<"setting">(spec.label)), 1);
  text(ui, box, spec.value, centered(type::label));
}

void picker(Ui& ui, Rect box, const Picker& spec, Action open) {
  const Colors& colors = ui.colors();
  const Touch touch = ui.add({.element = {.id = spec.id, .label = spec.label, .value = spec.value},
                              .box = box,
                              .press = std::move(open)});
  ui.canvas().box(box, colors.surface, control_radius);
  border(ui, box, colors.border);
  highlight(ui, box, touch);
  box = box.inset(space::snug, 0);
  if (!spec.icon.empty())
    icon(ui, cut_left(box, icon_size::normal, icon_gap), spec.icon, colors.text, icon_size::normal);
  icon(ui, cut_right(box, icon_size::tiny, space::hair), "chevron-down", colors.muted,
       icon_size::small);
  text(ui, box, spec.value, type::label);
}

Rect dialog(Ui& ui, const DialogFrame& frame, const Action& dismiss) {
  ui.begin_modal(frame.id, dismiss);
  ui.canvas().box(ui.bounds(), black.faded(ui.colors().theme == Theme::light ? 0.35F : 0.6F));
  const Rect box = middle(ui.bounds().inset(space::medium), frame.width + 2 * space::large,
                          frame.height + line::title + space::small + 2 * space::large);
  ui.add({.element = {"backdrop", Role::scenery},
          .box = ui.bounds(),
          .press = dismiss,
          .focusable = false,
          .cursor = media::Cursor::arrow});
  ui.add({.element = {frame.id, Role::dialog, frame.title},
          .box = box,
          .focusable = false,
          .cursor = media::Cursor::arrow});
  card(ui, box);
  Rect inside = box.inset(space::large);
  text(ui, cut_top(inside, line::title, space::small), frame.title, type::title);
  return inside;
}

}  // namespace parlor::ui
