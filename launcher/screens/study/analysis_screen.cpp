#include "screens/study/analysis_screen.hpp"

#include <algorithm>
#include <utility>

#include "base/message.hpp"
#include "screens/shell/wording.hpp"
#include "screens/study/review_words.hpp"

namespace parlor::screens {

AnalysisScreen::AnalysisScreen(const Needs& needs, ToAnalysis asked)
    : needs_(needs), asked_(std::move(asked)), copier_(needs.room, needs.clipboard, needs.toasts) {}

void AnalysisScreen::update() {
  const auto left = std::exchange(left_as_, {});
  if (left && left != analysis_->study().kept(needs_.room.profile)) {
    desk_.clear();
    board_.reset();
    surveyor_.reset();
    analysis_.reset();
    sheet_ = {};
    started_ = false;
  }
  if (!std::exchange(started_, true)) {
    desk_.between_steps([this] { follow_news(); });
    play::AnalysisBoard::open(needs_.room, desk_, asked_.game, asked_.plies,
                              [this](auto opened) { take_up(std::move(opened)); });
  }
  if (analysis_ && shows_values_) surveyor_->look_at(analysis_->line());
}

void AnalysisScreen::covered() {
  if (!analysis_) return;
  surveyor_->rest();
  left_as_ = analysis_->study().kept(needs_.room.profile);
}

void AnalysisScreen::take_up(play::AnalysisBoard::Opened opened) {
  if (!opened) {
    needs_.toasts.add({Tone::warning, tr("That game cannot be analysed. {reason}",
                                         arg<"reason">(opened.reason()))});
    if (needs_.navigator.on_top(*this)) needs_.navigator.back();
    return;
  }
  analysis_ = std::move(*opened);
  surveyor_.emplace(needs_.room, *desk_.edition());
  board_.emplace(needs_.board, desk_, [this](const Reaction& it) { react(it); });
  board_->show(analysis_->line());
}

void AnalysisScreen::follow_news() {
  if (!analysis_) return;
  for (play::AnalysisNews& news : analysis_->take_news()) {
    if (const auto* reached = std::get_if<play::Reached>(&news)) {
      if (reached->by_move) {
        board_->play(analysis_->line(), reached->passes);
      } else {
        board_->show(analysis_->line());
      }
      said_ = {};
      candidates_.reset();
      if (shows_values_) surveyor_->look_at(analysis_->line());
    } else if (const auto* refused = std::get_if<play::Refused>(&news)) {
      said_ = {Tone::warning, refused->reason};
      needs_.board.sounds.play(Cue::refuse);
    } else if (const auto* doubted = std::get_if<play::Doubted>(&news)) {
      needs_.toasts.add({Tone::warning, doubted->warning});
    } else if (const auto* unsaved = std::get_if<play::NotKept>(&news)) {
      needs_.toasts.add({Tone::warning, unsaved->reason, "variations"});
    } else if (needs_.navigator.on_top(*this)) {
      const profiles::SavedGame& game = std::get<play::PastedElsewhere>(news).game;
      needs_.navigator.go(ToAnalysis{game, game.moves.size(), asked_.near});
    }
  }
}

void AnalysisScreen::react(const Reaction& reaction) {
  const bool tried = !reaction.move.empty() || !reaction.refusal.empty() || reaction.selection;
  if (tried && analysis_->status().roll_due()) {
    said_ = {Tone::plain, tr("Roll first, or choose the roll from the list.")};
  } else if (!reaction.move.empty()) {
    analysis_->play(reaction.move);
  } else if (!reaction.refusal.empty()) {
    said_ = {Tone::warning, reaction.refusal};
    needs_.board.sounds.play(Cue::refuse);
  } else if (tried || !reaction.prompt.empty()) {
    said_ = {Tone::plain, reaction.prompt};
  }
}

Banner AnalysisScreen::banner() const {
  Banner banner = said_;
  if (analysis_ && banner.text.empty()) {
    const auto& survey = surveyor_->found();
    if (const auto ending = match::Ending::by_rules(analysis_->status())) {
      banner.text = result_sentence(analysis_->info(), *ending);
    } else if (survey && !survey->candidates.empty()) {
      banner.text =
          standing_sentence(analysis_->info(), survey->standing, survey->candidates.front().plies);
    }
  }
  return minding_pace(banner, desk_, needs_.room.games.name_of(game()));
}

std::vector<CandidateRow> AnalysisScreen::rows() const {
  return candidate_rows(analysis_->info(), analysis_->status(), surveyor_->found());
}

std::string AnalysisScreen::pointed() const {
  if (analysis_->status().roll_due()) return {};
  const std::string& singled_out = candidates_.singled_out();
  const auto& survey = surveyor_->found();
  return singled_out.empty() && survey ? survey->standing.move() : singled_out;
}

void AnalysisScreen::ask_to_remove() {
  const match::GameTree& tree = analysis_->study().variations().tree;
  const auto node = analysis_->node();
  if (!analysis_->study().can_remove(node)) return;
  if (tree.children(node).empty()) return analysis_->remove();
  needs_.navigator.ask(
      Question{tr("Delete from here?"),
               tr("The move {move} will be deleted, with all that follows it.",
                  arg<"move">(plugin::move_name(analysis_->info(), tree.ply(node)))),
               tr("Delete"), [this] { analysis_->remove(); }, ui::Look::danger});
}

void AnalysisScreen::add_to_history() {
  const auto added = analysis_->study().add_to_history(needs_.room.profile);
  if (!added) return needs_.toasts.add({Tone::warning, added.reason()});
  const std::size_t plies = analysis_->line().moves.size();
  needs_.navigator.back();
  needs_.navigator.go(ToAnalysis{*added, plies, asked_.near});
  needs_.toasts.add({Tone::good, tr("It is in History now, among the imported games.")});
}

void AnalysisScreen::play_on() {
  profiles::SavedGame game = analysis_->study().origin();
  game.moves = analysis_->line().moves;
  needs_.navigator.go(ToGame{play::trial_of(game, analysis_->status().turn)});
}

void AnalysisScreen::set_up() {
  if (!analysis_->info().traits.editor) return;
  const play::Spot spot{game(), analysis_->line().options, analysis_->status().position};
  needs_.navigator.go(ToEditor{spot, asked_.near});
}

void AnalysisScreen::copy_position() {
  needs_.copy_position(analysis_->info(), analysis_->line().options, analysis_->status().position);
}

void AnalysisScreen::draw(ui::Ui& ui) {
  constexpr float share_for_candidates = 0.58F;
  constexpr float most_for_candidates = 304;
  Table table = lay_table(needs_.navigator, ui, tr("Analysis"));
  if (!analysis_) return draw_banner(ui, table.banner, banner());
  const auto excerpt = [this] { return play::Excerpt(analysis_->study().as_game()); };
  ui::button_right(ui, table.tools, {"export", tr("Export"), "export", ui::Look::icon},
                   [this, excerpt] { needs_.navigator.go(ToExport{excerpt()}); });
  ui::button_right(ui, table.tools, {"copy", tr("Copy the game"), "copy", ui::Look::icon},
                   [this, excerpt] { copier_.copy(excerpt()); });

  const PanelButtons buttons = cut_panel_buttons(table.panel);
  const std::vector<CandidateRow> shown = rows();
  draw_heading(ui, table.panel);
  const float list_height = std::min(table.panel.h * share_for_candidates, most_for_candidates);
  candidates_.draw(ui, ui::cut_top(table.panel, list_height, ui::space::small), shown,
                   [this](const std::string& move) { analysis_->play(move); });
  sheet_.draw(ui, table.panel, *analysis_);
  draw_steps(ui, buttons.upper);
  draw_ways_on(ui, buttons.lower);
  draw_board(ui, table, shown);
}

void AnalysisScreen::draw_board(ui::Ui& ui, const Table& table,
                                const std::vector<CandidateRow>& rows) {
  const plugin::Status& status = analysis_->status();
  const bool was_moving = board_->moving();
  board_->draw(ui, table.board,
               {.seat = asked_.near,
                .interactive = !status.over() && !status.roll_due(),
                .pointed = was_moving ? "" : pointed(),
                .focusable = false,
                .typing = table.typing});
  if (was_moving) {
    ui.keep_moving();
  } else {
    ui.unmirrored(board_->area(), [&] { draw_values_on(*board_, ui, rows); });
  }
  const profiles::SavedGame& origin = analysis_->study().origin();
  std::array<SeatPlate, 2> plates;
  for (const Seat seat : {Seat::first, Seat::second}) {
    if (analysis_->study().in_history()) plates[index(seat)].player = player_name(origin, seat);
    if (status.over() || status.turn != seat) continue;
    plates[index(seat)].detail = status.roll_due() ? tr("To roll") : tr("To move");
    plates[index(seat)].active = true;
  }
  draw_seats(ui, table.seats, analysis_->info(), status, plates, asked_.near);
  draw_banner(ui, table.banner, banner());
}

void AnalysisScreen::draw_heading(ui::Ui& ui, Rect& area) {
  ui::toggle(ui, ui::cut_top(area, ui::line::section, ui::space::hair),
             {"values", tr("Show what each move is worth"), shows_values_}, [this](bool on) {
               shows_values_ = on;
               surveyor_->rest();
             });
  const Rect bar = ui::cut_top(area, ui::stroke::heavy, ui::space::tiny);
  if (const auto share = surveyor_->progress()) ui::progress_bar(ui, bar, *share);
}

void AnalysisScreen::draw_steps(ui::Ui& ui, Rect row) {
  const play::Study& study = analysis_->study();
  const auto node = analysis_->node();
  const bool has_past = node != play::Study::Node::root;
  const bool has_future = !study.variations().tree.children(node).empty();
  const ui::Grid places = ui::columns(row, 7, ui::space::hair);
  std::size_t at = 0;
  const auto tool = [&](ui::Button spec, bool enabled, Action press) {
    spec.look = ui::Look::icon;
    spec.enabled = enabled;
    ui::button(ui, places[at++], spec, std::move(press));
  };
  tool({"first", tr("First"), "first"}, has_past, [this] { analysis_->go_to({}); });
  tool({"previous-move", tr("Previous move"), "back"}, has_past, [this] { analysis_->back(); });
  tool({"next-move", tr("Next move"), "forward"}, has_future, [this] { analysis_->forward(); });
  tool({"last", tr("Last"), "last"}, has_future, [this] { analysis_->to_end(); });
  tool({"flip", tr("Flip board"), "flip"}, !analysis_->info().traits.one_player,
       [this] { asked_.near = other(asked_.near); });
  tool({"promote", tr("Put this line first"), "raise"}, study.can_promote(node),
       [this] { analysis_->promote(); });
  tool({"remove", tr("Delete from here"), "delete"}, study.can_remove(node),
       [this] { ask_to_remove(); });
}

void AnalysisScreen::draw_ways_on(ui::Ui& ui, Rect row) {
  const play::Study& study = analysis_->study();
  if (!study.in_history()) {
    const bool has_moves = !study.variations().tree.children({}).empty();
    ui::button_right(ui, row,
                     {"add-to-history", tr("Add to History"), "history", ui::Look::icon, has_moves},
                     [this] { add_to_history(); });
  }
  if (analysis_->info().traits.editor) {
    ui::button_right(ui, row, {"set-up", tr("Set up a position"), "edit", ui::Look::icon},
                     [this] { set_up(); });
  }
  if (analysis_->status().roll_due()) {
    return ui::button(ui, row, {"roll", tr("Roll"), "die", ui::Look::primary},
                      [this] { analysis_->roll(); });
  }
  ui::button(
      ui, row,
      {"play-on", tr("Play from here"), "play", ui::Look::normal, !analysis_->status().over()},
      [this] { play_on(); });
}

bool AnalysisScreen::handle(const Input& input) {
  if (auto source = dropped_records(input)) {
    needs_.navigator.go(ToImport{game(), std::move(source)});
    return true;
  }
  return board_ && board_->handle_key(input);
}

/// With Shift, the arrows look around the board.
void AnalysisScreen::step(const Input& key) {
  if (key.modifiers.shift) {
    board_->handle_key(key);
  } else if (key.text == "Up" || key.text == "Down") {
    candidates_.step(rows(), key.text == "Up" ? -1 : 1);
  } else if (key.text == "Left" || key.text == "PageUp") {
    analysis_->back();
  } else {
    analysis_->forward();
  }
}

ui::KeyTable AnalysisScreen::keys() {
  using ui::ctrl;
  if (!analysis_) return {};
  const auto stepping = [this](const Input& key) { step(key); };
  ui::KeyTable table{
      {{{"Left"}, {"Right"}}, tr("Step through the moves"), stepping},
      {{{"PageUp"}, {"PageDown"}}, {}, stepping},
      {{{"Up"}, {"Down"}}, tr("Choose a move, for Enter to play"), stepping},
      {{{"Home"}}, tr("The start"), [this](auto&) { analysis_->go_to({}); }},
      {{{"End"}}, tr("The end of this line"), [this](auto&) { analysis_->to_end(); }},
      {{{"Delete"}}, tr("Delete from here"), [this](auto&) { ask_to_remove(); }, ui::Held::once},
      {{ctrl("C")}, tr("Copy the position"), [this](auto&) { copy_position(); }},
      {{ctrl("V")},
       tr("Paste moves or a game"),
       [this](auto&) { analysis_->paste(needs_.clipboard.text()); },
       ui::Held::once}};
  if (!analysis_->info().traits.one_player) {
    table.push_back({{ctrl("F")},
                     tr("Flip board"),
                     [this](auto&) { asked_.near = other(asked_.near); },
                     ui::Held::once});
  }
  if (analysis_->info().traits.editor) {
    table.push_back({{ctrl("E")}, tr("Set up a position"), [this](auto&) { set_up(); }});
  }
  for (ui::Shortcut& shortcut : table) shortcut.ahead = true;
  return table;
}

std::optional<Point> AnalysisScreen::locate(const std::string& target) const {
  return board_ ? board_->locate(target) : std::nullopt;
}

void AnalysisScreen::describe(Description& description) const {
  description.screen = "analysis";
  description.game = game();
  description.notice = banner().text;
  if (!analysis_) return;
  description.moves = analysis_->line().moves;
  description.shown_ply = description.moves.size();
  description.result = analysis_->status().verdict;
  description.position = analysis_->status().position;
  description.pointed = pointed();
  for (const CandidateRow& row : rows()) {
    if (!row.value.empty()) description.values.emplace_back(row.move, row.value);
  }
}

}  // namespace parlor::screens
