#include "screens/game/commands.hpp"

#include <algorithm>
#include <utility>

#include "base/message.hpp"
#include "play/records/table_text.hpp"
#include "screens/shell/wording.hpp"

namespace parlor::screens {

using play::Sitting;

/// A question whose turn comes late must not open over another dialog.
void GameCommands::ask(Question question) {
  if (means_.navigator.on_top(means_.screen)) means_.navigator.ask(std::move(question));
}

void GameCommands::toggle_pause() {
  session_.with_sitting([](Sitting& sitting) {
    if (sitting.timing() && !sitting.match().over()) sitting.set_paused(!sitting.paused());
  });
}

void GameCommands::look_at(std::size_t plies) {
  session_.with_sitting([plies](Sitting& sitting) { sitting.look_at(plies); });
}

void GameCommands::step(int plies) {
  session_.with_sitting([plies](Sitting& sitting) {
    sitting.look_at(std::max<std::ptrdiff_t>(std::ssize(sitting.shown_line().moves) + plies, 0));
  });
}

void GameCommands::resign() {
  session_.with_sitting([this](const Sitting& sitting) {
    if (sitting.match().over()) return;
    const Seat seat = sitting.speaker();
    const profiles::SavedGame& game = session_.saved();
    const std::string text =
        against_own_computer(game)
            ? tr("The computer will win this game.")
            : tr("{name} gives up, and {winner} wins.", arg<"name">(player_name(game, seat)),
                 arg<"winner">(seated_name(game, other(seat))));
    const auto give_up = [this, seat] {
      session_.with_sitting([seat](Sitting& now) { now.act(seat, match::Resign{}); });
    };
    ask({tr("Resign this game?"), text, tr("Resign"), give_up, ui::Look::danger});
  });
}

void GameCommands::offer_draw() {
  session_.with_sitting(
      [](Sitting& sitting) { sitting.act(sitting.speaker(), match::OfferDraw{}); });
}

void GameCommands::answer_offer(bool accepts) {
  session_.with_sitting([accepts](Sitting& sitting) {
    if (const auto offer = sitting.referee().offer()) {
      sitting.act(other(*offer), match::DrawAnswer{accepts});
    }
  });
}

void GameCommands::new_game(const play::Opening& opening) {
  if (session_.is_trial()) return;
  if (!session_.under_way() && !session_.desk().stepping()) return session_.start(opening);
  // A move that is on its way to the game counts too.
  session_.desk().in_turn([this, opening] {
    if (!session_.under_way()) return session_.start(opening);
    ask({.title = tr("Start a new game?"),
         .text = session_.ledger().earlier_result_stands()
                     ? tr("History keeps this one as it first ended.")
                     : tr("This one will stay in History as unfinished. It will not count in your "
                          "record."),
         .answer = tr("New game"),
         .agreed = [this, opening] { session_.start(opening); }});
  });
}

void GameCommands::start_at_level(const std::string& level) {
  session_.start();
  session_.desk().in_turn([this, level] { session_.choose_level(level); });
}

void GameCommands::copy() {
  session_.with_sitting([this](const Sitting& sitting) {
    means_.clipboard.set(play::copied_position(session_.info(), session_.saved().options,
                                               sitting.shown_status().position));
    means_.toasts.add({Tone::good, tr("The position has been copied."), "clipboard"});
  });
}

void GameCommands::paste() {
  if (session_.sitting() == nullptr) return;
  session_.desk().ask(
      [text = means_.clipboard.text()](auto& game) { return play::read_pasted(game, text); },
      [this](const Result<play::Pasted>& pasted) {
        if (!pasted) return means_.commentary.say({Tone::warning, pasted.reason()});
        for (const std::string& doubt : pasted->warnings) means_.toasts.add({Tone::warning, doubt});
        new_game({.position = pasted->position, .options = pasted->options, .keeps_move = true});
      });
}

void GameCommands::study(const std::function<Route(const Sitting&)>& route) {
  session_.with_sitting([this, route](Sitting& sitting) {
    if (session_.is_trial() || !means_.navigator.on_top(means_.screen)) return;
    if (!session_.may_study()) {
      return means_.commentary.say(
          {Tone::plain, tr("A rated or timed game can be studied once it is over.")});
    }
    sitting.consult();
    means_.navigator.go(route(sitting));
  });
}

/// Before a person has moved, the computer's opening is no part of anything.
void GameCommands::analyse() {
  study([this](const Sitting& sitting) {
    profiles::SavedGame game = session_.saved();
    if (sitting.untouched()) game.moves.clear();
    const Seat near = game.seat;
    return ToAnalysis{std::move(game), sitting.shown_line().moves.size(), near};
  });
}

void GameCommands::set_up() {
  if (!session_.info().traits.editor) return;
  const auto play_on = [this](const play::Spot& spot) {
    new_game({.position = spot.position, .options = spot.options, .keeps_move = true});
  };
  study([this, play_on](const Sitting& sitting) {
    const profiles::SavedGame& game = session_.saved();
    const std::string position = sitting.untouched() ? game.start : sitting.shown_status().position;
    return ToEditor{{game.game, game.options, position}, game.seat, play_on};
  });
}

void GameCommands::review() {
  const Sitting* sitting = session_.sitting();
  if (sitting == nullptr || !sitting->match().over() || session_.is_trial()) return;
  means_.navigator.go(ToReview{session_.saved()});
}

}  // namespace parlor::screens
