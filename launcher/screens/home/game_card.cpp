#include "screens/home/game_card.hpp"

#include <parlor/text.hpp>

#include "base/message.hpp"
#include "play/replay.hpp"
#include "screens/shell/solo_results.hpp"
#include "screens/shell/wording.hpp"

namespace parlor::screens {
namespace {

void draw_resume_badge(ui::Ui& ui, Rect& row) {
  const std::string label = tr("Resume");
  const float width = ui::text_width(ui, label, ui::type::caption) + ui::space::roomy;
  const Rect badge = ui::middle(ui::cut_right(row, width, ui::space::tiny), width, ui::line::small);
  ui.canvas().box(badge, ui.colors().accent, badge.h / 2);
  ui::text(ui, badge, label, ui::centered(ui::type::caption), ui.colors().on_accent);
}

void draw_padlock(ui::Ui& ui, Rect picture) {
  constexpr float radius = 26;
  const ui::Colors& colors = ui.colors();
  ui.canvas().box(picture, colors.background.faded(0.72F), ui::picture_radius);
  ui.canvas().circle(picture.center(), radius, colors.text);
  ui::icon(ui, picture, "lock", colors.background, ui::icon_size::huge);
}

/// Only what is not zero.
std::string record_words(const Info& info, const profiles::GameRecord& record) {
  if (record.alone.games() > 0) return solo_record_words(info, record.alone);
  const profiles::Score all = record.total();
  std::vector<std::string> parts;
  if (all.wins > 0) parts.push_back(tr_count("Won {count}", "Won {count}", all.wins));
  if (all.losses > 0) parts.push_back(tr_count("Lost {count}", "Lost {count}", all.losses));
  if (all.ties > 0) parts.push_back(tr_count("Drawn {count}", "Drawn {count}", all.ties));
  if (record.rating_settled()) {
    parts.push_back(tr("Rating {rating}", arg<"rating">(whole_text(record.rating.value))));
  }
  return join(parts, " · ");
}

void draw_record_line(ui::Ui& ui, Rect row, const GameCard& card) {
  const Info& info = card.game.info;
  const std::string words = record_words(info, card.profile.record(info.id));
  const auto draw = [&] {
    const ui::Touch touch =
        ui.add({.element = {.id = "record/" + info.id,
                            .label = tr("{game} record", arg<"game">(plugin::game_name(info))),
                            .value = words},
                .box = row,
                .press = [&navigator = card.navigator, info] { navigator.go(ToRecord{info}); }});
    ui::highlight(ui, row, touch);
    Rect inside = row.inset(ui::space::small, 0);
    ui::icon(ui, ui::cut_right(inside, ui::icon_size::tiny), "forward", ui.colors().muted,
             ui::icon_size::tiny);
    ui::text(ui, inside, words, ui::type::caption);
  };
  if (words.empty()) return ui.folded(draw);
  draw();
}

}  // namespace

void GameCard::draw(ui::Ui& ui, Rect box) const {
  const Info& info = game.info;
  const ui::Colors& colors = ui.colors();
  const auto under_way = play::game_to_resume(profile, info.id);
  const bool locked = !profile.may_play(info.id);
  const ToGame route{under_way ? play::resuming(*under_way) : play::Launch{info.id}};
  const ui::Touch touch = ui.add({.element = {.id = "game/" + info.id,
                                              .label = plugin::game_name(info),
                                              .state{.locked = locked}},
                                  .box = box,
                                  .press = [&to = navigator, route] { to.go(route); },
                                  .preferred = true,
                                  .radius = ui::card_radius});
  if (!ui.visible(box)) return;
  ui::card(ui, box, touch);
  Rect inside = box.inset(ui::space::small);
  const Rect picture = ui::cut_top(inside, box.h - card_words, ui::space::small);
  ui.canvas().box(picture, colors.background, ui::picture_radius);
  if (under_way && under_way->rules_version == info.rules_version) {
    pictures.draw_chosen(ui, picture.inset(ui::space::tiny), game, play::line_of(*under_way),
                         under_way->seat);
  } else {
    pictures.draw(ui, picture.inset(ui::space::tiny), game, info.picture);
  }
  if (locked) draw_padlock(ui, picture);

  Rect title = ui::cut_top(inside, ui::line::heading).inset(ui::space::small, 0);
  if (under_way && !locked) draw_resume_badge(ui, title);
  ui::text(ui, title, plugin::game_name(info), ui::type::heading);
  const std::string line =
      under_way ? opposition_words(info, profiles::summarise(*under_way), under_way->level.id)
                : worded(info, info.summary);
  Rect row = ui::cut_top(inside, ui::line::small, ui::space::hair).inset(ui::space::small, 0);
  // A line that is a little too long may run on where no record stands.
  constexpr float most_rows = 1.6F;
  const float rows = ui::text_width(ui, line, ui::type::small) / row.w;
  if (rows > 1 && rows < most_rows && record_words(info, profile.record(info.id)).empty()) {
    row.h *= 2;
    ui::paragraph(ui, row, line, ui::type::small, colors.muted);
  } else {
    ui::text(ui, row, line, ui::type::small, colors.muted);
  }
  draw_record_line(ui, inside, *this);
}

}  // namespace parlor::screens
