#include "screens/game/game_screen.hpp"

#include <algorithm>
#include <utility>

#include "base/message.hpp"
#include "screens/game/setup_panel.hpp"
#include "ui/scroll.hpp"

namespace parlor::screens {
namespace {

/// Seconds.
constexpr float result_entrance = 0.4F;

}  // namespace

GameScreen::GameScreen(const Needs& needs, play::Launch launch)
    : needs_(needs), session_(needs.room, std::move(launch)) {
  session_.desk().between_steps([this] { follow_news(); });
}

void GameScreen::update() {
  follow_news();
  // Nothing moves behind a dialog.
  if (!needs_.navigator.on_top(*this)) return covered();
  session_.update(board_ && board_->moving() ? play::Motion::moving : play::Motion::at_rest);
  follow_news();
  if (over() && !board_->moving() && !result_shown_at_) show_result();
}

void GameScreen::covered() {
  if (play::Sitting* sitting = session_.sitting()) sitting->pause();
}

void GameScreen::follow_news() {
  for (const play::Happening& happening : session_.take_news()) {
    commentary_.hear(happening);
    show(happening);
  }
}

void GameScreen::show(const play::Happening& happening) {
  if (std::holds_alternative<play::Loaded>(happening)) {
    board_.emplace(needs_.board, session_.desk(), [this](const Reaction& it) { react(it); });
  }
  if (session_.sitting() == nullptr) return;
  const match::Match& match = session_.sitting()->match();
  if (std::holds_alternative<play::SetOut>(happening)) {
    board_->show(match.line());
    // A game that was over when it was opened has had its moment.
    result_shown_at_.reset();
    if (match.over()) result_shown_at_ = needs_.board.clock.now - result_entrance;
  } else if (std::holds_alternative<play::Moved>(happening)) {
    board_->play(match.line(), match.last_passes());
    result_shown_at_.reset();
  } else if (std::holds_alternative<play::Refused>(happening)) {
    needs_.board.sounds.play(Cue::refuse);
  }
}

void GameScreen::show_result() {
  result_shown_at_ = needs_.board.clock.now;
  const match::Ending ending = *session_.sitting()->match().ending();
  const auto computer = play::computer_seat(session_.saved());
  const Cue decided = computer && ending.won_by(*computer) ? Cue::lose : Cue::win;
  needs_.board.sounds.play(ending.verdict == Verdict::draw ? Cue::draw : decided);
}

void GameScreen::react(const Reaction& reaction) {
  play::Sitting* sitting = session_.sitting();
  if (sitting == nullptr) return;
  const bool tried = !reaction.move.empty() || !reaction.refusal.empty() || reaction.selection;
  if (over()) {
    const bool seen =
        result_shown_at_ && needs_.board.clock.since(*result_shown_at_) >= result_entrance;
    if (reaction.new_game && seen) new_game();
  } else if (!sitting->referee().person_to_move()) {
    if (tried) commentary_.say({Tone::plain, tr("It is the computer's turn.")});
  } else if (!reaction.move.empty()) {
    sitting->act(sitting->match().status().turn, match::Move{reaction.move});
  } else if (!reaction.refusal.empty()) {
    commentary_.say({Tone::warning, reaction.refusal});
    needs_.board.sounds.play(Cue::refuse);
  } else if (!reaction.prompt.empty() || (tried && sitting->hinted().empty())) {
    commentary_.say({Tone::plain, reaction.prompt});
  }
}

void GameScreen::draw(ui::Ui& ui) {
  Table table = lay_table(needs_.navigator, ui, session_.info().name);
  ui::button_right(ui, table.tools, {"settings", tr("Settings"), "settings", ui::Look::icon},
                   [this] { needs_.navigator.go(ToSettings{}); });
  ui::button_right(ui, table.tools, {"help", tr("How to play"), "help", ui::Look::icon},
                   [this] { open_help(); });
  if (session_.sitting() != nullptr) {
    draw_play(ui, table);
  } else if (session_.trouble() != nullptr) {
    draw_trouble(ui, table.board);
  } else {
    draw_banner(ui, table.banner, commentary_.banner());
  }
  const PanelButtons buttons = cut_panel_buttons(table.panel);
  draw_panel(ui, table.panel);
  draw_steps(ui, buttons.upper);
  draw_ways_on(ui, buttons.lower);
}

void GameScreen::draw_play(ui::Ui& ui, const Table& table) {
  const play::Sitting& sitting = *session_.sitting();
  const bool was_moving = board_->moving();
  board_->draw(ui, table.board,
               {session_.saved().seat, sitting.referee().person_to_move(), sitting.hinted()});
  // The computer's move and the result wait for the board to rest, which shows only now.
  if (was_moving) ui.keep_moving();
  const auto plate = [&](Seat seat) {
    return commentary_.plate(seat, needs_.room.profile.name(), result_shown_at_.has_value());
  };
  draw_seats(ui, table.seats, session_.info(), sitting.match().status(),
             {plate(Seat::first), plate(Seat::second)});
  const Banner banner = commentary_.banner();
  if (banner.tone != Tone::prize) return draw_banner(ui, table.banner, banner);
  if (result_shown_at_) {
    draw_banner(ui, table.banner, banner, ui.animate(*result_shown_at_, result_entrance));
  }
}

void GameScreen::draw_trouble(ui::Ui& ui, Rect area) {
  constexpr float width = 400;
  constexpr float all_but_words = 160;
  constexpr float sign_size = 36;
  constexpr float button_width = 150;
  const std::string words = commentary_.banner().text;
  const float height = ui.typesetter().height(words, ui::type::body, width);
  const Rect box = ui::middle(area, width + 2 * ui::space::large, height + all_but_words);
  ui::card(ui, box);
  Rect inside = box.inset(ui::space::large);
  ui::icon(ui, ui::cut_top(inside, ui::space::huge, ui::space::gutter), "warning",
           ui.colors().warning, sign_size);
  ui::paragraph(ui, inside, words, ui::centered(ui::type::body), ui.colors().text,
                ui::space::roomy);
  ui::button(
      ui, ui::middle(ui::cut_top(inside, ui::control_height), button_width, ui::control_height),
      {.id = "carry-on", .label = tr("Carry on"), .look = ui::Look::primary, .preferred = true},
      [this] { session_.reload(); });
}

void GameScreen::draw_panel(ui::Ui& ui, Rect area) {
  constexpr float lowest_move_table = 68;
  ui::scroll(ui, panel_scroll_, area, [&](Rect inside) {
    Rect rest = inside;
    draw_setup(ui, rest, session_, needs_.room.profile.record(session_.id()));
    if (session_.sitting() == nullptr) return rest.y - inside.y;
    ui::caption(ui, rest, tr("Moves"));
    rest.h = std::max(rest.h, lowest_move_table);
    moves_.draw(ui, rest, {session_.sitting()->match()});
    return rest.bottom() - inside.y;
  });
}

void GameScreen::draw_steps(ui::Ui& ui, Rect row) {
  const play::Sitting* sitting = session_.sitting();
  const match::Referee* referee = sitting != nullptr ? &sitting->referee() : nullptr;
  const ui::Grid places = ui::columns(row, 3, ui::space::small);
  const auto take_back = [this] { session_.undo(); };
  const auto bring_back = [this] { redo(); };
  ui::button(ui, places[0],
             {.id = "undo",
              .label = tr("Undo"),
              .icon = "undo",
              .enabled = referee != nullptr ? referee->can_undo() : session_.under_way(),
              .refuse = take_back},
             take_back);
  ui::button(ui, places[1],
             {.id = "redo",
              .label = tr("Redo"),
              .icon = "redo",
              .enabled = referee != nullptr && referee->can_redo(),
              .refuse = bring_back},
             bring_back);
  ui::button(ui, places[2],
             {.id = "hint",
              .label = tr("Hint"),
              .icon = "hint",
              .enabled = referee != nullptr && referee->person_to_move()},
             [this] { hint(); });
}

void GameScreen::draw_ways_on(ui::Ui& ui, Rect row) {
  if (session_.is_trial()) {
    return ui::button(ui, row, {"back-to-review", tr("Back to the review"), "review"},
                      [this] { needs_.navigator.back(); });
  }
  const ui::Grid places = ui::columns(row, over() ? 2 : 1, ui::space::small);
  ui::button(ui, places[0],
             {"new-game", tr("New game"), "add", over() ? ui::Look::primary : ui::Look::normal},
             [this] { new_game(); });
  if (over()) {
    ui::button(ui, places[1], {"review", tr("Review"), "review"}, [this] { open_review(); });
  }
}

void GameScreen::new_game(const std::string& position) {
  if (session_.is_trial()) return;
  if (session_.sitting() == nullptr && session_.trouble() == nullptr) return;
  if (!session_.under_way() && !session_.desk().stepping()) return session_.start(position);
  // A move that is on its way to the game counts too.
  session_.desk().in_turn([this, position] {
    if (!session_.under_way()) return session_.start(position);
    if (!needs_.navigator.on_top(*this)) return;
    needs_.navigator.ask(Question{
        .title = tr("Start a new game?"),
        .text = tr("The game under way will be given up. It will not count in your record."),
        .answer = tr("New game"),
        .agreed = [this, position] { session_.start(position); }});
  });
}

void GameScreen::copy() {
  session_.with_sitting([this](const play::Sitting& sitting) {
    needs_.clipboard.set(sitting.match().status().position);
    commentary_.say({Tone::good, tr("The position has been copied.")});
  });
}

void GameScreen::paste() {
  if (session_.sitting() == nullptr) return;
  session_.desk().ask(
      [text = needs_.clipboard.text()](auto& game) { return play::pasted_position(game, text); },
      [this](const Result<std::string>& position) {
        if (!position) return commentary_.say({Tone::warning, position.reason()});
        new_game(*position);
      });
}

void GameScreen::open_help() { needs_.navigator.go(ToHelp{session_.info(), ui::help_for(keys())}); }

void GameScreen::open_review() {
  if (over() && !session_.is_trial()) needs_.navigator.go(ToReview{session_.saved()});
}

bool GameScreen::handle(const Input& input) {
  if (input.kind == Input::Kind::dropped_file) {
    needs_.navigator.go(ToImport{session_.id(), dropped_records(input)});
    return true;
  }
  return session_.sitting() != nullptr && board_->handle_key(input);
}

ui::KeyTable GameScreen::keys() {
  using ui::ctrl;
  const bool turns = session_.sitting() != nullptr && board_->turns();
  ui::KeyTable table;
  for (const Binding& binding : session_.info().bindings) {
    table.push_back({.does = binding.description, .physical = binding.key});
  }
  table.insert(
      table.end(),
      {{{{.key = "Z", .control = true, .shift = true}}, {}, [this](auto&) { redo(); }},
       {{ctrl("Z")}, tr("Undo"), [this](auto&) { session_.undo(); }},
       {{ctrl("Y")}, tr("Redo"), [this](auto&) { redo(); }},
       {{ctrl("H")}, tr("Hint"), [this](auto&) { hint(); }},
       {{ctrl("N")}, tr("New game"), [this](auto&) { new_game(); }, ui::Held::once},
       {{ctrl("R")}, tr("Review a finished game"), [this](auto&) { open_review(); }},
       {{ctrl("C")}, tr("Copy the position"), [this](auto&) { copy(); }},
       {{ctrl("V")}, tr("Paste a position or moves"), [this](auto&) { paste(); }, ui::Held::once},
       {{{"F1"}}, tr("How to play"), [this](auto&) { open_help(); }},
       {.does = tr("Turn the board"), .shown = tr("Shift+Arrows"), .listed = turns},
       {.does = tr("Zoom"), .shown = "+  −", .listed = turns}});
  return table;
}

bool GameScreen::survive(const std::string& failure) {
  session_.fail(failure);
  return true;
}

std::optional<Point> GameScreen::locate(const std::string& target) const {
  return session_.sitting() != nullptr ? board_->locate(target) : std::nullopt;
}

void GameScreen::describe(Description& description) const {
  description.screen = "game";
  description.game = session_.id();
  description.mode = profiles::id_of(session_.choices().mode);
  description.level = session_.choices().level;
  description.moves = session_.saved().moves;
  description.notice = commentary_.banner().text;
  if (const play::Sitting* sitting = session_.sitting()) {
    describe_match(description, session_.info(), sitting->match());
    description.pointed = sitting->hinted();
  }
}

}  // namespace parlor::screens
