#include "screens/study/review_screen.hpp"

#include <algorithm>
#include <utility>

#include "base/message.hpp"
#include "play/records/table_text.hpp"
#include "screens/shell/wording.hpp"
#include "screens/study/review_words.hpp"
#include "ui/scroll.hpp"

namespace parlor::screens {

using play::Direction;

ReviewScreen::ReviewScreen(const Needs& needs, profiles::SavedGame game)
    : needs_(needs), asked_(std::move(game)), copier_(needs.room, needs.clipboard, needs.toasts) {}

void ReviewScreen::update() {
  if (std::exchange(started_, true)) return;
  desk_.between_steps([this] { follow_analysis(); });
  play::Analysis::open(needs_.room, desk_, asked_,
                       [this](play::Analysis::Opened opened) { take_up(std::move(opened)); });
}

void ReviewScreen::follow_analysis() {
  if (!analysis_ || played() == shown_) return;
  if (played() == shown_ + 1) {
    board_->play(analysis_->match().line());
  } else {
    board_->show(analysis_->match().line());
  }
  shown_ = played();
  notes_scroll_.jump(0);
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
  shown_ = played();
  analysis_->start();
}

void ReviewScreen::covered() {
  if (analysis_) analysis_->stop();
}

Banner ReviewScreen::banner() const {
  return minding_pace(analysis_ ? review_banner(*analysis_) : Banner{}, desk_,
                      needs_.room.games.name_of(asked_.game));
}

void ReviewScreen::step(Direction direction) {
  const std::size_t from = analysis_->heading();
  analysis_->go_to(direction == Direction::forward ? from + 1 : std::max<std::size_t>(from, 1) - 1);
}

/// After the last comes the first.
void ReviewScreen::go_to_next_mistake() {
  if (!analysis_->go_to_mistake(Direction::forward)) analysis_->go_to(analysis_->mistakes().at(0));
}

void ReviewScreen::copy_position() {
  needs_.clipboard.set(play::copied_position(analysis_->info(), asked_.options,
                                             analysis_->match().status().position));
  needs_.toasts.add({Tone::good, tr("The position has been copied.")});
}

void ReviewScreen::draw(ui::Ui& ui) {
  constexpr float tall_panel = 560;
  constexpr float high_graph = 150;
  constexpr float low_graph = 104;
  Table table = lay_table(needs_.navigator, ui, tr("Review"));
  if (!analysis_) return draw_banner(ui, table.banner, banner());
  ui::button_right(ui, table.tools, {"export", tr("Export"), "export", ui::Look::icon},
                   [this] { needs_.navigator.go(ToExport{play::Excerpt(analysis_->saved())}); });
  ui::button_right(ui, table.tools, {"copy", tr("Copy the game"), "copy", ui::Look::icon},
                   [this] { copier_.copy(play::Excerpt(analysis_->saved())); });
  const float graph_height = table.panel.h > tall_panel ? high_graph : low_graph;
  graph_.draw(ui, ui::cut_top(table.panel, graph_height, ui::space::small), *analysis_,
              [this](const Input& input) { return handle(input) || ui::press(keys(), input); });
  board_->draw(ui, table.board,
               {.seat = asked_.seat, .pointed = analysis_->better_move(), .focusable = false});
  draw_players(ui, table.seats);
  draw_banner(ui, table.banner, banner());

  const PanelButtons steps = cut_panel_buttons(table.panel);
  draw_summary(ui, table.panel);
  draw_notes(ui, table.panel);
  draw_moves(ui, table.panel);
  draw_steps(ui, steps);
}

void ReviewScreen::draw_players(ui::Ui& ui, const PlateRows& rows) const {
  const match::Match& match = analysis_->match();
  std::array<SeatPlate, 2> plates;
  for (const Seat seat : {Seat::first, Seat::second}) {
    const bool to_move = !match.over() && match.status().turn == seat;
    plates[index(seat)] = {player_name(asked_, seat), to_move ? tr("To move") : "", to_move};
  }
  draw_seats(ui, rows, analysis_->info(), match.status(), plates, asked_.seat);
}

void ReviewScreen::draw_summary(ui::Ui& ui, Rect& area) {
  Rect row = ui::cut_top(area, ui::toggle_height, ui::space::small);
  const std::size_t positions = analysis_->plies() + 1;
  if (analysis_->running()) {
    ui::button_right(ui, row, {"cancel", tr("Cancel")}, [this] { analysis_->stop(); });
    const float share = static_cast<float>(analysis_->judged()) / static_cast<float>(positions);
    return ui::progress_bar(ui, ui::middle(row, row.w, ui::progress_height), share);
  }
  if (analysis_->judged() < positions) {
    ui::button_right(ui, row, {"go-on", tr("Go on")}, [this] { analysis_->start(); });
    return ui::text(ui, row, tr("Stopped part way."), ui::type::small, ui.colors().muted);
  }
  const std::size_t mistakes = analysis_->mistakes().size();
  if (mistakes == 0) return ui::text(ui, row, tr("No mistakes found"), ui::type::label);
  ui::button_right(ui, row, {"next-mistake", tr("Next mistake")}, [this] { go_to_next_mistake(); });
  ui::text(ui, row, tr_count("{count} mistake", "{count} mistakes", mistakes), ui::type::label);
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
  // A mistake is shown from before it was made, and then from after.
  const auto choose = [this](std::size_t ply) {
    const bool sound = analysis_->grades()[ply] == match::Grade::sound;
    analysis_->go_to(sound || played() == ply ? ply + 1 : ply);
  };
  moves_.draw(ui, area, {analysis_->match(), analysis_->grades(), choose});
}

void ReviewScreen::draw_steps(ui::Ui& ui, const PanelButtons& rows) {
  const ui::Grid places = ui::columns(rows.upper, 4, ui::space::small);
  const std::size_t last = analysis_->plies();
  const std::size_t from = analysis_->heading();
  const auto button = [&](Rect place, ui::Button spec, std::size_t to) {
    spec.look = ui::Look::icon;
    spec.enabled = to != from && to <= last;
    ui::button(ui, place, spec, [this, to] { analysis_->go_to(to); });
  };
  button(places[0], {"first", tr("First"), "first"}, 0);
  button(places[1], {"previous", tr("Previous"), "back"}, from - 1);
  button(places[2], {"next", tr("Next"), "forward"}, from + 1);
  button(places[3], {"last", tr("Last"), "last"}, last);
  ui::button(ui, rows.lower,
             {"try-again", tr("Try again from here"), "play", ui::Look::primary,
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
          {{{"Home"}}, tr("The start"), [this](auto&) { analysis_->go_to(0); }},
          {{{"End"}}, tr("The last move"), [this](auto&) { analysis_->go_to(analysis_->plies()); }},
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
  description.shown_ply = played();
  description.reason = asked_.reason;
  description.result = analysis_->verdict();
  description.position = analysis_->match().status().position;
  description.pointed = analysis_->better_move();
  for (const std::size_t ply : analysis_->mistakes()) {
    description.mistakes.push_back(
        {static_cast<int>(ply) + 1, analysis_->moves()[ply], analysis_->assessment(ply)->best});
  }
}

}  // namespace parlor::screens
