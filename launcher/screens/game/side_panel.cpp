#include "screens/game/side_panel.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "play/ladder.hpp"
#include "screens/game/end_card.hpp"
#include "screens/shell/solo_results.hpp"
#include "screens/shell/wording.hpp"
#include "screens/table/table.hpp"
#include "ui/scroll.hpp"

namespace parlor::screens {
namespace {

std::string rated_words(std::optional<play::Unrated> unrated) {
  if (!unrated) return tr("Rated");
  switch (*unrated) {
    case play::Unrated::engine: return tr("Not rated: engine");
    case play::Unrated::set_position: return tr("Not rated: set position");
    case play::Unrated::hint: return tr("Not rated: hint used");
    case play::Unrated::undo: return tr("Not rated: undo used");
    case play::Unrated::counted: return tr("The first result stands");
    default: return tr("Not rated");
  }
}

std::string best_words(const Info& info, const profiles::Profile& profile,
                       const profiles::SavedGame& game) {
  if (game.particulars.unrated) return tr("From a set position");
  const profiles::GameSummary* best = profile.record(game.game).alone.best_like(game.particulars);
  return best != nullptr ? tr("Best: {result}", arg<"result">(solo_result_words(info, *best))) : "";
}

}  // namespace

bool SidePanel::is_open() const {
  const play::Sitting* sitting = session_.sitting();
  return !form_.empty() && unfolded_.value_or(sitting == nullptr || sitting->untouched());
}

void SidePanel::draw(ui::Ui& ui, Rect area, const Onlooker& onlooker, std::optional<float> end) {
  const play::Sitting* sitting = session_.sitting();
  const PanelButtons buttons = cut_panel_buttons(area);
  ui::cut_bottom(area, -ui::space::tight);
  const Rect tools = ui::cut_bottom(area, tool_size, ui::space::tight);
  if (sitting != nullptr && sitting->breakdown()) draw_remedies(ui, area);
  const bool open = is_open();
  if (!form_.empty() && (!open || (sitting != nullptr && !sitting->untouched()))) {
    draw_summary(ui, ui::cut_top(area, ui::toggle_height, ui::space::small), open);
  }
  if (open) {
    ui::scroll(ui, form_scroll_, area, [&](Rect inside) {
      Rect rest = inside;
      draw_form(ui, rest);
      return rest.y - inside.y;
    });
  } else {
    ui.folded([&, rest = area]() mutable { draw_form(ui, rest); });
    if (sitting != nullptr) draw_play(ui, area, end);
  }
  draw_tools(ui, tools, onlooker);
  if (sitting != nullptr && sitting->match().over() && !session_.is_trial()) {
    return draw_ways_on(ui, buttons.upper, buttons.lower);
  }
  draw_steps(ui, buttons.upper);
  draw_ways_out(ui, buttons.lower);
}

void SidePanel::draw_remedies(ui::Ui& ui, Rect& area) {
  ui::button(ui, ui::cut_top(area, ui::control_height, ui::space::tight),
             {"retry-engine", tr("Try again"), "turn", ui::Look::primary},
             [this] { session_.with_sitting(&play::Sitting::reseat_computer); });
  ui::button(ui, ui::cut_top(area, ui::control_height, ui::space::snug),
             {"own-computer", tr("Go on against the computer")},
             [this] { session_.choose_level(session_.info().levels.back().id); });
}

void SidePanel::draw_form(ui::Ui& ui, Rect& area) {
  form_.draw(ui, area);
  if (!session_.info().traits.editor || !session_.may_study()) return;
  ui::cut_top(area, ui::space::tiny);
  ui::button(ui, ui::cut_top(area, ui::bar_height),
             {"set-up-position", tr("Set up a position"), "edit"}, [this] { commands_.set_up(); });
}

void SidePanel::draw_summary(ui::Ui& ui, Rect row, bool open) {
  const std::string summary = form_.summary();
  const ui::Touch touch = ui.add({.element = {.id = "setup",
                                              .label = tr("Set-up"),
                                              .value = summary,
                                              .state = {.chosen = open}},
                                  .box = row,
                                  .press = [this, open] { unfolded_ = !open; }});
  ui::well(ui, row);
  ui::highlight(ui, row, touch);
  row = row.inset(ui::space::snug, 0);
  ui::icon(ui, ui::cut_right(row, ui::icon_size::small, ui::space::tiny),
           open ? "chevron-up" : "chevron-down", ui.colors().muted, ui::icon_size::small);
  ui::text(ui, row, summary, ui::type::label);
}

void SidePanel::draw_play(ui::Ui& ui, Rect area, std::optional<float> end) {
  const play::Sitting& sitting = *session_.sitting();
  if (!draw_standing(ui, area, end_scroll_,
                     {session_.info(), room_.profile, session_.ledger(), sitting.match(), end})) {
    return;
  }
  moves_.draw(ui, area,
              {.game = session_.info(),
               .match = sitting.match(),
               .choose = [this](std::size_t ply) { commands_.look_at(ply + 1); },
               .shown = sitting.shown_line().moves.size(),
               .alone = session_.saved().alone()});
}

void SidePanel::draw_tools(ui::Ui& ui, Rect row, const Onlooker& onlooker) {
  const play::Sitting* sitting = session_.sitting();
  const bool can_pause = sitting != nullptr && sitting->timing() && !sitting->match().over();
  const bool alone = session_.choices().alone();
  const float tools = (can_pause ? 1.0F : 0.0F) + (session_.may_study() ? 1.0F : 0.0F);
  Rect words = ui::cut_left(row, row.w - tools * tool_room - onlooker.width());
  if (sitting != nullptr) {
    ui::cut_left(words, ui::space::hair);
    ui::text(ui, words,
             alone ? best_words(session_.info(), room_.profile, session_.saved())
                   : rated_words(session_.ledger().unrated()),
             ui::type::caption, ui.colors().muted);
  }
  if (session_.may_study()) {
    tool_button(ui, row, {"analyse", tr("Analysis board"), "branch"},
                [this] { commands_.analyse(); });
  }
  if (can_pause) {
    tool_button(ui, row,
                sitting->paused() ? ui::Button{"pause", tr("Resume"), "play"}
                                  : ui::Button{"pause", tr("Pause"), "pause"},
                [this] { commands_.toggle_pause(); });
  }
  onlooker.draw_tools(ui, row);
}

void SidePanel::draw_steps(ui::Ui& ui, Rect row) {
  const play::Sitting* sitting = session_.sitting();
  const match::Referee* referee = sitting != nullptr ? &sitting->referee() : nullptr;
  const ui::Grid places = ui::columns(row, 3, ui::space::small);
  const auto take_back = [this] { session_.undo(); };
  const auto bring_back = [this] { commands_.redo(); };
  ui::button(ui, places[0],
             {.id = "undo",
              .label = tr("Undo"),
              .icon = "undo",
              .enabled = referee != nullptr ? referee->can_undo() : session_.under_way(),
              .refuse = take_back},
             take_back);
  const auto draw_rest = [&] {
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
               [this] { commands_.hint(); });
  };
  if (sitting == nullptr || !sitting->match().over() || session_.is_trial()) return draw_rest();
  ui.folded(draw_rest);
}

void SidePanel::draw_ways_out(ui::Ui& ui, Rect row) {
  if (session_.is_trial()) {
    return ui::button(ui, row,
                      session_.from_review()
                          ? ui::Button{"back-to-review", tr("Back to the review"), "review"}
                          : ui::Button{"back", tr("Back"), "back"},
                      [this] { commands_.leave(); });
  }
  if (session_.choices().alone()) return draw_fresh_starts(ui, row);
  const play::Sitting* sitting = session_.sitting();
  const auto offer = sitting != nullptr ? sitting->referee().offer() : std::nullopt;
  const ui::Grid places = ui::columns(row, 3, ui::space::small);
  const auto draw_endings = [&] {
    ui::button(ui, places[0],
               {.id = "resign", .label = tr("Resign"), .enabled = sitting != nullptr},
               [this] { commands_.resign(); });
    ui::button(
        ui, places[1],
        {.id = "offer-draw", .label = tr("Offer draw"), .enabled = sitting != nullptr && !offer},
        [this] { commands_.offer_draw(); });
  };
  if (offer && session_.saved().mode == Mode::two_players) {
    ui::button(ui, places[0], {.id = "accept", .label = tr("Accept"), .look = ui::Look::primary},
               [this] { commands_.answer_offer(true); });
    ui::button(ui, places[1], {"decline", tr("Decline")},
               [this] { commands_.answer_offer(false); });
    ui.folded(draw_endings);
  } else {
    draw_endings();
  }
  draw_new_game(ui, places[2]);
}

/// Only where each game is dealt anew is starting over another thing than a new game.
void SidePanel::draw_fresh_starts(ui::Ui& ui, Rect row) {
  if (!match::is_dealt(session_.info())) return draw_new_game(ui, row);
  const ui::Grid places = ui::columns(row, 2, ui::space::small);
  ui::button(ui, places[0], {"start-over", tr("Start over"), "turn"}, [this] {
    commands_.new_game({session_.saved().start, session_.saved().options});
  });
  draw_new_game(ui, places[1]);
}

void SidePanel::draw_ways_on(ui::Ui& ui, Rect upper, Rect lower) {
  const ui::Grid places = ui::columns(upper, 3, ui::space::small);
  draw_steps(ui, upper);
  ui::button(ui, places[1], {"review", tr("Review"), "review"}, [this] { commands_.review(); });
  draw_new_game(ui, places[2]);

  const bool beat_computer = session_.saved().mode == Mode::computer &&
                             session_.sitting()->match().ending()->won_by(session_.saved().seat);
  const auto next =
      beat_computer ? play::level_above(session_.info(), session_.saved().level.id) : std::nullopt;
  const ui::Grid ways = ui::columns(lower, next ? 2 : 1, ui::space::small);
  ui::button(ui, ways[0],
             {"rematch", session_.saved().alone() ? tr("Try again") : tr("Rematch"), "turn",
              next ? ui::Look::normal : ui::Look::primary},
             [this] {
               unfolded_ = false;
               session_.rematch();
             });
  if (!next) return;
  ui::button(ui, ways[1], {"next-level", tr("Next level"), "forward", ui::Look::primary},
             [this, next] {
               unfolded_ = false;
               commands_.start_at_level(*next);
             });
}

void SidePanel::draw_new_game(ui::Ui& ui, Rect box) {
  ui::button(ui, box, {"new-game", tr("New game")}, [this] {
    unfolded_.reset();
    commands_.new_game();
  });
}

}  // namespace parlor::screens
