#include "screens/study/practice_screen.hpp"

#include <algorithm>
#include <utility>

#include "base/message.hpp"
#include "play/rules_version.hpp"
#include "screens/shell/page.hpp"

namespace parlor::screens {
namespace {

std::string shown_in(const play::Drill& drill, const std::string& move) {
  return drill.match().status().ply_of(move).shown();
}

}  // namespace

void PracticeScreen::update() {
  follow_news();
  if (std::exchange(started_, true)) return;
  desk_.between_steps([this] { follow_news(); });
  next();
}

void PracticeScreen::next() {
  const std::uint64_t last = drill_ ? drill_->puzzle().id : 0;
  desk_.clear();
  drill_.reset();
  banner_ = {};
  play::Drill::next(needs_.room, desk_, last, [this](auto drill) { take_up(std::move(drill)); });
}

Banner PracticeScreen::banner() const {
  const plugin::Edition* game = desk_.edition();
  return game != nullptr ? minding_pace(banner_, desk_, game->info.name) : banner_;
}

void PracticeScreen::take_up(std::unique_ptr<play::Drill> drill) {
  drill_ = std::move(drill);
  if (!drill_) return;
  board_.emplace(needs_.board, desk_, [this](const Reaction& it) { react(it); });
  board_->show(drill_->match().line());
  banner_ = {Tone::plain, tr("You played {move} here. Find a better move.",
                             arg<"move">(shown_in(*drill_, drill_->puzzle().played_move)))};
}

void PracticeScreen::react(const Reaction& reaction) {
  if (!asking()) return;
  if (!reaction.prompt.empty()) banner_ = {Tone::plain, reaction.prompt};
  if (!reaction.refusal.empty()) banner_ = {Tone::warning, reaction.refusal};
  if (!reaction.move.empty()) drill_->answer(reaction.move);
}

void PracticeScreen::follow_news() {
  if (!drill_) return;
  for (const play::DrillNews& news : drill_->take_news()) {
    if (const auto* refused = std::get_if<play::Refused>(&news)) {
      banner_ = {Tone::warning, refused->reason};
    } else if (const auto* tried = std::get_if<play::Tried>(&news)) {
      board_->play(tried->line);
    } else if (const auto* judged = std::get_if<play::Judged>(&news)) {
      conclude(*judged);
    } else {
      banner_ = {Tone::plain, tr("Checking…")};
    }
  }
}

void PracticeScreen::conclude(const play::Judged& answer) {
  const auto move = arg<"move">(shown_in(*drill_, answer.move));
  needs_.board.sounds.play(answer.right ? Cue::win : Cue::refuse);
  if (answer.right) {
    banner_ = {Tone::good, tr("Yes: {move} is better than {mistake}.", move,
                              arg<"mistake">(shown_in(*drill_, drill_->puzzle().played_move)))};
  } else {
    board_->show(drill_->match().line());
    banner_ = {Tone::warning, tr("No, {move} is not it. Try another move.", move)};
  }
}

void PracticeScreen::reveal() {
  drill_->reveal();
  banner_ = {Tone::plain, tr("The move to find was {move}.",
                             arg<"move">(shown_in(*drill_, drill_->puzzle().better_move)))};
}

void PracticeScreen::draw(ui::Ui& ui) {
  if (!drill_ && desk_.stepping()) {
    return draw_banner(ui, lay_table(needs_.navigator, ui, tr("Practice")).banner, banner());
  }
  if (!drill_) {
    const std::string left_out =
        play::left_out_by_rules(needs_.room.profile.practice(), needs_.room.games);
    return ui::empty_state(
        ui, page(needs_.navigator, ui, tr("Practice")).body, "practice",
        tr("Nothing to practise yet"),
        !left_out.empty() ? left_out
                          : tr("Review one of your finished games. The moves that you missed in it "
                               "will wait for you here."));
  }
  const plugin::Status& status = drill_->match().status();
  const Table table = lay_table(needs_.navigator, ui, tr("Practice"));
  const bool pointing = drill_->revealed() && asking();
  board_->draw(ui, table.board,
               {status.turn, asking(), pointing ? drill_->puzzle().better_move : ""});
  std::array<SeatPlate, 2> plates;
  plates[index(status.turn)] = {needs_.room.profile.name(), asking() ? tr("Your turn") : "",
                                asking()};
  plates[index(other(status.turn))] = {tr("Opponent")};
  draw_seats(ui, table.seats, drill_->info(), status, plates, status.turn);
  draw_banner(ui, table.banner, banner());
  draw_panel(ui, table.panel);
}

void PracticeScreen::draw_panel(ui::Ui& ui, Rect area) {
  const auto& all = needs_.room.profile.practice();
  const auto solved = std::ranges::count(all, true, &profiles::PracticePosition::solved);
  ui::text(ui, ui::cut_top(area, ui::line::section, ui::space::tiny), drill_->info().name,
           ui::type::heading);
  ui::paragraph(ui, area,
                tr("From one of your own games. Any move that avoids the mistake will do."),
                ui::type::body, ui.colors().muted, ui::space::large);
  ui::caption(ui, area,
              tr("{solved} of {total} solved", arg<"solved">(solved), arg<"total">(all.size())));
  ui::progress_bar(ui, ui::cut_top(area, ui::progress_height),
                   static_cast<float>(solved) / static_cast<float>(all.size()));

  const PanelButtons buttons = cut_panel_buttons(area);
  const bool done = drill_->phase() == play::Drill::Phase::solved;
  ui::button(ui, buttons.upper,
             {.id = "reveal", .label = tr("Show the move"), .icon = "hint", .enabled = asking()},
             [this] { reveal(); });
  ui::button(ui, buttons.lower,
             {"next", tr("Next position"), "forward", done ? ui::Look::primary : ui::Look::normal},
             [this] { next(); });
}

std::optional<Point> PracticeScreen::locate(const std::string& target) const {
  return drill_ ? board_->locate(target) : std::nullopt;
}

void PracticeScreen::describe(Description& description) const {
  description.screen = "practice";
  if (!drill_) return;
  describe_match(description, drill_->info(), drill_->match());
  description.notice = banner().text;
  if (drill_->revealed()) description.pointed = drill_->puzzle().better_move;
}

}  // namespace parlor::screens
