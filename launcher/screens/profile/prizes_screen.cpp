#include "screens/profile/prizes_screen.hpp"

#include <algorithm>
#include <array>

#include "base/message.hpp"
#include "screens/shell/appearance.hpp"
#include "screens/shell/page.hpp"
#include "screens/shell/wording.hpp"

namespace parlor::screens {
namespace {

constexpr float medal_radius = 24;

/// An earned medal differs by its ribbon and rim as well as by colour.
void draw_medal(ui::Ui& ui, Point centre, const profiles::PrizeStanding& prize) {
  // In the order of PrizeFamily.
  constexpr std::array icons = {"play", "trophy", "star", "flame", "practice", "plugin"};
  constexpr float emblem_size = 22;
  constexpr float rim_radius = 20;
  constexpr float room_for_ribbons = 5;
  constexpr std::array<Point, 5> right_ribbon = {{{0, 14}, {13, 10}, {21, 31}, {13, 29}, {8, 36}}};
  constexpr Color gold = rgb(0xf2b93b);
  const char* icon = icons.at(static_cast<std::size_t>(prize.family));
  const ui::Colors& colors = ui.colors();
  Canvas& canvas = ui.canvas();
  if (!prize.earned) {
    canvas.circle(centre, medal_radius, colors.well);
    canvas.circle(centre, medal_radius, outline(colors.border, ui::stroke::thin));
    return ui::icon(ui, Rect::around(centre, medal_radius), icon, colors.muted, emblem_size);
  }
  centre.y -= room_for_ribbons;
  for (const float side : {-1.0F, 1.0F}) {
    std::vector<Point> ribbon;
    ribbon.reserve(right_ribbon.size());
    for (const auto [x, y] : right_ribbon) ribbon.push_back(centre + Point{side * x, y});
    canvas.polygon(ribbon, colors.accent);
  }
  canvas.circle(centre, medal_radius, gradient(lighter(gold, 0.35F), darker(gold, 0.1F)));
  canvas.circle(centre, rim_radius, outline(darker(gold, 0.3F).faded(0.45F), ui::stroke::thin));
  ui::icon(ui, Rect::around(centre, medal_radius), icon, darker(gold, 0.65F), emblem_size);
}

void draw_prize_tag(ui::Ui& ui, Rect& row, const std::string& tag) {
  constexpr float padding = 18;
  const float width = std::min(ui.typesetter().width(tag, ui::type::caption) + padding, row.w / 2);
  const Rect chip = ui::cut_right(row, width, ui::space::tiny);
  ui.canvas().box(chip, ui.colors().accent.faded(0.13F), chip.h / 2);
  ui::text(ui, chip, tag, ui::centered(ui::type::caption), ui.colors().accent);
}

void draw_prize_progress(ui::Ui& ui, Rect row, const profiles::PrizeStanding& prize) {
  constexpr float count_width = 56;
  if (prize.earned) {
    return ui::text(ui, row, tr("Earned {date}", arg<"date">(date_text(*prize.earned))),
                    ui::type::caption, ui.colors().gold);
  }
  ui::text(ui, ui::cut_right(row, count_width),
           tr("{progress} / {goal}", arg<"progress">(prize.progress), arg<"goal">(prize.goal)),
           ui::flush_right(ui::type::caption), ui.colors().muted);
  ui::progress_bar(ui, ui::middle(row, row.w, ui::progress_height),
                   static_cast<float>(prize.progress) / static_cast<float>(prize.goal));
}

}  // namespace

std::vector<profiles::PrizeStanding> PrizesScreen::all_prizes() const {
  std::vector<profiles::GamePrize> declared;
  for (const plugin::Entry& game : needs_.games.all()) {
    for (const Prize& prize : game.info.prizes) {
      declared.push_back({game.info.id, prize.id, prize.name, prize.description});
    }
  }
  std::vector<profiles::PrizeStanding> prizes = needs_.profile.prizes(declared);
  for (auto& prize : prizes) prize = prize_in_words(needs_.games.info_of(prize.game()), prize);
  return prizes;
}

void PrizesScreen::draw(ui::Ui& ui) {
  constexpr float bar_width = 140;
  constexpr float card_height = 106;
  constexpr float room_for_three = 1000;
  std::vector<profiles::PrizeStanding> prizes = all_prizes();
  const auto to_earn =
      std::ranges::stable_partition(prizes, [](auto& it) { return it.earned.has_value(); });
  const std::size_t earned = prizes.size() - to_earn.size();

  auto [actions, body] = page(needs_.navigator, ui, tr("Prizes"), page_width::wide);
  ui::progress_bar(
      ui,
      ui::middle(ui::cut_right(actions, bar_width, ui::space::gutter), bar_width, ui::space::small),
      static_cast<float>(earned) / static_cast<float>(prizes.size()), ui.colors().gold);
  ui::text(ui, actions,
           tr("{earned} of {total} earned", arg<"earned">(earned), arg<"total">(prizes.size())),
           ui::flush_right(ui::type::label), ui.colors().muted);
  ui::scroll(ui, scroll_, body, [&](Rect inside) {
    const ui::Grid cards{inside, inside.w > room_for_three ? 3 : 2, card_height, ui::space::gutter};
    for (std::size_t at = 0; at < prizes.size(); ++at) {
      // A listener walks them one by one.
      if (ui.voice().listening()) {
        ui.add({.element = {.id = "prize/" + prizes[at].id,
                            .role = ui::Role::row,
                            .label = prizes[at].name},
                .box = cards[at],
                .radius = ui::card_radius,
                .cursor = media::Cursor::arrow});
      }
      if (ui.visible(cards[at]) || ui.voice().listening()) draw_prize(ui, cards[at], prizes[at]);
    }
    return cards.height(prizes.size()) + ui::space::small;
  });
}

void PrizesScreen::draw_prize(ui::Ui& ui, Rect box, const profiles::PrizeStanding& prize) const {
  constexpr float padding = 14;
  constexpr float progress_row_height = 15;
  constexpr TextStyle name_style{15, Weight::bold, Align::left};
  ui::card(ui, box);
  Rect inside = box.inset(ui::space::medium, padding);
  draw_medal(ui, ui::cut_left(inside, 2 * medal_radius, padding).center(), prize);
  Rect title = ui::cut_top(inside, ui::line::label, ui::space::hair / 2);
  if (const std::string tag = tag_of(prize); !tag.empty()) draw_prize_tag(ui, title, tag);
  ui::text(ui, title, prize.name, name_style);
  draw_prize_progress(ui, ui::cut_bottom(inside, progress_row_height), prize);
  ui::fitted_paragraph(ui, inside, prize.description, ui::type::small, ui.colors().muted);
}

std::string PrizesScreen::tag_of(const profiles::PrizeStanding& prize) const {
  if (const auto style = prize.unlocks) {
    const auto name = arg<"style">(styles_of(style->kind).at(style->number).name);
    return style->kind == profiles::Style::Kind::board ? tr("{style} board", name)
                                                       : tr("{style} pieces", name);
  }
  if (prize.family != profiles::PrizeFamily::game) return {};
  return needs_.games.name_of(prize.game());
}

}  // namespace parlor::screens
