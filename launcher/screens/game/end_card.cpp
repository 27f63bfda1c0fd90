#include "screens/game/end_card.hpp"

#include <cmath>
#include <numbers>

#include "base/message.hpp"
#include "base/unicode.hpp"
#include "screens/shell/solo_results.hpp"
#include "screens/shell/wording.hpp"
#include "screens/table/table.hpp"
#include "ui/surfaces.hpp"

namespace parlor::screens {
namespace {

using profiles::Fortune;

constexpr float sign_width = 44;

std::string headline(const profiles::SavedGame& game, const match::Ending& ending) {
  if (game.alone()) return ending.won_by(game.seat) ? tr("Solved!") : tr("Stuck");
  if (ending.verdict == Verdict::draw) return tr("It's a draw");
  const Seat winner = ending.won_by(Seat::first) ? Seat::first : Seat::second;
  if (winner != game.seat && against_own_computer(game)) return tr("The computer wins");
  return tr("{name} wins!", arg<"name">(seated_name(game, winner)));
}

std::string explanation(const Info& info, const profiles::SavedGame& game,
                        const match::Ending& ending) {
  using Cause = match::Ending::Cause;
  const auto loser =
      arg<"name">(player_name(game, ending.won_by(Seat::first) ? Seat::second : Seat::first));
  switch (ending.cause) {
    case Cause::resignation: return tr("{name} resigned.", loser);
    case Cause::time:
      if (ending.verdict == Verdict::draw)
        return tr("Time ran out, but the other side could never win.");
      return tr("{name} ran out of time.", loser);
    case Cause::agreement: return tr("You both agreed to it.");
    default: break;
  }
  return ending.reason.empty()
             ? ""
             : tr("{reason}.", arg<"reason">(base::capitalised(worded(info, ending.reason))));
}

/// Sparks that fly out from the trophy and come to rest.
void draw_sparks(ui::Ui& ui, Point centre, Color color, float entrance) {
  constexpr int count = 8;
  constexpr float reach = 20;
  for (int spark = 0; spark < count; ++spark) {
    const float angle = (static_cast<float>(spark) + 0.5F) * 2 * std::numbers::pi_v<float> / count;
    const Point way{std::cos(angle), std::sin(angle)};
    ui.canvas().circle(centre + way * (reach * ease::back(entrance)), spark % 2 == 0 ? 1.8F : 1.2F,
                       color);
  }
}

void draw_verdict(ui::Ui& ui, Rect& area, const Info& info, const profiles::SavedGame& game,
                  const match::Ending& ending, float entrance) {
  const Fortune fortune = fortune_at_table(ending, game);
  const ResultLook look = result_look(ui.colors(), fortune);
  const std::string title = headline(game, ending);
  const std::string why = explanation(info, game, ending);
  const float width = area.w - sign_width - 3 * ui::space::small;
  const auto height_of = [&](const std::string& text, TextStyle style) {
    style.wrap = true;
    return text.empty() ? 0 : ui.typesetter().height(text, style, width);
  };
  const float words = height_of(title, ui::type::heading) + height_of(why, ui::type::small);
  const Rect box =
      ui::cut_top(area, std::max(words, sign_width) + ui::space::medium, ui::space::small);
  ui.canvas().box(box, look.fill.faded(entrance), ui::tile_radius);
  ui::border(ui, box, look.edge.faded(entrance), ui::tile_radius);
  Rect inside = box.inset(ui::space::small, 0);
  const Rect sign = ui::cut_left(inside, sign_width, ui::space::small);
  const Color ink = look.ink.faded(entrance);
  if (fortune == Fortune::win) draw_sparks(ui, sign.center(), ink, entrance);
  ui::icon(ui, sign, look.icon, ink, ui::icon_size::huge);
  inside = ui::middle(inside, inside.w, words);
  ui::paragraph(ui, inside, title, ui::type::heading, ink, 0);
  if (!why.empty()) ui::paragraph(ui, inside, why, ui::type::small, ink, 0);
}

std::string rating_sentence(const play::Laurels::RatingChange& rating) {
  const long step = std::lround(rating.to) - std::lround(rating.from);
  const auto change = arg<"change">((step < 0 ? "−" : "+") + std::to_string(std::abs(step)));
  if (!rating.settled) return tr("Rating {change}, still settling", change);
  return tr("Rating {change}, now {rating}", change, arg<"rating">(whole_text(rating.to)));
}

void draw_gain(ui::Ui& ui, Rect& area, const char* icon, Color color, const std::string& title,
               const std::string& detail) {
  constexpr float icon_width = 28;
  Rect words = area;
  ui::icon(
      ui, {ui::cut_left(words, icon_width, ui::space::tiny).x, area.y, icon_width, ui::line::small},
      icon, color, ui::icon_size::normal);
  ui::text(ui, ui::cut_top(words, ui::line::small), title, ui::type::strong);
  if (!detail.empty()) ui::paragraph(ui, words, detail, ui::type::caption, ui.colors().muted, 0);
  ui::cut_top(area, words.y - area.y, ui::space::tight);
}

void draw_award(ui::Ui& ui, Rect& area, const Info& info, const play::Laurels::Award& award,
                bool by_name) {
  const profiles::PrizeStanding prize = prize_in_words(info, award.prize);
  const std::string title = by_name ? tr("{name}: {prize}", arg<"name">(person_name(award.winner)),
                                         arg<"prize">(prize.name))
                                    : prize.name;
  const std::string detail =
      prize.unlocks ? tr("{feat} · new style in Settings", arg<"feat">(prize.description))
                    : prize.description;
  draw_gain(ui, area, "star", ui.colors().gold, title, detail);
  ui.announce(award.winner + prize.id, prize_sentence({prize}));
}

/// Gives the height that it takes.
float draw_end_card(ui::Ui& ui, Rect area, const Scoreboard& board) {
  const float top = area.y;
  const profiles::SavedGame& game = board.ledger.game();
  const play::Laurels& laurels = board.ledger.laurels();
  draw_verdict(ui, area, board.game, game, *board.match.ending(), *board.end);
  if (laurels.best) {
    draw_gain(ui, area, "chart", ui.colors().accent, tr("Your best so far"),
              solo_result_words(board.game, summarise(game)));
  } else if (board.ledger.earlier_result_stands() && !game.alone()) {
    draw_gain(ui, area, "undo", ui.colors().muted, tr("The first result stands"),
              tr("This game had ended once before."));
  }
  if (laurels.rating) {
    draw_gain(ui, area, "chart", ui.colors().accent, rating_sentence(*laurels.rating),
              laurels.rating->settled ? "" : tr("The first games move it a long way"));
    ui.announce("rating", rating_sentence(*laurels.rating));
  }
  for (const play::Laurels::Award& award : laurels.prizes) {
    draw_award(ui, area, board.game, award, board.ledger.partner() != nullptr);
  }
  return area.y - top;
}

}  // namespace

bool draw_standing(ui::Ui& ui, Rect& area, ui::Scroll& scroll, const Scoreboard& board) {
  constexpr float lowest_moves = 2 * ui::line::section + 2 * ui::space::small;
  if (const auto score = rivalry_words(board.owner, board.ledger.game())) {
    ui::text(ui, ui::cut_top(area, ui::line::label, ui::space::tight), *score,
             ui::centered(ui::type::strong));
  }
  if (board.end) {
    // The moves give way altogether before the news has to scroll.
    ui::scroll(ui, scroll, area, [&](Rect inside) { return draw_end_card(ui, inside, board); });
    ui::cut_top(area, scroll.content);
  }
  return area.h >= lowest_moves;
}

}  // namespace parlor::screens
