#include "screens/game/game_screen.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "screens/game/help_screen.hpp"
#include "screens/game/setup_panel.hpp"
#include "screens/history/import_dialog.hpp"
#include "screens/profile/settings_screen.hpp"
#include "screens/shell/page.hpp"
#include "screens/shell/wording.hpp"
#include "screens/study/review_screen.hpp"

namespace parlor::screens {

void GameScreen::update() {
  // Nothing moves behind a dialog.
  app_.on_top(*this) ? session_.update() : session_.stop_thinking();
}

void GameScreen::draw(ui::Ui& ui) {
  Table table = lay_table(app_, ui, session_.info().name);
  ui::button_right(ui, table.tools, {"Settings", "settings", ui::Look::icon},
                   [this] { app_.open<SettingsScreen>(); });
  ui::button_right(ui, table.tools, {"How to play", "help", ui::Look::icon},
                   [this] { open_help(); });
  const auto& match = session_.match();
  match ? draw_play(ui, table) : draw_trouble(ui, table.board);

  const Rect buttons = ui::cut_bottom(table.panel, 2 * ui::control_height + ui::space::small, 12);
  ui.scroll(panel_scroll_, table.panel, [&](Rect inside) {
    Rect rest = inside;
    draw_setup(ui, rest, session_, app_.profile());
    if (!match) return rest.y - inside.y;
    ui::caption(ui, rest, "Moves");
    rest.h = std::max(rest.h, 68.0F);
    moves_.draw(ui, rest, {match->plies(), match->line().moves.size()});
    return rest.bottom() - inside.y;
  });
  draw_buttons(ui, buttons);
}

void GameScreen::draw_play(ui::Ui& ui, const Table& table) {
  const match::Match& match = *session_.match();
  Board& board = *session_.board();
  const bool was_moving = board.moving();
  board.draw(ui, table.board, {session_.saved().seat, match.person_to_move(), session_.hinted()});
  // The computer's move and the result wait for the board to rest, which shows only now.
  if (was_moving) ui.keep_moving();
  draw_seats(ui, table.seats, session_.info(), match.status(),
             {plate(Seat::first), plate(Seat::second)});
  const Notice notice = session_.notice();
  if (notice.tone != Tone::prize) return draw_notice(ui, table.notice, notice);
  if (const auto shown_at = session_.result_shown_at()) {
    draw_notice(ui, table.notice, notice, ui.animate(*shown_at, Session::result_entrance));
  }
}

SeatPlate GameScreen::plate(Seat seat) const {
  const match::Match& match = *session_.match();
  const profiles::SavedGame& saved = session_.saved();
  const bool computer = seat == match.computer();
  SeatPlate plate{seat == saved.seat ? app_.profile().name() : saved.players[index(seat)]};
  if (computer) {
    plate.player = "Computer";
    plate.detail = level_name(session_.info(), saved.level.id);
  }
  if (match.status().over()) {
    plate.active = session_.result_shown_at() && Outcome{match.status().verdict}.won_by(seat);
    if (plate.active) plate.detail = "Winner";
    return plate;
  }
  plate.active = match.status().turn == seat;
  if (!plate.active) return plate;
  plate.detail = computer ? "Thinking" : match.computer() ? "Your turn" : "To move";
  if (const auto report = session_.thinking(); report && report->progress > 0.05F) {
    plate.detail = fmt::format("{}, depth {}", computer ? "Thinking" : "Hint", report->depth);
    plate.progress = report->progress;
  }
  return plate;
}

void GameScreen::draw_trouble(ui::Ui& ui, Rect area) {
  constexpr float width = 400;
  const float height = ui.typesetter().height(session_.trouble(), ui::type::body, width);
  const Rect box = ui::middle(area, width + 2 * ui::space::large, height + 160);
  ui::card(ui, box);
  Rect inside = box.inset(ui::space::large);
  ui::icon(ui, ui::cut_top(inside, 40, 12), "warning", ui.colors().warning, 36);
  ui::paragraph(ui, inside, session_.trouble(), ui::centered(ui::type::body), ui.colors().text, 20);
  ui::button(ui, ui::middle(ui::cut_top(inside, ui::control_height), 150, ui::control_height),
             {.label = "Carry on", .look = ui::Look::primary, .preferred = true},
             [this] { session_.reload(); });
}

void GameScreen::draw_buttons(ui::Ui& ui, Rect area) {
  const auto& match = session_.match();
  const ui::Grid upper =
      ui::columns(ui::cut_top(area, ui::control_height, ui::space::small), 3, ui::space::small);
  const auto undo = [this] { session_.undo(); };
  const auto redo = [this] { session_.redo(); };
  ui::button(ui, upper[0],
             {.label = "Undo",
              .icon = "undo",
              .enabled = match ? match->can_undo() : session_.under_way(),
              .refuse = undo},
             undo);
  ui::button(
      ui, upper[1],
      {.label = "Redo", .icon = "redo", .enabled = match && match->can_redo(), .refuse = redo},
      redo);
  ui::button(ui, upper[2],
             {.label = "Hint", .icon = "hint", .enabled = match && match->person_to_move()},
             [this] { session_.hint(); });

  if (session_.is_trial()) {
    return ui::button(ui, area, {"Back to the review", "review"}, [this] { app_.back(); });
  }
  const bool over = match && match->status().over();
  const ui::Grid lower = ui::columns(area, over ? 2 : 1, ui::space::small);
  ui::button(ui, lower[0], {"New game", "add", over ? ui::Look::primary : ui::Look::normal},
             [this] { new_game(); });
  if (over) ui::button(ui, lower[1], {"Review", "review"}, [this] { open_review(); });
}

void GameScreen::new_game(const std::string& position) {
  if (session_.is_trial()) return;
  if (!session_.under_way()) return session_.start(position);
  ask(app_,
      {"Start a new game?",
       "The game under way will be given up. It will not count in your record.", "New game"},
      [this, position] { session_.start(position); });
}

void GameScreen::paste() {
  const auto position = session_.position_in(app_.window().clipboard());
  position ? new_game(*position) : session_.say({Tone::warning, position.reason()});
}

void GameScreen::open_help() { app_.open<HelpScreen>(session_.info(), shortcuts()); }

void GameScreen::open_review() { app_.open<ReviewScreen>(session_.saved()); }

bool GameScreen::handle(const Input& input) {
  using ui::is_key;
  const auto& match = session_.match();
  if (is_key(input, "Y", true) || (is_key(input, "Z", true) && input.modifiers.shift)) {
    session_.redo();
  } else if (is_key(input, "Z", true)) {
    session_.undo();
  } else if (is_key(input, "N", true)) {
    if (!input.repeat) new_game();
  } else if (is_key(input, "H", true)) {
    session_.hint();
  } else if (is_key(input, "R", true) && match && match->status().over() && !session_.is_trial()) {
    open_review();
  } else if (is_key(input, "C", true) && match) {
    app_.window().set_clipboard(match->status().position);
    session_.say({Tone::good, "The position has been copied."});
  } else if (is_key(input, "V", true) && match) {
    if (!input.repeat) paste();
  } else if (input.kind == Input::Kind::dropped_file) {
    start_import(app_, session_.id(), input);
  } else if (is_key(input, "F1")) {
    open_help();
  } else {
    return match && session_.board()->handle_key(input);
  }
  return true;
}

std::vector<Shortcut> GameScreen::shortcuts() const {
  std::vector<Shortcut> all;
  for (const Binding& binding : session_.info().bindings) {
    all.push_back({app_.window().key_label(binding.key), binding.description});
  }
  all.insert(all.end(), {{"Ctrl+Z", "Undo"},
                         {"Ctrl+Y", "Redo"},
                         {"Ctrl+H", "Hint"},
                         {"Ctrl+N", "New game"},
                         {"Ctrl+R", "Review a finished game"},
                         {"Ctrl+C", "Copy the position"},
                         {"Ctrl+V", "Paste a position or moves"},
                         {"F1", "How to play"}});
  if (session_.match() && session_.board()->turns()) {
    all.insert(all.end(), {{"Shift+Arrows", "Turn the board"}, {"+  −", "Zoom"}});
  }
  return all;
}

bool GameScreen::survive(const std::string& failure) {
  session_.fail(failure);
  return true;
}

std::optional<Point> GameScreen::locate(const std::string& target) const {
  return session_.match() ? session_.board()->locate(target) : std::nullopt;
}

void GameScreen::describe(Description& description) const {
  description.screen = "game";
  description.game = session_.id();
  description.mode = profiles::id_of(session_.choices().mode);
  description.level = session_.choices().level;
  description.moves = session_.saved().moves;
  description.notice = session_.notice().text;
  description.pointed = session_.hinted();
  if (const auto& match = session_.match())
    describe_line(description, session_.info(), match->line(), match->status());
}

}  // namespace parlor::screens
