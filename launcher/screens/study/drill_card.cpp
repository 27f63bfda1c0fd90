#include "screens/study/drill_card.hpp"

#include "base/message.hpp"
#include "plugin/words.hpp"

namespace parlor::screens {
namespace {

std::string goal_title(const play::Drill& drill) {
  if (drill.exercise().own()) return plugin::game_name(drill.info());
  switch (drill.exercise().puzzle.goal) {
    case match::Goal::win:
      return drill.info().traits.one_player
                 ? tr_count("Finish in {count} move", "Finish in {count} moves", drill.length())
                 : tr_count("Win in {count} move", "Win in {count} moves", drill.length());
    case match::Goal::save: return tr("Save the game");
    case match::Goal::gain: return tr("Get ahead");
    default: return tr("Stay in the game");
  }
}

std::string goal_detail(const play::Drill& drill) {
  if (drill.exercise().own()) {
    return tr("From one of your own games. Any move that avoids the mistake will do.");
  }
  switch (drill.exercise().puzzle.goal) {
    case match::Goal::win:
      return drill.length() == 1 ? tr("Only one move does it.")
                                 : tr("There is one right way to begin.");
    case match::Goal::save: return tr("All moves but one lose quickly.");
    case match::Goal::gain: return tr("One move is much better than the rest.");
    default: return tr("All moves but one leave you far behind.");
  }
}

void draw_difficulty(ui::Ui& ui, Rect row, int difficulty) {
  constexpr float pitch = 14;
  constexpr float radius = 4;
  const std::string words = tr("Difficulty {step} of {steps}", arg<"step">(difficulty),
                               arg<"steps">(match::hardest_puzzle));
  ui::text(ui, ui::cut_left(row, ui::text_width(ui, words, ui::type::caption), ui::space::tight),
           words, ui::type::caption, ui.colors().muted);
  for (int step = 1; step <= match::hardest_puzzle; ++step) {
    ui.canvas().circle(ui::cut_left(row, pitch).center(), radius,
                       step <= difficulty ? ui.colors().accent : ui.colors().muted.faded(0.25F));
  }
}

Banner solved_banner(const play::Drill& drill) {
  return {Tone::good, drill.missed() ? tr("That is it. It will come back in a few days.")
                                     : tr("Solved. Well done!")};
}

}  // namespace

std::string task_sentence(const play::Drill& drill) {
  const play::Exercise& exercise = drill.exercise();
  if (exercise.own()) {
    return tr("You played {move} here. Find a better move.",
              arg<"move">(plugin::move_name(drill.info(),
                                            drill.match().status().ply_of(exercise.mistake))));
  }
  if (drill.info().traits.one_player) return tr("Find the best move.");
  return tr("Find the best move for {side}.",
            arg<"side">(plugin::seat_name(drill.info(), drill.solver())));
}

Banner after_try(const play::Drill& drill, const play::Judged& answer) {
  if (answer.slower) return {Tone::plain, tr("That is no mistake, but there is a quicker win.")};
  if (!answer.right) return {Tone::warning, tr("No, that is not it. Try another move.")};
  if (drill.phase() != play::Drill::Phase::solved) return {Tone::good, tr("Good. Keep going.")};
  if (!drill.exercise().own()) return solved_banner(drill);
  return {Tone::good,
          tr("Yes: {move} is better.", arg<"move">(plugin::move_name(drill.info(), answer.ply)))};
}

Banner after_reply(const play::Drill& drill, const play::Replied& reply) {
  if (drill.phase() == play::Drill::Phase::solved) return solved_banner(drill);
  return {Tone::good, tr("Good. {side} has replied. What now?",
                         arg<"side">(plugin::seat_name(drill.info(), reply.ply.seat)))};
}

void draw_drill_card(ui::Ui& ui, Rect area, const play::Drill& drill) {
  const ui::Colors& colors = ui.colors();
  const play::Exercise& exercise = drill.exercise();
  ui::text(ui, ui::cut_top(area, ui::line::title), goal_title(drill), ui::type::title);
  if (!exercise.own()) {
    draw_difficulty(ui, ui::cut_top(area, ui::line::small), exercise.puzzle.difficulty);
  }
  ui::cut_top(area, ui::space::small);
  if (!drill.reason().sentence.empty()) {
    const bool wrong = !drill.faulted().empty();
    return ui::aside(ui, area, drill.reason().sentence, wrong ? "warning" : "hint",
                     wrong ? colors.warning : colors.accent);
  }
  ui::paragraph(ui, area, goal_detail(drill), ui::type::body, colors.muted);
  if (exercise.is_back) {
    ui::paragraph(ui, area, tr("You missed this one before."), ui::type::label, colors.accent);
  }
}

void draw_practice_count(ui::Ui& ui, Rect& area, const play::Practice& practice) {
  const auto [solved, all] = practice.count();
  Rect place = ui::cut_bottom(area, ui::line::heading + ui::progress_height + ui::space::tiny);
  if (solved == 0 && !practice.source().empty()) {
    return ui::text(ui, place, tr_count("{count} puzzle", "{count} puzzles", all),
                    ui::type::caption, ui.colors().muted);
  }
  ui::caption(ui, place,
              tr("{solved} of {total} solved", arg<"solved">(solved), arg<"total">(all)));
  ui::progress_bar(ui, ui::cut_top(place, ui::progress_height),
                   static_cast<float>(solved) / static_cast<float>(all));
}

}  // namespace parlor::screens
