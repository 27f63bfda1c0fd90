#include "screens/table/narrator.hpp"

#include <utility>

#include "base/message.hpp"
#include "play/narration.hpp"

namespace parlor::screens {

void Narrator::with_replay(const plugin::Line& line,
                           std::function<void(const plugin::Replay&)> then) {
  picture_.desk().ask([line](plugin::Game& game) { return game.replay(line, {}); },
                      [then = std::move(then)](const Result<plugin::Replay>& replay) {
                        if (replay) then(*replay);
                      });
}

void Narrator::tell_move(const plugin::Line& line, std::size_t passes) {
  if (!voice_.listening()) return;
  const std::span<const Target> seen = picture_.targets().all();
  with_replay(line,
              [&voice = voice_, info = picture_.info(), passes,
               targets = std::vector(seen.begin(), seen.end())](const plugin::Replay& replay) {
                const std::span plies(replay.plies);
                for (const plugin::Ply& ply : plies.last(std::min(passes + 1, plies.size()))) {
                  voice.say(play::ply_in_words(info, ply, targets));
                }
              });
}

void Narrator::tell_position(const plugin::Line& line) {
  if (!voice_.listening() || line.stage != plugin::Line::Stage::playing) return;
  if (line.moves == picture_.line().moves) return;
  with_replay(line, [&voice = voice_, info = picture_.info()](const plugin::Replay& replay) {
    voice.say(replay.plies.empty()
                  ? tr("The starting position")
                  // TRANSLATORS: Read aloud when the board jumps: "After Red, column 4".
                  : tr("After {move}", arg<"move">(play::last_move_in_words(info, replay.plies))));
  });
}

void Narrator::read(Wording wording) {
  picture_.desk().in_turn([this, wording = std::move(wording)] {
    with_replay(picture_.line(), [this, wording](const plugin::Replay& replay) {
      voice_.read_out(wording(replay));
    });
  });
}

ui::KeyTable Narrator::keys(bool ended) {
  const auto reading = [this](Wording wording) {
    return [this, wording = std::move(wording)](const ui::Input& /*key*/) { read(wording); };
  };
  ui::KeyTable table{
      {{ui::ctrl("B")}, tr("Read out the position"), reading([this](const plugin::Replay& now) {
         return play::position_in_words(picture_.info(), now.status, picture_.targets().all());
       })}};
  if (picture_.setting_up()) return table;
  table.push_back(
      {{ui::ctrl("L")}, tr("Read out the last move"), reading([this](const plugin::Replay& now) {
         return play::last_move_in_words(picture_.info(), now.plies);
       })});
  table.push_back({{ui::ctrl("M")},
                   tr("Read out the legal moves"),
                   reading([this, ended](const plugin::Replay& now) {
                     if (ended) return tr("The game is over.");
                     return play::legal_moves_in_words(picture_.info(), now.status,
                                                       picture_.targets().all());
                   })});
  return table;
}

}  // namespace parlor::screens
