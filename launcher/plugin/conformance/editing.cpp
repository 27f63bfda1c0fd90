// The conformance rule about setting up a position.
#include <parlor/abi.h>
#include <parlor/text.hpp>

#include "plugin/conformance/trial.hpp"

namespace parlor::plugin {
namespace {

/// Its editor either objects to it, or gives a position that the game reads as it was set up.
Status judge_set_up(Trial& trial, const Line& line) {
  Status edited = trial.visit(line);
  expect(edited.position.empty() != edited.notice.empty(),
         "its editor must give either a position or the reason why there is none");
  if (edited.position.empty()) return edited;
  const auto played = trial.game->status({line.options, edited.position});
  if (!played) {
    throw Failure(fmt::format("it refuses the position {} from its own editor: {}",
                              quote(edited.position), played.reason()));
  }
  expect(played->position == edited.position && played->turn == edited.turn,
         "it reads the position {} from its own editor as another", quote(edited.position));
  return edited;
}

Status try_edit(Trial& trial, Line& line, const std::string& edit) {
  line.moves.push_back(edit);
  const auto status = trial.game->status(line);
  if (!status) throw Failure(fmt::format("its editor refuses {}", quote(edit)));
  return judge_set_up(trial, line);
}

/// Gives the number of edits that came of the clicks.
int click_about(Trial& trial, Line line) {
  constexpr int clicks = 12;
  int edits = 0;
  View view;
  for (int click = 0; click < clicks; ++click) {
    const Frame frame = trial.game->draw(line, view);
    expect(!frame.shapes.empty() && !frame.targets.empty(), "its editor draws nothing to click");
    expect(!frame.again, "its editor always asks for another frame");
    const bool presses = !frame.buttons.empty() && trial.random.below(3) == 0;
    const std::string id =
        presses ? trial.random.pick(frame.buttons).id : trial.random.pick(frame.targets).id;
    const Reaction reaction = trial.game->react(line, view, {.target = id});
    view.selection = reaction.selection.value_or(view.selection);
    if (reaction.move.empty()) continue;
    try_edit(trial, line, reaction.move);
    ++edits;
  }
  return edits;
}

}  // namespace

void try_editor(Trial& trial) {
  const Traits& traits = trial.game->info().traits;
  int edits = 0;
  for (const Line& position : trial.some_positions(4)) {
    trial.advance();
    const Status played = trial.visit(position);
    if (played.over() || played.roll_due()) continue;
    Line line{position.options, played.position, {}, Line::Stage::setting_up};
    const Status opened = judge_set_up(trial, line);
    expect(opened.notice.empty(), "its editor objects to a position from a game: {}",
           opened.notice);
    expect(opened.turn == played.turn, "its editor opens with the wrong side to move");
    edits += click_about(trial, line);
    if (!traits.one_player) {
      const bool first = played.turn == Seat::second;
      const Status turned = try_edit(trial, line, first ? PARLOR_EDIT_FIRST : PARLOR_EDIT_SECOND);
      expect(turned.turn != played.turn, "its editor does not change the side to move");
    }
    try_edit(trial, line, PARLOR_EDIT_CLEAR);
    edits += click_about(trial, line);
    expect(edits > 0, "no click in its editor changes anything");
  }
}

}  // namespace parlor::plugin
