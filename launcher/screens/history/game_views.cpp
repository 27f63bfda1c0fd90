#include "screens/history/game_views.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "play/replay.hpp"
#include "screens/history/history_words.hpp"
#include "ui/surfaces.hpp"

namespace parlor::screens {
namespace {

Color outcome_color(const ui::Colors& colors, const profiles::GameSummary& game) {
  if (game.fortune() == profiles::Fortune::win) return colors.success;
  return game.fortune() == profiles::Fortune::loss ? colors.warning : colors.muted;
}

void draw_outcome(ui::Ui& ui, Rect& row, const Info& info, const profiles::GameSummary& game) {
  constexpr float padding = 22;
  constexpr float narrowest = 52;
  constexpr float widest = 130;
  const std::string label = outcome_label(info, game);
  const float width =
      std::clamp(ui.typesetter().width(label, ui::type::caption) + padding, narrowest, widest);
  const Rect pill =
      ui::middle(ui::cut_right(row, width, ui::space::small), width, ui::line::heading);
  const Color color = outcome_color(ui.colors(), game);
  ui.canvas().box(pill, color.faded(0.15F), pill.h / 2);
  ui::text(ui, pill.inset(ui::space::tight, 0), label, ui::centered(ui::type::caption), color);
}

void draw_seat_disc(ui::Ui& ui, Point center, float radius, Color color) {
  ui.canvas().circle(center, radius + ui::stroke::thin, ui.colors().muted.faded(0.7F));
  ui.canvas().circle(center, radius, color);
}

void draw_player(ui::Ui& ui, Rect row, const Info& info, const profiles::GameSummary& game,
                 Seat seat) {
  constexpr float disc_radius = 6;
  const Point disc =
      ui::cut_left(row, 2 * (disc_radius + ui::stroke::thin), ui::space::small).center();
  draw_seat_disc(ui, disc, disc_radius, info.seat_colors[index(seat)]);
  const bool won = Outcome{game.verdict}.won_by(seat);
  if (won) {
    ui::icon(ui, ui::cut_right(row, ui::icon_size::normal, ui::space::tiny), "trophy",
             ui.colors().gold, ui::icon_size::small);
  }
  ui::text(ui, row, player_name(info, game, seat), won ? ui::type::strong : ui::type::label);
}

/// As many of the first moves as there is room for.
void draw_opening(ui::Ui& ui, Rect area, const std::vector<std::string>& moves, std::size_t total) {
  const bool in_words = std::ranges::any_of(
      moves, [](const std::string& move) { return move.find(' ') != std::string::npos; });
  const int columns = in_words ? 3 : 6;
  constexpr float gap = 3;
  const ui::Grid grid{area, columns, ui::line::label, gap};
  const auto rows =
      static_cast<std::size_t>(std::max(area.h + gap, 0.0F) / (grid.row_height + gap));
  const std::size_t shown = std::min(moves.size(), rows * columns);
  for (std::size_t at = 0; at < shown; ++at) {
    const bool more = at + 1 == shown && shown < total;
    ui.canvas().box(grid[at], ui.colors().muted.faded(0.1F), ui::chip_radius);
    ui::text(ui, grid[at], more ? "…" : moves[at], ui::centered(ui::type::caption),
             ui.colors().muted);
  }
}

}  // namespace

void draw_game_row(ui::Ui& ui, Rect box, const play::Games& games,
                   const profiles::GameSummary& game) {
  constexpr float padding = 14;
  constexpr float discs_width = 30;
  constexpr float disc_radius = 9;
  constexpr Point disc_offset{5, 4};
  constexpr float title_height = 21;
  const Info& info = games.info_of(game.game);
  Rect inside = box.inset(padding, ui::space::small);
  const Point discs = ui::cut_left(inside, discs_width, ui::space::gutter).center();
  draw_seat_disc(ui, discs + disc_offset, disc_radius, info.seat_colors[1]);
  draw_seat_disc(ui, discs - disc_offset, disc_radius, info.seat_colors[0]);
  draw_outcome(ui, inside, info, game);
  ui::text(ui, ui::cut_top(inside, title_height), pairing(games.name_of(game.game), info, game),
           ui::type::strong);
  ui::text(ui, inside, particulars(game), ui::type::small, ui.colors().muted);
}

void draw_game_details(ui::Ui& ui, Rect area, const play::Games& games, Pictures& pictures,
                       const profiles::SavedGame& game) {
  constexpr float words_height = 2 * ui::line::heading + ui::line::label + ui::space::tiny;
  const plugin::Entry* entry = games.find(game.game);
  const Rect picture = ui::cut_top(area, std::min(area.w, area.h - words_height), ui::space::small);
  if (entry == nullptr) draw_no_picture(ui, picture);
  const std::vector<std::string>& opening =
      entry != nullptr ? pictures.draw_with_opening(ui, picture, *entry, play::line_of(game))
                       : game.moves;
  const profiles::GameSummary summary = profiles::summarise(game);
  for (const Seat seat : {Seat::first, Seat::second}) {
    draw_player(ui, ui::cut_top(area, ui::line::heading), games.info_of(game.game), summary, seat);
  }
  ui::text(ui, ui::cut_top(area, ui::line::label, ui::space::small),
           entry != nullptr ? occasion(entry->info, game) : tr("This game is not installed."),
           ui::type::small, ui.colors().muted);
  draw_opening(ui, area, opening, game.moves.size());
}

}  // namespace parlor::screens
