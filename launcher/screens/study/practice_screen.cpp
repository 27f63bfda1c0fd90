#include "screens/study/practice_screen.hpp"

#include <utility>

#include "base/message.hpp"
#include "play/rules_version.hpp"
#include "screens/shell/wording.hpp"
#include "screens/study/drill_card.hpp"

namespace parlor::screens {

using Phase = play::Drill::Phase;

void PracticeScreen::update() {
  if (!std::exchange(started_, true)) {
    desk_.between_steps([this] { follow_news(); });
    practice_.begin();
  }
  follow_news();
  if (play::Drill* drill = practice_.drill(); drill != nullptr && !board_->moving()) drill->reply();
}

std::string PracticeScreen::game() const {
  return practice_.drill() != nullptr ? practice_.drill()->exercise().game : "";
}

bool PracticeScreen::asking() const {
  return practice_.drill() != nullptr && practice_.drill()->phase() == Phase::asking;
}

Banner PracticeScreen::banner() const {
  const play::Drill* drill = practice_.drill();
  Banner said = drill != nullptr ? banner_ : Banner{};
  if (drill != nullptr && drill->phase() == Phase::checking) said = {Tone::plain, tr("Checking…")};
  const plugin::Edition* game = desk_.edition();
  return game != nullptr ? minding_pace(said, desk_, plugin::game_name(game->info)) : said;
}

void PracticeScreen::pick_source() {
  std::vector<Choice> choices{{"", tr("Your mistakes")}};
  for (const plugin::Entry& game : needs_.room.games.all()) {
    choices.push_back({game.info.id, plugin::game_name(game.info)});
  }
  needs_.navigator.ask(Pick{tr("What to practise"), std::move(choices), practice_.source(),
                            [this](const std::string& id) { practice_.choose(id); }});
}

void PracticeScreen::take_up(const play::Drill& drill) {
  board_.emplace(needs_.board, desk_, [this](const Reaction& it) { react(it); });
  board_->show(drill.match().line());
  banner_ = {Tone::plain, task_sentence(drill)};
}

void PracticeScreen::react(const Reaction& reaction) {
  if (!asking()) return;
  if (!reaction.prompt.empty()) banner_ = {Tone::plain, reaction.prompt};
  if (!reaction.refusal.empty()) banner_ = {Tone::warning, reaction.refusal};
  if (!reaction.move.empty()) practice_.drill()->answer(reaction.move);
}

void PracticeScreen::follow_news() {
  play::Drill* drill = practice_.drill();
  if (drill == nullptr) return;
  for (const play::DrillNews& news : drill->take_news()) {
    if (const auto* refused = std::get_if<play::Refused>(&news)) {
      banner_ = {Tone::warning, refused->reason};
    } else if (const auto* tried = std::get_if<play::Tried>(&news)) {
      board_->play(tried->line, tried->passes);
    } else if (const auto* judged = std::get_if<play::Judged>(&news)) {
      conclude(*judged);
    } else {
      banner_ = after_reply(*drill, std::get<play::Replied>(news));
    }
  }
}

void PracticeScreen::conclude(const play::Judged& answer) {
  const play::Drill& drill = *practice_.drill();
  banner_ = after_try(drill, answer);
  if (drill.phase() == Phase::solved) needs_.board.sounds.play(Cue::win);
  if (answer.right) return;
  if (!answer.slower) needs_.board.sounds.play(Cue::refuse);
  board_->show(drill.match().line());
}

void PracticeScreen::reveal() {
  if (!asking()) return;
  play::Drill& drill = *practice_.drill();
  drill.reveal();
  const std::string move =
      plugin::move_name(drill.info(), drill.match().status().ply_of(drill.revealed()));
  banner_ = {Tone::plain, tr("The move to find was {move}.", arg<"move">(move))};
}

ui::KeyTable PracticeScreen::keys() {
  return {{{ui::ctrl("H")}, tr("Show the move"), [this](auto&) { reveal(); }},
          {{ui::ctrl("N")}, tr("Next position"), [this](auto&) { practice_.next(); }}};
}

void PracticeScreen::draw(ui::Ui& ui) {
  const Table table = lay_table(needs_.navigator, ui, tr("Practice"));
  ui.folded([&] {
    ui::button(ui, table.tools, {"back", tr("Back")}, [this] { needs_.navigator.back(); });
  });
  if (practice_.drill() != nullptr) {
    draw_play(ui, table);
  } else if (!desk_.stepping()) {
    draw_vacancy(ui, table.board);
  }
  draw_banner(ui, table.banner, banner());
  draw_panel(ui, table.panel);
}

void PracticeScreen::draw_play(ui::Ui& ui, const Table& table) {
  const play::Drill& drill = *practice_.drill();
  const bool was_moving = board_->moving();
  board_->draw(ui, table.board,
               {.seat = drill.solver(),
                .interactive = asking(),
                .pointed = drill.revealed(),
                .marked = drill.reason().marks,
                .faulted = drill.faulted(),
                .typing = table.typing});
  // The reply waits for the board to rest, which shows only now.
  if (was_moving) ui.keep_moving();
  std::array<SeatPlate, 2> plates;
  plates[index(drill.solver())] = {.player = person_name(needs_.room.profile.name()),
                                   .detail = asking() ? tr("Your turn") : "",
                                   .active = asking(),
                                   .who = &needs_.room.profile.info()};
  plates[index(other(drill.solver()))] = {tr("Opponent")};
  draw_seats(ui, table.seats, drill.info(), drill.match().status(), plates, drill.solver());
}

void PracticeScreen::draw_vacancy(ui::Ui& ui, Rect area) {
  const play::Games& games = needs_.room.games;
  if (const std::string& bar = practice_.barred(); !bar.empty()) {
    return ui::empty_state(ui, area, "lock", tr("Not now"), bar);
  }
  if (practice_.source().empty()) {
    const std::string left_out = play::left_out_by_rules(needs_.room.profile.practice(), games);
    return ui::empty_state(
        ui, area, "practice", tr("Nothing to practise yet"),
        !left_out.empty() ? left_out
                          : tr("Review one of your finished games. The moves that you missed in it "
                               "will wait for you here."));
  }
  const auto game = arg<"game">(games.name_of(practice_.source()));
  if (practice_.finding()) {
    return ui::empty_state(ui, area, "practice", tr("Looking for puzzles…"),
                           tr("Parlor is playing {game} against itself.", game));
  }
  ui::empty_state(ui, area, "practice", tr("No puzzles yet"),
                  !practice_.trouble().empty()
                      ? practice_.trouble()
                      : tr("Parlor can find some by playing {game} against itself.", game));
}

void PracticeScreen::draw_finder(ui::Ui& ui, Rect box, ui::Look look) {
  if (practice_.finding()) {
    return ui::button(ui, box, {"find", tr("Stop looking"), "close"},
                      [this] { practice_.stop_finding(); });
  }
  ui::button(ui, box, {"find", tr("Find puzzles"), "add", look}, [this] { practice_.find(); });
}

void PracticeScreen::draw_panel(ui::Ui& ui, Rect area) {
  const std::string& source = practice_.source();
  ui::picker(ui, ui::cut_top(area, ui::control_height, ui::space::medium),
             {"source", tr("What to practise"),
              source.empty() ? tr("Your mistakes") : needs_.room.games.name_of(source)},
             [this] { pick_source(); });
  const play::Drill* drill = practice_.drill();
  if (drill == nullptr) {
    const plugin::Edition* loaded = desk_.edition();
    if (desk_.stepping() || loaded == nullptr || loaded->info.id != source) return;
    return draw_finder(ui, ui::cut_top(area, ui::control_height), ui::Look::primary);
  }
  const PanelButtons buttons = cut_panel_buttons(area);
  if (!source.empty() && (practice_.finding() || !practice_.has_untried())) {
    draw_finder(ui, ui::cut_bottom(area, ui::control_height, ui::space::gutter), ui::Look::normal);
  }
  if (!practice_.trouble().empty()) {
    const float height = ui.typesetter().height(practice_.trouble(), ui::type::small, area.w);
    Rect place = ui::cut_bottom(area, height, ui::space::small);
    ui::paragraph(ui, place, practice_.trouble(), ui::type::small, ui.colors().muted);
  }
  draw_practice_count(ui, area, practice_);
  draw_drill_card(ui, area, *drill);
  const bool done = drill->phase() == Phase::solved;
  ui::button(ui, buttons.upper,
             {.id = "reveal", .label = tr("Show the move"), .icon = "hint", .enabled = asking()},
             [this] { reveal(); });
  ui::button(ui, buttons.lower,
             {"next", tr("Next position"), "forward", done ? ui::Look::primary : ui::Look::normal},
             [this] { practice_.next(); });
}

std::optional<Point> PracticeScreen::locate(const std::string& target) const {
  return practice_.drill() != nullptr ? board_->locate(target) : std::nullopt;
}

void PracticeScreen::describe(Description& description) const {
  description.screen = "practice";
  const play::Drill* drill = practice_.drill();
  if (drill == nullptr) return;
  describe_match(description, drill->info(), drill->match());
  description.notice = banner().text;
  description.pointed = drill->revealed();
}

}  // namespace parlor::screens
