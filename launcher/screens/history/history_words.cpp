#include "screens/history/history_words.hpp"

#include <vector>

#include <parlor/text.hpp>

#include "base/message.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "play/replay.hpp"
#include "profiles/engine_level.hpp"
#include "screens/shell/solo_results.hpp"
#include "screens/shell/wording.hpp"

namespace parlor::screens {
namespace {

constexpr std::size_t longest_tag_bytes = 200;

std::string reason_words(const Info& info, const profiles::SavedGame& game) {
  switch (game.particulars.ending) {
    case profiles::EndingKind::resignation: return tr("Resignation");
    case profiles::EndingKind::agreement: return tr("Draw by agreement");
    case profiles::EndingKind::time: return tr("Time ran out");
    default: return worded(info, game.reason);
  }
}

}  // namespace

std::string player_name(const Info& info, const profiles::GameSummary& game, Seat seat) {
  const bool nameless = game.particulars.occupants[index(seat)] == profiles::Occupant{} &&
                        !profiles::engine_of(game.level.id);
  if (game.origin == profiles::Origin::played && seat != game.seat && nameless) {
    return opponent_name(game.mode);
  }
  const std::string& name = game.players[index(seat)];
  if (trim(name, "? ").empty()) return plugin::seat_name(info, seat);
  if (game.origin == profiles::Origin::played) return base::printable(person_name(name));
  return base::printable(base::repaired(name, longest_tag_bytes));
}

std::string pairing(const std::string& game_name, const Info& info,
                    const profiles::GameSummary& game) {
  if (game.particulars.alone() || info.traits.one_player) return game_name;
  const auto name = arg<"game">(game_name);
  if (game.origin == profiles::Origin::imported) {
    return tr("{game} · {first} – {second}", name,
              arg<"first">(player_name(info, game, Seat::first)),
              arg<"second">(player_name(info, game, Seat::second)));
  }
  if (game.mode == Mode::computer && !profiles::engine_of(game.level.id)) {
    return tr("{game} · Computer, {level}", name, arg<"level">(level_name(info, game.level.id)));
  }
  return tr("{game} · {opponent}", name,
            arg<"opponent">(player_name(info, game, other(game.seat))));
}

std::string outcome_label(const Info& info, const profiles::GameSummary& game) {
  const bool alone = game.particulars.alone() || info.traits.one_player;
  if (alone && game.verdict != Verdict::ongoing) return solo_outcome(game.verdict);
  if (const auto fortune = game.fortune()) return fortune_name(*fortune);
  if (game.verdict == Verdict::ongoing) return game.plies == 0 ? tr("Position") : tr("Unfinished");
  if (game.verdict == Verdict::draw) return tr("Draw");
  return tr("{side} won", arg<"side">(plugin::seat_name(
                              info, game.verdict == Verdict::first ? Seat::first : Seat::second)));
}

std::string particulars(const profiles::GameSummary& game) {
  const std::uint32_t moves = play::moves_in(game);
  const auto date = arg<"date">(date_text(game.finished));
  if (game.origin == profiles::Origin::imported) {
    return tr_count("{count} move · imported {date}", "{count} moves · imported {date}", moves,
                    date);
  }
  return tr_count("{count} move · {date}", "{count} moves · {date}", moves, date);
}

std::string occasion(const Info& info, const profiles::SavedGame& game) {
  std::vector<std::string> parts;
  if (!game.reason.empty()) parts.push_back(reason_words(info, game));
  for (const auto& [name, value] : game.tags) {
    const std::string_view known = trim(value, "?.- ");
    const bool wanted = lower(name) == "event" || lower(name) == "date";
    if (!wanted || known.empty() || parts.size() == 2) continue;
    if (parts.empty() || parts[0].find(known) == std::string::npos) {
      parts.push_back(base::repaired(known, longest_tag_bytes));
    }
  }
  return base::capitalised(base::printable(join(parts, " · ")));
}

}  // namespace parlor::screens
