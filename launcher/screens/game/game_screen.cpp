#include "screens/game/game_screen.hpp"

#include <algorithm>
#include <utility>

#include "base/message.hpp"
#include "screens/shell/wording.hpp"

namespace parlor::screens {
namespace {

std::string way_on(play::Trouble::Kind trouble) {
  if (trouble == play::Trouble::Kind::password) return tr("Type password");
  return trouble == play::Trouble::Kind::no_partner ? tr("Try again") : tr("Carry on");
}

}  // namespace

GameScreen::GameScreen(const Needs& needs, play::Launch launch)
    : needs_(needs),
      newcomer_(!needs.room.profile.choices(launch.game)),
      session_(needs.room, std::move(launch)) {
  session_.desk().between_steps([this] { follow_news(); });
}

void GameScreen::update() {
  follow_news();
  // Nothing moves behind a dialog.
  if (!needs_.navigator.on_top(*this)) return covered();
  session_.update(spectacle_.motion());
  follow_news();
  if (over()) {
    // The result keeps its place under the board.
    const Banner said = commentary_.take_said();
    if (!said.text.empty()) needs_.toasts.add({said.tone, said.text, "table"});
  }
  if (session_.sitting() == nullptr || board().moving()) return;
  const auto ending = session_.sitting()->match().ending();
  if (ending && spectacle_.show_result(*ending, session_.saved())) panel_.fold();
  turn_board();
}

void GameScreen::turn_board() {
  const profiles::SavedGame& game = session_.saved();
  if (game.mode == Mode::computer || !session_.choices().turns_to_mover) {
    facing_ = game.seat;
  } else if (!over()) {
    facing_ = session_.sitting()->match().status().turn;
  }
}

std::optional<std::chrono::steady_clock::time_point> GameScreen::due() const {
  const play::Sitting* sitting = session_.sitting();
  return sitting != nullptr && sitting->timing() ? sitting->timing()->due() : std::nullopt;
}

void GameScreen::elapse(std::chrono::milliseconds time) {
  if (play::Sitting* sitting = session_.sitting()) sitting->elapse(time);
}

void GameScreen::covered() {
  if (play::Sitting* sitting = session_.sitting()) sitting->rest();
}

void GameScreen::follow_news() {
  for (const play::Happening& happening : session_.take_news()) {
    commentary_.hear(happening);
    std::optional<Spectacle::Sight> sight;
    if (const play::Sitting* sitting = session_.sitting()) {
      sight.emplace(sitting->match(), sitting->shown_line(), sitting->looking_back());
    }
    spectacle_.follow(happening, sight);
  }
}

void GameScreen::react(const Reaction& reaction) {
  play::Sitting* sitting = session_.sitting();
  if (sitting == nullptr) return;
  const bool tried = !reaction.move.empty() || !reaction.refusal.empty() || reaction.selection;
  if (sitting->looking_back()) {
    // What was meant for an earlier position is never played in the present one.
    if (tried || board().clicked()) sitting->look_at(sitting->match().played());
  } else if (over()) {
    if (reaction.new_game && spectacle_.result_seen()) commands_.new_game();
  } else if (sitting->referee().roll_due()) {
    if (tried) commentary_.say({Tone::plain, tr("Wait for the roll.")});
  } else if (!sitting->referee().person_to_move()) {
    if (tried) commentary_.say({Tone::plain, tr("It is the computer's turn.")});
  } else if (!reaction.move.empty()) {
    sitting->act(sitting->match().status().turn, match::Move{reaction.move});
    session_.with_sitting([this](const play::Sitting& after) {
      if (!after.untouched()) panel_.fold();
    });
  } else if (!reaction.refusal.empty()) {
    commentary_.say({Tone::warning, reaction.refusal});
    needs_.board.sounds.play(Cue::refuse);
  } else if (!reaction.prompt.empty() || (tried && sitting->hinted().empty())) {
    commentary_.say({Tone::plain, reaction.prompt});
  }
}

void GameScreen::draw(ui::Ui& ui) {
  Table table = lay_table(needs_.navigator, ui, plugin::game_name(session_.info()));
  ui::button_right(ui, table.tools, {"settings", tr("Settings"), "settings", ui::Look::icon},
                   [this] { needs_.navigator.go(ToSettings{}); });
  ui::button_right(ui, table.tools, {"help", tr("How to play"), "help", ui::Look::icon},
                   [this] { open_help(); });
  const auto end = over() ? spectacle_.result_entrance(ui) : std::nullopt;
  if (session_.sitting() != nullptr) {
    draw_play(ui, table, end);
  } else if (session_.trouble() != nullptr) {
    draw_trouble(ui, table.board);
  } else {
    draw_banner(ui, table.banner, commentary_.banner());
  }
  panel_.draw(ui, table.panel, onlooker(), end);
}

void GameScreen::draw_play(ui::Ui& ui, const Table& table, std::optional<float> end) {
  const play::Sitting& sitting = *session_.sitting();
  const bool was_moving = board().moving();
  const Seat near = commands_.flipped() && !session_.saved().alone() ? other(facing_) : facing_;
  const bool present = !sitting.looking_back();
  board().draw(ui, table.board,
               {.seat = near,
                .interactive = present && sitting.referee().person_to_move(),
                .pointed = present ? sitting.hinted() : "",
                .from_across = near != session_.saved().seat,
                .marked = present ? sitting.hint_marks() : std::vector<std::string>{},
                .typing = table.typing,
                .ended = present && sitting.match().over()});
  // The computer's move and the result wait for the board to rest, which shows only now.
  if (was_moving) ui.keep_moving();
  const auto plate = [&](Seat seat) {
    return commentary_.plate(seat, needs_.room.profile, end.has_value());
  };
  draw_seats(ui, table.seats, session_.info(), sitting.shown_status(),
             {plate(Seat::first), plate(Seat::second)}, near);
  const Banner banner = commentary_.banner();
  if (banner.text.empty() && offers_lessons()) return draw_offer(ui, table.banner);
  if (!banner.result) return draw_banner(ui, table.banner, banner);
  if (end) draw_banner(ui, table.banner, banner, *end);
}

void GameScreen::draw_trouble(ui::Ui& ui, Rect area) {
  const bool locked = session_.trouble()->kind == play::Trouble::Kind::password;
  draw_placard(ui, area,
               {.icon = locked ? "lock" : "warning",
                .alarming = !locked,
                .words = commentary_.banner().text,
                .way_on = ui::Button{"carry-on", way_on(session_.trouble()->kind)},
                .go_on = [this, locked] {
                  if (locked) return panel_.partners().ask_for_password();
                  session_.reload();
                }});
}

bool GameScreen::offers_lessons() const {
  return newcomer_ && !session_.info().lessons.empty() && session_.sitting()->untouched();
}

void GameScreen::draw_offer(ui::Ui& ui, Rect area) {
  const std::string words = tr("New to {game}?", arg<"game">(plugin::game_name(session_.info())));
  const ui::Button learn{"learn", tr("Learn to play"), "play"};
  const float width = ui::text_width(ui, words, ui::type::label);
  Rect row =
      ui::middle(area, width + ui::space::gutter + ui::button_width(ui, learn), ui::toggle_height);
  ui::text(ui, ui::cut_left(row, width, ui::space::gutter), words, ui::type::label);
  ui::button(ui, row, learn, [this] { open_help(ToHelp::Part::lessons); });
}

void GameScreen::open_help(ToHelp::Part part) {
  newcomer_ = newcomer_ && part != ToHelp::Part::lessons;
  needs_.navigator.go(ToHelp{session_.info(), ui::help_for(keys()), part});
}

bool GameScreen::handle(const Input& input) {
  if (input.kind == Input::Kind::dropped_file) {
    needs_.navigator.go(ToImport{session_.id(), dropped_records(input)});
    return true;
  }
  if (session_.sitting() != nullptr) return board().handle_key(input);
  // The game's own keys wait for it to load.
  const bool bound = ui::is_key(input, input.text) &&
                     std::ranges::count(session_.info().bindings, input.key, &Binding::key) > 0;
  if (bound) session_.with_sitting([this, input](auto& /*it*/) { board().handle_key(input); });
  return bound;
}

Onlooker GameScreen::onlooker() {
  const play::Sitting* sitting = session_.sitting();
  const bool seated = sitting != nullptr;
  return {.step = [this](int plies) { commands_.step(plies); },
          .flip = session_.choices().alone() ? Action() : [this] { commands_.flip(); },
          .seated = seated,
          .has_earlier = seated && !sitting->shown_line().moves.empty(),
          .has_later = seated && sitting->looking_back(),
          .turns = seated && board().turns()};
}

ui::KeyTable GameScreen::keys() {
  using ui::ctrl;
  return onlooker().keys(
      session_.info(),
      {{{{.key = "Z", .control = true, .shift = true}}, {}, [this](auto&) { commands_.redo(); }},
       {{ctrl("Z")}, tr("Undo"), [this](auto&) { session_.undo(); }},
       {{ctrl("Y")}, tr("Redo"), [this](auto&) { commands_.redo(); }},
       {{ctrl("H")}, tr("Hint"), [this](auto&) { commands_.hint(); }},
       {{ctrl("N")}, tr("New game"), [this](auto&) { commands_.new_game(); }, ui::Held::once},
       {{ctrl("R")}, tr("Review a finished game"), [this](auto&) { commands_.review(); }},
       {{ctrl("A")}, tr("Analysis board"), [this](auto&) { commands_.analyse(); }},
       {.chords = {ctrl("E")},
        .does = tr("Set up a position"),
        .act = [this](auto&) { commands_.set_up(); },
        .listed = session_.info().traits.editor},
       {{ctrl("C")}, tr("Copy the position"), [this](auto&) { commands_.copy(); }},
       {{ctrl("V")},
        tr("Paste a position or moves"),
        [this](auto&) { commands_.paste(); },
        ui::Held::once},
       {.chords = {ctrl("P")},
        .does = tr("Pause the clocks"),
        .act = [this](auto&) { commands_.toggle_pause(); },
        .held = ui::Held::once,
        .listed = !session_.choices().alone()},
       {{{"F1"}}, tr("How to play"), [this](auto&) { open_help(); }}});
}

bool GameScreen::survive(const std::string& failure) {
  session_.fail(failure);
  return true;
}

std::optional<Point> GameScreen::locate(const std::string& target) const {
  return session_.sitting() != nullptr ? spectacle_.board().locate(target) : std::nullopt;
}

void GameScreen::describe(Description& description) const {
  description.screen = "game";
  description.game = session_.id();
  description.mode = profiles::id_of(session_.choices().mode);
  description.level = session_.choices().level;
  if (session_.choices().alone()) {
    description.mode = profiles::one_player_id;
    description.level.clear();
  }
  description.moves = session_.saved().moves;
  description.notice = commentary_.banner().text;
  const play::Sitting* sitting = session_.sitting();
  if (sitting == nullptr) return;
  describe_match(description, session_.info(), sitting->match());
  description.pointed = sitting->hinted();
  description.players = {session_.saved().players.begin(), session_.saved().players.end()};
  if (session_.saved().alone()) description.players.pop_back();
  description.shown_ply = sitting->shown_line().moves.size();
  description.rated = !session_.ledger().unrated();
  if (const auto& timing = sitting->timing()) {
    description.clocks = {timing->clock().left().begin(), timing->clock().left().end()};
  }
  std::vector<profiles::PrizeStanding> prizes;
  for (const auto& award : session_.ledger().laurels().prizes)
    prizes.push_back(prize_in_words(session_.info(), award.prize));
  // The end card shows them, and scripts have always found them in the notice.
  if (!prizes.empty()) description.notice += " " + prize_sentence(prizes);
}

}  // namespace parlor::screens
