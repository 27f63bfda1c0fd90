// Prizes: those earned, and the progress towards the rest.
#include "screens/profile/prizes_screen.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "screens/shell/appearance.hpp"
#include "screens/shell/page.hpp"
#include "screens/shell/wording.hpp"

namespace parlor::screens {
namespace {

/// An earned medal differs by its ribbon and rim as well as by colour.
void draw_medal(ui::Ui& ui, Point centre, const profiles::PrizeStanding& prize) {
  // In the order of PrizeFamily.
  constexpr std::array icons = {"play", "trophy", "star", "flame", "practice", "plugin"};
  constexpr Color gold = rgb(0xf2b93b);
  const char* icon = icons.at(static_cast<std::size_t>(prize.family));
  const ui::Colors& colors = ui.colors();
  Canvas& canvas = ui.canvas();
  if (!prize.earned) {
    canvas.circle(centre, 24, colors.well);
    canvas.circle(centre, 24, outline(colors.border, 1));
    return ui::icon(ui, Rect::around(centre, 24), icon, colors.muted, 22);
  }
  centre.y -= 5;
  for (const float side : {-1.0F, 1.0F}) {
    const auto at = [&](float x, float y) { return centre + Point{side * x, y}; };
    canvas.polygon({at(0, 14), at(13, 10), at(21, 31), at(13, 29), at(8, 36)}, colors.accent);
  }
  canvas.circle(centre, 24, gradient(lighter(gold, 0.35F), darker(gold, 0.1F)));
  canvas.circle(centre, 20, outline(darker(gold, 0.3F).faded(0.45F), 1));
  ui::icon(ui, Rect::around(centre, 24), icon, darker(gold, 0.65F), 22);
}

}  // namespace

std::vector<profiles::PrizeStanding> PrizesScreen::all_prizes() const {
  std::vector<profiles::GamePrize> declared;
  for (const plugin::Entry& game : app_.games()) {
    for (const Prize& prize : game.info.prizes) {
      declared.push_back({game.info.id, prize.id, prize.name, prize.description});
    }
  }
  return app_.profile().prizes(declared);
}

void PrizesScreen::draw(ui::Ui& ui) {
  std::vector<profiles::PrizeStanding> prizes = all_prizes();
  const auto to_earn =
      std::ranges::stable_partition(prizes, [](auto& it) { return it.earned.has_value(); });
  const std::size_t earned = prizes.size() - to_earn.size();

  auto [actions, body] = page(app_, ui, "Prizes", 1080);
  ui::progress_bar(ui, ui::middle(ui::cut_right(actions, 140, 12), 140, 8),
                   static_cast<float>(earned) / static_cast<float>(prizes.size()),
                   ui.colors().gold);
  ui::text(ui, actions, fmt::format("{} of {} earned", earned, prizes.size()),
           ui::flush_right(ui::type::label), ui.colors().muted);
  ui.scroll(scroll_, body, [&](Rect inside) {
    const ui::Grid cards{inside, inside.w > 1000 ? 3 : 2, 106, 12};
    for (std::size_t at = 0; at < prizes.size(); ++at) {
      if (ui.visible(cards[at])) draw_prize(ui, cards[at], prizes[at]);
    }
    return cards.height(prizes.size()) + ui::space::small;
  });
}

void PrizesScreen::draw_prize(ui::Ui& ui, Rect box, const profiles::PrizeStanding& prize) const {
  const ui::Colors& colors = ui.colors();
  ui::card(ui, box);
  Rect inside = box.inset(ui::space::medium, 14);
  draw_medal(ui, ui::cut_left(inside, 48, 14).center(), prize);

  const std::string note = tag_of(prize);
  Rect title = ui::cut_top(inside, 22, 1);
  if (!note.empty()) {
    const float width = std::min(ui.typesetter().width(note, ui::type::caption) + 18, title.w / 2);
    const Rect chip = ui::cut_right(title, width, ui::space::tiny);
    ui.canvas().box(chip, colors.accent.faded(0.13F), chip.h / 2);
    ui::text(ui, chip, note, ui::centered(ui::type::caption), colors.accent);
  }
  ui::text(ui, title, prize.name, {15, Weight::bold, Align::left});
  Rect row = ui::cut_bottom(inside, 15);
  if (prize.earned) {
    ui::text(ui, row, "Earned " + date_text(*prize.earned), ui::type::caption, colors.gold);
  } else {
    ui::text(ui, ui::cut_right(row, 56), fmt::format("{} / {}", prize.progress, prize.goal),
             ui::flush_right(ui::type::caption), colors.muted);
    ui::progress_bar(ui, ui::middle(row, row.w, 6),
                     static_cast<float>(prize.progress) / static_cast<float>(prize.goal));
  }
  ui::paragraph(ui, inside, prize.description, ui::type::small, colors.muted);
}

/// The style that it unlocks, or the game that it belongs to.
std::string PrizesScreen::tag_of(const profiles::PrizeStanding& prize) const {
  if (const auto style = prize.unlocks) {
    return style->kind == profiles::Style::Kind::board
               ? fmt::format("{} board", board_styles.at(style->number).name)
               : fmt::format("{} pieces", piece_styles.at(style->number));
  }
  if (prize.family != profiles::PrizeFamily::game) return {};
  return game_name(app_, prize.id.substr(0, prize.id.find('/')));
}

}  // namespace parlor::screens
