#include "screens/shell/toasts.hpp"

#include <algorithm>
#include <utility>

#include "ui/widgets.hpp"

namespace parlor::screens {

Color tone_color(const ui::Colors& colors, Tone tone) {
  switch (tone) {
    case Tone::good: return colors.success;
    case Tone::prize: return colors.gold;
    case Tone::warning: return colors.warning;
    default: return colors.accent;
  }
}

const char* tone_icon(Tone tone) {
  switch (tone) {
    case Tone::good: return "check";
    case Tone::prize: return "trophy";
    case Tone::warning: return "warning";
    default: return "hint";
  }
}

void Toasts::add(Toast toast) {
  std::erase_if(toasts_, [&](const Toast& earlier) {
    return earlier.text == toast.text || (!toast.topic.empty() && earlier.topic == toast.topic);
  });
  // Warnings go ahead of whatever else is waiting for room.
  const auto place = toast.tone == Tone::warning ? toasts_.begin() : toasts_.end();
  toasts_.insert(place, {std::move(toast)});
}

void Toasts::draw(ui::Ui& ui, const Screen& screen) {
  constexpr std::size_t most_in_view = 3;
  const auto now = std::chrono::steady_clock::now();
  const bool moved_on = std::exchange(screen_, &screen) != &screen;
  std::erase_if(toasts_, [&](const Waiting& toast) {
    return toast.leaves && (moved_on || *toast.leaves <= now);
  });
  // They stack up from above a game's buttons, in its side panel, so that the board stays clear.
  // Over a dialog they hang from the top, away from its buttons.
  Rect area = ui.bounds().inset(ui::space::medium);
  ui::cut_bottom(area, 104);
  Rect column = ui::cut_right(area, 280);
  for (std::size_t at = 0; at < std::min(toasts_.size(), most_in_view); ++at) {
    Waiting& toast = toasts_[at];
    if (!toast.shown_at) {
      toast.shown_at = ui.clock().now;
      if (toast.tone != Tone::warning) toast.leaves = now + std::chrono::seconds(5);
    }
    draw_one(ui, column, toast);
  }
}

void Toasts::draw_one(ui::Ui& ui, Rect& column, Waiting& toast) {
  const ui::Colors& colors = ui.colors();
  const bool stays = toast.tone == Tone::warning;
  const float text_width = column.w - (stays ? 88.0F : 58.0F);
  const float height = ui.typesetter().height(toast.text, ui::type::small, text_width);
  const float slide = 1 - ease::out(ui.animate(*toast.shown_at, 0.25F));
  const Rect box =
      (ui.in_modal() ? ui::cut_top : ui::cut_bottom)(column, height + 26, ui::space::small)
          .moved({40 * slide, 0});
  const Color color = tone_color(colors, toast.tone);
  ui.canvas().box(box.moved({0, 4}), soft(black.faded(0.22F), 10), 12);
  ui.canvas().box(box, blend(colors.surface, color, 0.08F), 12);
  ui.canvas().box(box.inset(0.5F), outline(color.faded(0.7F), 1), 12);
  ui::icon(ui, {box.x + 4, box.y, 42, box.h}, tone_icon(toast.tone), color);
  Rect words{box.x + 46, box.y + 13, text_width, height};
  ui::paragraph(ui, words, toast.text, ui::type::small, colors.text);
  if (!stays) return;
  ui::button(ui, ui::middle({box.right() - 40, box.y, 36, box.h}, 32, 32),
             {"Dismiss", "close", ui::Look::icon}, [this, text = toast.text] {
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
  for (const Waiting& toast : toasts_) {
    if (toast.leaves && (!first || *toast.leaves < *first)) first = toast.leaves;
  }
  return first;
}

}  // namespace parlor::screens
