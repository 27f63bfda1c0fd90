#include "screens/study/review_screen.hpp"

#include <algorithm>
#include <utility>

#include <parlor/text.hpp>

#include "base/message.hpp"
#include "play/replay.hpp"
#include "screens/shell/wording.hpp"
#include "screens/study/coach_card.hpp"
#include "screens/study/report_card.hpp"
#include "screens/study/review_words.hpp"
#include "ui/scroll.hpp"

namespace parlor::screens {

using play::Direction;

ReviewScreen::ReviewScreen(const Needs& needs, profiles::SavedGame game)
    : needs_(needs), asked_(std::move(game)), copier_(needs.room, needs.clipboard, needs.toasts) {}

void ReviewScreen::update() {
  if (std::exchange(started_, true)) return carry_on_showing();
  desk_.between_steps([this] { follow_analysis(); });
  play::Analysis::open(needs_.room, desk_, asked_,
                       [this](play::Analysis::Opened opened) { take_up(std::move(opened)); });
}

const plugin::Line& ReviewScreen::line() const {
  const auto& demonstration = analysis_->demonstration();
  return demonstration ? demonstration->step().line : analysis_->match().line();
}

const plugin::Status& ReviewScreen::status() const {
  const auto& demonstration = analysis_->demonstration();
  return demonstration ? demonstration->step().status : analysis_->match().status();
}

void ReviewScreen::follow_analysis() {
  if (!analysis_ || line().moves == shown_) return;
  const std::vector<std::string>& moves = line().moves;
  if (moves.size() == shown_.size() + 1 &&
      std::equal(shown_.begin(), shown_.end(), moves.begin())) {
    board_->play(line());
  } else {
    board_->show(line());
  }
  shown_ = moves;
  at_rest_since_.reset();
  notes_scroll_.jump(0);
}

/// Each move stays for a moment once it has come to rest, also where animations are off.
void ReviewScreen::carry_on_showing() {
  constexpr float after_a_move = 0.7F;
  constexpr float after_a_part = 2;
  if (!showing() || board_->moving() || desk_.waiting()) return;
  const float now = needs_.board.clock.now;
  if (!at_rest_since_) at_rest_since_ = now;
  play::Demonstration& demonstration = *analysis_->demonstration();
  if (now - *at_rest_since_ < (demonstration.step().ends_part ? after_a_part : after_a_move))
    return;
  demonstration.go_on();
  follow_analysis();
}

bool ReviewScreen::showing() const {
  return analysis_ && analysis_->demonstration() && analysis_->demonstration()->playing();
}

void ReviewScreen::take_up(play::Analysis::Opened opened) {
  if (!opened) {
    needs_.toasts.add({Tone::warning, tr("That game cannot be reviewed. {reason}",
                                         arg<"reason">(opened.reason()))});
    if (needs_.navigator.on_top(*this)) needs_.navigator.back();
    return;
  }
  analysis_ = std::move(*opened);
  board_.emplace(needs_.board, desk_, [](const Reaction& /*reaction*/) {});
  board_->show(analysis_->match().line());
  shown_ = line().moves;
  analysis_->start();
}

void ReviewScreen::covered() {
  if (analysis_) analysis_->stop();
}

Banner ReviewScreen::banner() const {
  return minding_pace(analysis_ ? review_banner(*analysis_) : Banner{}, desk_,
                      needs_.room.games.name_of(asked_.game));
}

/// The steps go through the demonstration while there is one.
ReviewScreen::Track ReviewScreen::track() const {
  if (const auto& shown = analysis_->demonstration()) return {shown->at(), shown->size() - 1};
  return {analysis_->heading(), analysis_->plies()};
}

void ReviewScreen::step_to(std::size_t at) {
  if (!analysis_->demonstration()) return analysis_->go_to(at);
  analysis_->demonstration()->go_to(at);
  follow_analysis();
}

void ReviewScreen::step(Direction direction) {
  const std::size_t from = track().at;
  step_to(direction == Direction::forward ? from + 1 : std::max<std::size_t>(from, 1) - 1);
}

void ReviewScreen::analyse() {
  needs_.navigator.go(ToAnalysis{analysis_->saved(), analysis_->heading(), asked_.seat});
}

void ReviewScreen::copy_position() {
  needs_.copy_position(analysis_->info(), asked_.options, status().position);
}

void ReviewScreen::draw(ui::Ui& ui) {
  constexpr float tall_panel = 560;
  constexpr float high_graph = 130;
  constexpr float low_graph = 68;
  Table table = lay_table(needs_.navigator, ui, tr("Review"));
  if (!analysis_) return draw_banner(ui, table.banner, banner());
  const auto excerpt = [this] {
    const profiles::SavedGame& game = analysis_->saved();
    return play::Excerpt(play::kept_in_history(needs_.room.profile, game).value_or(game));
  };
  ui::button_right(ui, table.tools, {"export", tr("Export"), "export", ui::Look::icon},
                   [this, excerpt] { needs_.navigator.go(ToExport{excerpt()}); });
  ui::button_right(ui, table.tools, {"copy", tr("Copy the game"), "copy", ui::Look::icon},
                   [this, excerpt] { copier_.copy(excerpt()); });
  const float graph_height = table.panel.h > tall_panel ? high_graph : low_graph;
  graph_.draw(ui, ui::cut_top(table.panel, graph_height, ui::space::small), *analysis_,
              [this](const Input& input) { return handle(input) || ui::press(keys(), input); });
  draw_board(ui, table);

  const PanelButtons steps = cut_panel_buttons(table.panel);
  draw_report_card(ui, table.panel, *analysis_);
  draw_notes(ui, table.panel);
  draw_moves(ui, table.panel);
  draw_steps(ui, steps);
}

void ReviewScreen::draw_board(ui::Ui& ui, Table table) {
  // The coach's card is higher than a banner, and the board keeps its size when it comes.
  const Rect foot{table.banner.x, table.banner.bottom() - ui::space::snug - coach_card_height,
                  table.banner.w, coach_card_height};
  const float more = table.seats.near.bottom() + ui::space::small - foot.y;
  table.board.h -= more;
  table.seats.near.y -= more;

  const match::Mistake* mistake = analysis_->mistake();
  Board::Viewing viewing{.seat = asked_.seat, .focusable = false};
  if (mistake != nullptr && !analysis_->demonstration()) {
    viewing.pointed = mistake->best.move();
    viewing.faulted = mistake->played.move();
    viewing.marked = mistake->why.marks;
  }
  board_->draw(ui, table.board, viewing);
  if (showing()) ui.keep_moving();
  draw_players(ui, table.seats);
  if (mistake != nullptr && !desk_.overdue()) return draw_coach_card(ui, foot, *analysis_);
  draw_banner(ui, foot, banner());
}

void ReviewScreen::draw_players(ui::Ui& ui, const PlateRows& rows) const {
  const bool in_game = !analysis_->demonstration();
  const bool over = in_game ? analysis_->match().over() : status().over();
  const auto& ending = analysis_->ending();
  std::array<SeatPlate, 2> plates;
  for (const Seat seat : {Seat::first, Seat::second}) {
    const bool to_move = !over && status().turn == seat;
    const bool won =
        in_game && ending && ending->won_by(seat) && !analysis_->info().traits.one_player;
    std::vector<std::string> details;
    if (won) details.push_back(winner_words(*ending));
    if (to_move) details.push_back(tr("To move"));
    plates[index(seat)] = {player_name(asked_, seat), join(details, " · "), to_move};
  }
  draw_seats(ui, rows, analysis_->info(), status(), plates, asked_.seat);
}

void ReviewScreen::draw_notes(ui::Ui& ui, Rect& area) {
  const std::string text = notes_text(*analysis_);
  if (text.empty()) return;
  const float height = ui.typesetter().height(text, ui::type::small, area.w);
  const Rect window = ui::cut_bottom(area, std::min(height, area.h / 2), ui::space::small);
  ui::scroll(ui, notes_scroll_, window, [&](Rect inside) {
    ui::paragraph(ui, inside, text, ui::type::small, ui.colors().text);
    return height;
  });
}

void ReviewScreen::draw_moves(ui::Ui& ui, Rect area) {
  // A mistake is shown from before it was made, yet it is the move in question.
  const std::size_t shown = played() + (analysis_->mistake() != nullptr ? 1 : 0);
  moves_.draw(ui, area,
              {analysis_->info(), analysis_->match(), analysis_->review().grades(),
               [this](std::size_t ply) { analysis_->go_to_ply(ply); }, shown});
}

void ReviewScreen::draw_steps(ui::Ui& ui, const PanelButtons& rows) {
  const ui::Grid places = ui::columns(rows.upper, 5, ui::space::small);
  const std::size_t last = track().last;
  const std::size_t from = track().at;
  const auto button = [&](Rect place, ui::Button spec, std::size_t to) {
    spec.look = ui::Look::icon;
    spec.enabled = to != from && to <= last;
    ui::button(ui, place, spec, [this, to] { step_to(to); });
  };
  button(places[0], {"first", tr("First"), "first"}, 0);
  button(places[1], {"previous", tr("Previous"), "back"}, from - 1);
  button(places[2], {"next", tr("Next"), "forward"}, from + 1);
  button(places[3], {"last", tr("Last"), "last"}, last);
  ui::button(ui, places[4], {"analyse", tr("Analysis board"), "branch", ui::Look::icon},
             [this] { analyse(); });
  ui::button(ui, rows.lower,
             {"try-again", tr("Try again from here"), "play",
              analysis_->mistake() != nullptr ? ui::Look::normal : ui::Look::primary,
              !analysis_->match().over()},
             [this] { needs_.navigator.go(ToGame{analysis_->trial()}); });
}

bool ReviewScreen::handle(const Input& input) {
  const bool moves_camera =
      input.modifiers.shift || ui::is_key(input, "-") || ui::is_key(input, "=");
  return board_ && moves_camera && board_->handle_key(input);
}

ui::KeyTable ReviewScreen::keys() {
  if (!analysis_) return {};
  const auto way = [](const Input& input) {
    return input.text == "Right" || input.text == "Down" ? Direction::forward : Direction::back;
  };
  return {{{{"Left"}, {"Right"}},
           tr("Step through the moves"),
           [this, way](const Input& input) { step(way(input)); }},
          {{{"Up"}, {"Down"}},
           tr("Step through the mistakes"),
           [this, way](const Input& input) { analysis_->go_to_mistake(way(input)); }},
          {{{"S"}}, tr("Show me"), [this](auto&) { analysis_->show_me(); }},
          {{{"Home"}}, tr("The start"), [this](auto&) { analysis_->go_to(0); }},
          {{{"End"}}, tr("The last move"), [this](auto&) { analysis_->go_to(analysis_->plies()); }},
          {{ui::ctrl("A")}, tr("Analysis board"), [this](auto&) { analyse(); }},
          {{ui::ctrl("C")}, tr("Copy the position"), [this](auto&) { copy_position(); }}};
}

void ReviewScreen::describe(Description& description) const {
  description.screen = "review";
  description.game = asked_.game;
  description.mode = profiles::id_of(asked_.mode);
  description.level = asked_.level.id;
  description.notice = banner().text;
  if (!analysis_) return;
  description.moves = analysis_->moves();
  description.players = {asked_.players.begin(), asked_.players.end()};
  description.shown_ply = line().moves.size();
  description.reason = analysis_->ending() ? analysis_->ending()->reason : "";
  description.result = analysis_->verdict();
  description.position = status().position;
  if (analysis_->mistake() != nullptr && !analysis_->demonstration()) {
    description.pointed = analysis_->mistake()->best.move();
  }
  for (const auto& [ply, mistake] : analysis_->review().mistakes()) {
    description.mistakes.push_back(
        {static_cast<int>(ply) + 1, mistake.played.move(), mistake.best.move()});
  }
}

}  // namespace parlor::screens
