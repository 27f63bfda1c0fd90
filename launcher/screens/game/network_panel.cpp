#include "screens/game/network_panel.hpp"

#include "base/message.hpp"
#include "screens/game/end_card.hpp"
#include "screens/game/network_words.hpp"
#include "screens/shell/wording.hpp"
#include "ui/scroll.hpp"

namespace parlor::screens {

using network::Wish;

void draw_code(ui::Ui& ui, Rect& area, const std::string& title, const std::string& code) {
  constexpr float height = 56;
  ui::text(ui, ui::cut_top(area, ui::line::label, ui::space::tight), title, ui::type::strong);
  const Rect box = ui::cut_top(area, height, ui::space::small);
  ui.canvas().box(box, ui.colors().accent.faded(0.12F), ui::tile_radius);
  ui::text(ui, box, code, ui::centered(ui::type::title));
  // A reader would try to say it as a word.
  std::string spelt;
  for (const char sign : code) spelt += sign == '-' ? std::string(",") : std::string{' ', sign};
  ui.announce("code", tr("{title}. {detail}", arg<"title">(title), arg<"detail">(spelt)));
}

Action NetworkPanel::asking_for(Wish wish) {
  return [this, wish] { visit_.ask(wish); };
}

void NetworkPanel::draw(ui::Ui& ui, Rect area, const Onlooker& onlooker, std::optional<float> end) {
  const auto cut_row = [&] { return ui::cut_bottom(area, ui::control_height, ui::space::small); };
  if (visit_.attendance() == play::Attendance::waiting) {
    ui::button(ui, cut_row(), {"withdraw", tr("Cancel invitation")}, commands_.withdraw);
    return draw_invitation(ui, area);
  }
  const Rect lowest = cut_row();
  const auto asked = visit_.asked();
  const Rect question = asked || visit_.may_claim() ? cut_row() : Rect{};
  if (const std::string words = visit_.match().over() ? rematch_words(visit_) : "";
      !words.empty()) {
    Rect lines = ui::cut_bottom(area, ui.typesetter().height(words, ui::type::label, area.w),
                                ui::space::tiny);
    ui::paragraph(ui, lines, words, ui::centered(ui::type::label), ui.colors().text);
  }
  Rect tools = ui::cut_bottom(area, tool_size, ui::space::tight);
  draw_play(ui, area, end);
  ui::text(ui, ui::cut_left(tools, tools.w - onlooker.width()).inset(ui::space::hair, 0),
           terms_words(visit_), ui::type::caption, ui.colors().muted);
  onlooker.draw_tools(ui, tools);
  if (visit_.may_claim()) {
    ui::button(ui, question, {"claim", tr("Claim the game"), "clock", ui::Look::primary},
               [this] { visit_.claim(); });
  } else if (asked) {
    draw_answers(ui, question, *asked);
  }
  if (visit_.match().over()) return draw_ways_on(ui, lowest);
  draw_wishes(ui, lowest);
}

void NetworkPanel::draw_invitation(ui::Ui& ui, Rect area) {
  const play::Correspondence& correspondence = visit_.correspondence();
  const ui::Colors& colors = ui.colors();
  ui::scroll(ui, scroll_, area, [&](Rect rest) {
    const float top = rest.y;
    draw_code(ui, rest, tr("Give your friend this code"), correspondence.code());
    ui::button(ui, ui::cut_top(rest, ui::control_height, ui::space::gutter),
               {"copy-invitation", tr("Copy invitation"), "copy", ui::Look::primary},
               commands_.copy_invitation);
    ui::paragraph(ui, rest, invitation_words(visit_), ui::type::small, colors.muted,
                  ui::space::gutter);
    ui::caption(ui, rest, tr("The game"));
    ui::paragraph(ui, rest, terms_words(visit_), ui::type::label, colors.text, ui::space::gutter);
    const play::Hookup* hookup = correspondence.hookup();
    if (hookup != nullptr && hookup->address()) {
      ui::caption(ui, rest, tr("Address, if the code alone finds nothing"));
      ui::paragraph(ui, rest, hookup->address()->text(), ui::type::label, colors.text);
    }
    return rest.y - top;
  });
}

void NetworkPanel::draw_play(ui::Ui& ui, Rect area, std::optional<float> end) {
  const match::Match& match = visit_.match();
  if (!draw_standing(ui, area, scroll_,
                     {*visit_.correspondence().info(), profile_, visit_.correspondence().ledger(),
                      match, end})) {
    return;
  }
  moves_.draw(ui, area,
              {.game = *visit_.correspondence().info(),
               .match = match,
               .choose = [this](std::size_t ply) { visit_.look_at(ply + 1); },
               .shown = visit_.shown_line().moves.size()});
}

void NetworkPanel::draw_wishes(ui::Ui& ui, Rect row) {
  const ui::Grid places = ui::columns(row, 3, ui::space::small);
  ui::button(ui, places[0],
             {.id = "undo",
              .label = tr("Undo"),
              .icon = "undo",
              .enabled = visit_.may_ask(Wish::undo),
              .refuse = commands_.undo},
             commands_.undo);
  ui::button(ui, places[1], {"resign", tr("Resign")}, commands_.resign);
  ui::button(ui, places[2],
             {.id = "offer-draw", .label = tr("Offer draw"), .enabled = visit_.may_ask(Wish::draw)},
             asking_for(Wish::draw));
}

void NetworkPanel::draw_answers(ui::Ui& ui, Rect row, Wish wish) {
  const ui::Grid places = ui::columns(row, 2, ui::space::small);
  ui::button(ui, places[0], {.id = "accept", .label = tr("Accept"), .look = ui::Look::primary},
             [this, wish] { visit_.answer(wish, true); });
  ui::button(ui, places[1], {"decline", tr("Decline")},
             [this, wish] { visit_.answer(wish, false); });
}

void NetworkPanel::draw_ways_on(ui::Ui& ui, Rect row) {
  const ui::Grid places = ui::columns(row, visit_.asked() ? 1 : 2, ui::space::small);
  ui::button(ui, places[0], {"review", tr("Review"), "review"}, commands_.review);
  const auto draw_rematch = [&] {
    ui::button(ui, places[1],
               {"rematch", tr("Rematch"), "turn", ui::Look::primary, visit_.may_ask(Wish::rematch)},
               asking_for(Wish::rematch));
  };
  // Both may want one at the same moment.
  if (visit_.asked()) return ui.folded(draw_rematch);
  draw_rematch();
}

}  // namespace parlor::screens
