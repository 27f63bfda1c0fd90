#include "screens/shell/toasts.hpp"

#include <algorithm>
#include <utility>

#include "base/message.hpp"
#include "base/sooner.hpp"
#include "ui/widgets.hpp"

namespace parlor::screens {
namespace {

constexpr float toast_icon_width = 42;
constexpr float toast_text_left = ui::space::tiny + toast_icon_width;
constexpr float toast_padding = 13;
constexpr float dismiss_size = 32;

float text_width_of(const Toast& toast, float width) {
  const bool stays = toast.tone == Tone::warning;
  return width - toast_text_left - (stays ? dismiss_size + ui::space::snug : ui::space::gutter);
}

float height_of(ui::Ui& ui, const Toast& toast, float width) {
  return ui.typesetter().height(toast.text, ui::type::small, text_width_of(toast, width)) +
         2 * toast_padding;
}

}  // namespace

void Toasts::add(Toast toast) {
  std::erase_if(toasts_, [&](const Toast& earlier) {
    return earlier.text == toast.text || (!toast.topic.empty() && earlier.topic == toast.topic);
  });
  // Warnings go ahead of whatever else is waiting for room.
  const auto place = toast.tone == Tone::warning ? toasts_.begin() : toasts_.end();
  toasts_.insert(place, {std::move(toast)});
}

void Toasts::forget_shown() {
  std::erase_if(toasts_, [](const Waiting& toast) { return toast.shown_at.has_value(); });
}

void Toasts::draw(ui::Ui& ui, const Screen& screen) {
  constexpr std::size_t most_in_view = 3;
  constexpr std::chrono::seconds stay{5};
  constexpr float width = 280;
  constexpr float game_buttons_height = 126;
  const auto now = std::chrono::steady_clock::now();
  const bool moved_on = std::exchange(screen_, &screen) != &screen;
  std::erase_if(toasts_, [&](const Waiting& toast) {
    return toast.leaves && (moved_on || *toast.leaves <= now);
  });
  // They stack up from above a game's buttons, in its side panel, so that the board stays clear.
  // Over a dialog they hang from the top, away from its buttons.
  Rect area = ui.bounds().inset(ui::space::medium);
  ui::cut_bottom(area, game_buttons_height);
  Rect column = ui::cut_right(area, width);
  for (std::size_t at = 0; at < std::min(toasts_.size(), most_in_view); ++at) {
    Waiting& toast = toasts_[at];
    // One that would cover the title row, and its way out, waits for room.
    if (at > 0 && height_of(ui, toast, width) > column.h - ui::control_height) break;
    if (!toast.shown_at) {
      toast.shown_at = ui.clock().now;
      if (toast.tone != Tone::warning) toast.leaves = now + stay;
    }
    draw_one(ui, column, toast);
  }
}

void Toasts::draw_one(ui::Ui& ui, Rect& column, const Waiting& toast) {
  constexpr float entrance = 0.25F;
  const ui::Colors& colors = ui.colors();
  const float slide = 1 - ease::out(ui.animate(*toast.shown_at, entrance));
  const auto cut = ui.controls().in_modal() ? ui::cut_top : ui::cut_bottom;
  const Rect box = cut(column, height_of(ui, toast, column.w), ui::space::small)
                       .moved({ui::space::huge * slide, 0});
  const Color color = tone_color(colors, toast.tone);
  ui.canvas().box(box.moved({0, ui::space::tiny}), soft(black.faded(0.22F), ui::space::snug),
                  ui::tile_radius);
  ui.canvas().box(box, blend(colors.surface, color, 0.08F), ui::tile_radius);
  ui::border(ui, box, color.faded(0.7F), ui::tile_radius);
  ui::icon(ui, {box.x + ui::space::tiny, box.y, toast_icon_width, box.h}, tone_icon(toast.tone),
           color);
  Rect words{box.x + toast_text_left, box.y + toast_padding, text_width_of(toast, box.w), box.h};
  ui::paragraph(ui, words, toast.text, ui::type::small, colors.text);
  ui.announce(toast.text, toast.text);
  if (toast.tone != Tone::warning) return;
  Rect end = box.inset(ui::space::tight, 0);
  ui::button(ui, ui::middle(ui::cut_right(end, dismiss_size), dismiss_size, dismiss_size),
             {"dismiss", tr("Dismiss"), "close", ui::Look::icon}, [this, text = toast.text] {
               std::erase_if(toasts_, [&](const Toast& other) { return other.text == text; });
             });
}

void Toasts::describe(Description& description) const {
  for (const Waiting& toast : toasts_) {
    if (!toast.shown_at) continue;
    description.notice += description.notice.empty() ? toast.text : " " + toast.text;
  }
}

std::optional<std::chrono::steady_clock::time_point> Toasts::due() const {
  std::optional<std::chrono::steady_clock::time_point> first;
  for (const Waiting& toast : toasts_) first = base::sooner(first, toast.leaves);
  return first;
}

}  // namespace parlor::screens
