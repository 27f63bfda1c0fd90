#include "play/narration.hpp"

#include <algorithm>
#include <set>

#include <parlor/text.hpp>

#include "base/customs.hpp"
#include "base/message.hpp"
#include "base/unicode.hpp"
#include "plugin/moves.hpp"
#include "plugin/words.hpp"

namespace parlor::play {
namespace {

/// A label such as "Take 2" names the move. One such as "b2, empty" tells of what was there before.
std::string spoken_move(const Info& game, const plugin::Ply& ply, std::span<const Target> targets) {
  const auto target = std::ranges::find(targets, ply.move, &Target::id);
  const bool labelled = ply.names == plugin::MoveNames{} && target != targets.end() &&
                        !target->label.empty() && target->label.find(',') == std::string::npos;
  return worded(game, labelled ? target->label : ply.spoken());
}

/// Labels and spoken names have commas of their own.
std::string one_after_another(const std::vector<std::string>& items) {
  // TRANSLATORS: Between the items of a list that is read aloud.
  return join(items, tr_in("between spoken items", "; "));
}

std::string for_comparing(std::string_view text) {
  const std::string plain = base::without_isolation(std::string(text));
  return join(words(base::normalised(plain, base::NormalForm::folded), " \t,"));
}

}  // namespace

std::string ply_in_words(const Info& game, const plugin::Ply& ply,
                         std::span<const Target> targets) {
  const auto side = arg<"side">(plugin::seat_name(game, ply.seat));
  const auto move = arg<"move">(spoken_move(game, ply, targets));
  if (ply.rolled) return tr("{side} rolls {move}", side, move);
  if (ply.pass) return tr("{side} passes", side);
  // TRANSLATORS: A move, read aloud: "Red, column 4".
  return game.traits.one_player ? move.text : tr("{side}, {move}", side, move);
}

std::string last_move_in_words(const Info& game, std::span<const plugin::Ply> plies) {
  constexpr std::size_t most_plies = 6;
  if (plies.empty()) return tr("No moves yet");
  std::size_t count = 1;
  while (count < std::min(plies.size(), most_plies) && !plies[plies.size() - count].chosen())
    ++count;
  std::vector<std::string> told;
  for (const plugin::Ply& ply : plies.last(count)) told.push_back(ply_in_words(game, ply, {}));
  return one_after_another(told);
}

std::string legal_moves_in_words(const Info& game, const plugin::Status& status,
                                 std::span<const Target> targets) {
  constexpr std::size_t most_told = 100;
  if (status.over()) return tr("The game is over.");
  if (status.roll_due()) return tr("Wait for the roll.");
  std::vector<std::string> names;
  for (std::size_t at = 0; at < std::min(status.legal.size(), most_told); ++at) {
    names.push_back(spoken_move(game, status.ply_of(status.legal[at]), targets));
  }
  std::ranges::sort(names);
  if (status.legal.size() > most_told) {
    names.push_back(
        tr_count("and {count} more", "and {count} more", status.legal.size() - most_told));
  }
  return tr_count("{side} has {count} move: {moves}", "{side} has {count} moves: {moves}",
                  status.legal.size(), arg<"side">(plugin::seat_name(game, status.turn)),
                  arg<"moves">(one_after_another(names)));
}

std::string position_in_words(const Info& game, const plugin::Status& status,
                              std::span<const Target> targets) {
  const auto tells = [](const Target& target) {
    return target.vacant || (!target.label.empty() && target.label != target.id);
  };
  if (std::ranges::none_of(targets, tells)) {
    return status.position.empty() ? tr("The starting position") : status.position;
  }
  std::set<std::string_view> told;
  std::vector<std::string> labels;
  for (const Target& target : targets) {
    if (target.vacant || !tells(target) || !told.insert(target.id).second) continue;
    labels.push_back(worded(game, target.label));
  }
  return labels.empty() ? tr("The board is empty.") : one_after_another(labels);
}

Result<std::string> typed_move(plugin::Game& game, plugin::Line line, std::string_view text) {
  const plugin::Status before = plugin::known_status(game, line);
  const auto played = plugin::play_move(game, line, trim(text));
  if (played) return played->move;
  const std::string wanted = for_comparing(text);
  for (std::size_t at = 0; at < before.names.size() && !before.over(); ++at) {
    for (const std::string& name : {before.names[at].shown, before.names[at].spoken}) {
      if (name.empty()) continue;
      if (for_comparing(name) == wanted || for_comparing(worded(game.info(), name)) == wanted) {
        return before.legal[at];
      }
    }
  }
  return played.refusal();
}

}  // namespace parlor::play
