#include "screens/study/coach_card.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "screens/study/review_words.hpp"
#include "ui/fitting.hpp"
#include "ui/widgets.hpp"

namespace parlor::screens {
namespace {

/// The signs that the two moves have on the board.
enum class MoveSign : std::uint8_t { cross, ring };

void draw_signed(ui::Ui& ui, Rect& row, MoveSign sign, const std::string& words, float most_width) {
  constexpr float radius = 8;
  constexpr float arm = 3;
  const ui::Colors& colors = ui.colors();
  const Point center = ui::cut_left(row, 2 * radius, ui::space::tight).center();
  if (sign == MoveSign::ring) {
    ui.canvas().circle(center, radius - ui::stroke::medium,
                       outline(colors.accent, ui::stroke::heavy));
  } else {
    ui.canvas().circle(center, radius, colors.warning);
    for (const Point way : {Point{arm, arm}, Point{arm, -arm}}) {
      ui.canvas().line({center - way, center + way}, colors.surface, ui::stroke::bold);
    }
  }
  const float width = std::min({ui::text_width(ui, words, ui::type::strong), most_width, row.w});
  ui::text(ui, ui::cut_left(row, width, ui::space::gutter), words, ui::type::strong);
}

/// A long sentence shrinks until it fits.
void draw_card_sentence(ui::Ui& ui, Rect area, const std::string& sentence) {
  const TextStyle style = ui::fitting_paragraph(ui.typesetter(), sentence, ui::type::body, area);
  area.y += std::max(0.0F, area.h - ui.typesetter().height(sentence, style, area.w)) / 2;
  ui::paragraph(ui, area, sentence, style, ui.colors().text);
}

}  // namespace

void draw_coach_card(ui::Ui& ui, Rect area, play::Analysis& analysis) {
  constexpr float widest = 680;
  constexpr float button_width = 96;
  const ui::Colors& colors = ui.colors();
  const Rect card = ui::middle(area, std::min(area.w, widest), area.h);
  ui.canvas().box(card, colors.surface, ui::tile_radius);
  ui::border(ui, card, colors.border, ui::tile_radius);
  const Banner told = review_banner(analysis);
  ui.announce("coach", told.spoken.empty() ? told.text : told.spoken);
  Rect inside = card.inset(ui::space::gutter, ui::space::tight);
  Rect heading = ui::cut_top(inside, ui::line::heading);
  const Rect button = ui::middle(ui::cut_right(inside, button_width, ui::space::small),
                                 button_width, ui::toggle_height);
  if (const auto& demonstration = analysis.demonstration()) {
    const DemonstrationWords words = demonstration_words(analysis);
    const bool better = demonstration->step().part == play::Demonstration::Part::better;
    draw_signed(ui, heading, better ? MoveSign::ring : MoveSign::cross, words.part, heading.w);
    draw_card_sentence(ui, inside, words.step);
    return ui::button(ui, button, {"show-me", demonstration->playing() ? tr("Stop") : tr("Done")},
                      [&analysis] { analysis.go_to(analysis.heading()); });
  }
  const MistakeWords words = mistake_words(analysis);
  draw_signed(ui, heading, MoveSign::cross, words.played, heading.w * 0.55F);
  draw_signed(ui, heading, MoveSign::ring, words.better, heading.w);
  draw_card_sentence(ui, inside, words.why);
  ui::button(ui, button, {.id = "show-me", .label = tr("Show me"), .look = ui::Look::primary},
             [&analysis] { analysis.show_me(); });
}

}  // namespace parlor::screens
