#include "ui/surfaces.hpp"

#include <algorithm>
#include <utility>

#include "base/message.hpp"
#include "ui/fitting.hpp"

namespace parlor::ui {
namespace {

bool outlined(const Ui& ui) { return ui.colors().theme == Theme::high_contrast; }

}  // namespace

void text(Ui& ui, Rect box, std::string content, TextStyle style, std::optional<Color> color) {
  if (content.empty() || box.empty()) return;
  ui.note_words(content, box);
  if (!style.wrap) {
    style = fitting_line(ui.typesetter(), content, style, box).value_or(style);
    if (style.wrap) box = middle(box, box.w, ui.typesetter().height(content, style, box.w));
  }
  ui.canvas().text(box, std::move(content), color.value_or(ui.colors().text), style);
}

void fitted_paragraph(Ui& ui, Rect box, std::string content, TextStyle style, Color color) {
  style = fitting_paragraph(ui.typesetter(), content, style, box);
  paragraph(ui, box, std::move(content), style, color);
}

float text_width(Ui& ui, const std::string& content, TextStyle style) {
  return ui.typesetter().width(content, style) + text_slack;
}

void paragraph(Ui& ui, Rect& area, std::string content, TextStyle style, Color color, float gap) {
  style.wrap = true;
  const float height = ui.typesetter().height(content, style, area.w);
  text(ui, cut_top(area, height, gap), std::move(content), style, color);
}

void caption(Ui& ui, Rect& area, std::string content) {
  text(ui, cut_top(area, line::caption, space::tiny), std::move(content), type::caption,
       ui.colors().muted);
}

void icon(Ui& ui, Rect box, std::string name, Color color, float size) {
  ui.canvas().image(Rect::around(box.center(), size / 2), std::move(name), color);
}

void border(Ui& ui, Rect box, Color color, float radius) {
  ui.canvas().box(box.inset(stroke::thin / 2), outline(color, stroke::thin), radius);
}

void rule(Ui& ui, Rect box, Color color) { ui.canvas().box(cut_top(box, stroke::thin), color); }

void well(Ui& ui, Rect box) {
  ui.canvas().box(box, ui.colors().well, control_radius);
  if (outlined(ui)) ui.canvas().box(box, outline(ui.colors().border, stroke::thin), control_radius);
}

void card(Ui& ui, Rect box, const Touch& touch) {
  constexpr float shadow_blur = 5;
  const Colors& colors = ui.colors();
  const float lift = touch.hovered && !touch.pressed ? 2 : 1;
  ui.canvas().box(box.inset(space::hair).moved({0, space::hair * lift}),
                  soft(colors.shadow, shadow_blur * lift), card_radius);
  ui.canvas().box(box, colors.surface, card_radius);
  border(ui, box, touch.hovered ? colors.accent : colors.border.faded(outlined(ui) ? 1 : 0.6F),
         card_radius);
}

void progress_bar(Ui& ui, Rect box, float share, std::optional<Color> color) {
  ui.canvas().box(box, ui.colors().muted.faded(0.25F), box.h / 2);
  box.w *= std::clamp(share, 0.0F, 1.0F);
  if (share > 0) ui.canvas().box(box, color.value_or(ui.colors().accent), box.h / 2);
}

void empty_state(Ui& ui, Rect area, std::string icon_name, std::string title, std::string detail) {
  constexpr float width = 400;
  constexpr float height = 190;
  constexpr float badge_size = 64;
  constexpr float picture_size = 30;
  ui.announce("empty", tr("{title}. {detail}", arg<"title">(title), arg<"detail">(detail)));
  Rect column = middle(area, width, height);
  const Rect badge = cut_top(column, badge_size, space::medium);
  ui.canvas().circle(badge.center(), badge_size / 2, ui.colors().accent.faded(0.14F));
  icon(ui, badge, std::move(icon_name), ui.colors().accent, picture_size);
  text(ui, cut_top(column, line::section, space::tiny), std::move(title), centered(type::heading));
  paragraph(ui, column, std::move(detail), centered(type::body), ui.colors().muted);
}

void aside(Ui& ui, Rect& area, const std::string& words, std::string icon_name, Color tint) {
  constexpr float tint_share = 0.1F;
  Rect inside = area.inset(space::gutter);
  Rect sign = cut_left(inside, icon_size::normal, space::small);
  sign.h = line::caption;
  const float height = ui.typesetter().height(words, type::label, inside.w) + 2 * space::gutter;
  ui.canvas().box(cut_top(area, height), blend(ui.colors().surface, tint, tint_share),
                  control_radius);
  icon(ui, sign, std::move(icon_name), tint, icon_size::normal);
  paragraph(ui, inside, words, type::label, ui.colors().text);
  ui.announce("aside", words);
}

void highlight(Ui& ui, Rect box, const Touch& touch, float radius) {
  if (!touch.hovered) return;
  const float strength = (touch.pressed ? 0.14F : 0.07F) * (outlined(ui) ? 3 : 1);
  ui.canvas().box(box, ui.colors().text.faded(strength), radius);
}

}  // namespace parlor::ui
