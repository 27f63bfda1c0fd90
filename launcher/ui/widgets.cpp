#include "ui/widgets.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace parlor::ui {

namespace {

constexpr float icon_size = 18;
constexpr float icon_gap = 7;

bool outlined(const Ui& ui) { return ui.colors().theme == Theme::high_contrast; }

/// An icon and a label side by side, in the middle of `box`.
void icon_and_label(Ui& ui, Rect box, const std::string& icon_name, const std::string& label,
                    Color color) {
  if (icon_name.empty()) return text(ui, box.inset(3, 0), label, centered(type::label), color);
  const float width = icon_size + icon_gap + ui.typesetter().width(label, type::label) + 2;
  Rect both = middle(box.inset(3, 0), width, box.h);
  icon(ui, cut_left(both, icon_size, icon_gap), icon_name, color, icon_size);
  text(ui, both, label, type::label, color);
}

}  // namespace

void text(Ui& ui, Rect box, std::string content, TextStyle style, std::optional<Color> color) {
  if (content.empty() || box.empty()) return;
  ui.canvas().text(box, std::move(content), color.value_or(ui.colors().text), style);
}

void paragraph(Ui& ui, Rect& area, std::string content, TextStyle style, Color color, float gap) {
  style.wrap = true;
  const float height = ui.typesetter().height(content, style, area.w);
  text(ui, cut_top(area, height, gap), std::move(content), style, color);
}

void caption(Ui& ui, Rect& area, std::string content) {
  text(ui, cut_top(area, 18, space::tiny), std::move(content), type::caption, ui.colors().muted);
}

void icon(Ui& ui, Rect box, std::string name, Color color, float size) {
  ui.canvas().image(Rect::around(box.center(), size / 2), std::move(name), color);
}

void card(Ui& ui, Rect box, const ControlState& state) {
  const Colors& colors = ui.colors();
  const float lift = state.hovered && !state.pressed ? 2 : 1;
  ui.canvas().box(box.inset(2).moved({0, 2 * lift}), soft(colors.shadow, 5 * lift), card_radius);
  ui.canvas().box(box, colors.surface, card_radius);
  const Color edge = state.hovered ? colors.accent : colors.border.faded(outlined(ui) ? 1 : 0.6F);
  ui.canvas().box(box.inset(0.5F), outline(edge, 1), card_radius);
}

void avatar(Ui& ui, Rect box, const std::string& name) {
  constexpr std::array hues = {rgb(0x5b5fe0), rgb(0xc2527b), rgb(0x1f8a70),
                               rgb(0xbf6420), rgb(0x2b7bc0), rgb(0x8a55c4)};
  std::size_t sum = 0;
  for (const unsigned char byte : name) sum += byte;
  const Color hue = hues[sum % hues.size()];
  ui.canvas().ellipse(box, gradient(lighter(hue, 0.12F), hue));
  const TextStyle style{box.h * 0.44F, Weight::bold};
  const auto carets = ui.typesetter().carets(name, style);
  if (carets.size() > 1) text(ui, box, name.substr(0, carets[1].offset), style, white);
}

void progress_bar(Ui& ui, Rect box, float share, std::optional<Color> color) {
  ui.canvas().box(box, ui.colors().muted.faded(0.25F), box.h / 2);
  box.w *= std::clamp(share, 0.0F, 1.0F);
  if (share > 0) ui.canvas().box(box, color.value_or(ui.colors().accent), box.h / 2);
}

void empty_state(Ui& ui, Rect area, std::string icon_name, std::string title, std::string detail) {
  Rect column = middle(area, 400, 190);
  const Rect badge = cut_top(column, 64, space::medium);
  ui.canvas().circle(badge.center(), 32, ui.colors().accent.faded(0.14F));
  icon(ui, badge, std::move(icon_name), ui.colors().accent, 30);
  text(ui, cut_top(column, 26, space::tiny), std::move(title), centered(type::heading));
  paragraph(ui, column, std::move(detail), centered(type::body), ui.colors().muted);
}

void highlight(Ui& ui, Rect box, const ControlState& state, float radius) {
  if (!state.hovered) return;
  const float strength = (state.pressed ? 0.14F : 0.07F) * (outlined(ui) ? 3 : 1);
  ui.canvas().box(box, ui.colors().text.faded(strength), radius);
}

float button_width(Ui& ui, const Button& button) {
  if (button.look == Look::icon) return control_height;
  const float padding = button.look == Look::quiet ? 22 : 32;
  return ui.typesetter().width(button.label, type::label) + padding +
         (button.icon.empty() ? 0 : icon_size + icon_gap);
}

void button(Ui& ui, Rect box, const Button& spec, Action press) {
  const Colors& colors = ui.colors();
  const ControlState state =
      ui.add({.label = spec.label,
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
    ui.canvas().box(box.inset(0.5F), outline(colors.border.faded(0.3F + 0.7F * strength), 1),
                    control_radius);
  }
  if (spec.enabled) highlight(ui, box, state);
  if (ink == colors.text) ink = ink.faded(strength);
  if (spec.look != Look::icon) return icon_and_label(ui, box, spec.icon, spec.label, ink);
  icon(ui, box, spec.icon, ink);
  if (state.hovered || state.keyboard) ui.tooltip(box, spec.label);
}

void button_right(Ui& ui, Rect& row, const Button& spec, Action press) {
  const float gap = spec.look == Look::icon ? 2 : space::small;
  button(ui, cut_right(row, button_width(ui, spec), gap), spec, std::move(press));
}

void button_left(Ui& ui, Rect& row, const Button& spec, Action press) {
  const float gap = spec.look == Look::icon ? 2 : space::small;
  button(ui, cut_left(row, button_width(ui, spec), gap), spec, std::move(press));
}

void segmented(Ui& ui, Rect& area, const std::vector<Segment>& segments, std::size_t chosen,
               const std::function<void(std::size_t)>& choose) {
  if (segments.empty()) return;
  constexpr float rim = 3;
  float widest = 0;
  for (const Segment& segment : segments) {
    const float width = ui.typesetter().width(segment.label, type::label);
    widest = std::max(widest, width + 12 + (segment.locked ? icon_size + icon_gap : 0));
  }
  const int count = static_cast<int>(segments.size());
  const int fitting = std::clamp(static_cast<int>((area.w - 2 * rim) / widest), 1, count);
  const int rows = (count + fitting - 1) / fitting;
  const Grid grid{area.inset(rim), (count + rows - 1) / rows, 30, 2};
  const Rect box = cut_top(area, grid.height(segments.size()) + 2 * rim);

  const Colors& colors = ui.colors();
  ui.canvas().box(box, colors.well, control_radius);
  if (outlined(ui)) ui.canvas().box(box, outline(colors.border, 1), control_radius);
  for (std::size_t at = 0; at < segments.size(); ++at) {
    const auto& [label, locked, name] = segments[at];
    constexpr float radius = control_radius - 2;
    const ControlState state = ui.add({.label = name.empty() ? label : name,
                                       .box = grid[at],
                                       .press = [choose, at] { choose(at); },
                                       .radius = radius});
    if (at == chosen) ui.canvas().box(grid[at], colors.accent, radius);
    highlight(ui, grid[at], state, radius);
    const Color ink = locked ? colors.muted : colors.text;
    icon_and_label(ui, grid[at], locked ? "lock" : "", label,
                   at == chosen ? colors.on_accent : ink);
  }
}

void toggle(Ui& ui, Rect box, const std::string& label, bool on,
            const std::function<void(bool)>& set) {
  const Colors& colors = ui.colors();
  const ControlState state = ui.add({.label = label, .box = box, .press = [set, on] { set(!on); }});
  const Rect track = middle(cut_right(box, 42, space::small), 42, 24);
  text(ui, box, label, type::label);
  ui.canvas().box(track, on ? colors.accent : colors.muted.faded(0.4F), 12);
  highlight(ui, track, state, 12);
  const Point knob = track.center() + Point{on ? 9.0F : -9.0F, 0};
  ui.canvas().circle(knob, 9, on ? colors.on_accent : white);
  if (on) icon(ui, Rect::around(knob, 9), "check", colors.accent, 12);
}

void stepper(Ui& ui, Rect box, const std::string& label, std::string value,
             const std::function<void(int step)>& change) {
  const Colors& colors = ui.colors();
  ui.canvas().box(box, colors.well, control_radius);
  if (outlined(ui)) ui.canvas().box(box, outline(colors.border, 1), control_radius);
  for (const int step : {-1, 1}) {
    const Rect end = step < 0 ? cut_left(box, box.h) : cut_right(box, box.h);
    highlight(ui, end,
              ui.add({.label = (step < 0 ? "Less " : "More ") + label,
                      .box = end,
                      .press = [change, step] { change(step); }}));
    const Point at = end.center();
    ui.canvas().line({at - Point{5, 0}, at + Point{5, 0}}, colors.text, 1.75F);
    if (step > 0) ui.canvas().line({at - Point{0, 5}, at + Point{0, 5}}, colors.text, 1.75F);
  }
  text(ui, box, std::move(value), centered(type::label));
}

Rect dialog(Ui& ui, const std::string& title, float width, float height, const Action& dismiss) {
  constexpr float title_height = 30;
  ui.begin_modal(title, dismiss);
  ui.canvas().box(ui.bounds(), black.faded(ui.colors().theme == Theme::light ? 0.35F : 0.6F));
  const Rect box = middle(ui.bounds().inset(space::medium), width + 2 * space::large,
                          height + title_height + space::small + 2 * space::large);
  ui.add(
      {.box = ui.bounds(), .press = dismiss, .focusable = false, .cursor = media::Cursor::arrow});
  ui.add({.box = box, .focusable = false, .cursor = media::Cursor::arrow});
  card(ui, box);
  Rect inside = box.inset(space::large);
  text(ui, cut_top(inside, title_height, space::small), title, type::title);
  return inside;
}

}  // namespace parlor::ui
