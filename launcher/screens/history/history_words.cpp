#include "screens/history/history_words.hpp"

#include <vector>

#include <parlor/text.hpp>

#include "base/message.hpp"
#include "base/text.hpp"
#include "screens/shell/wording.hpp"

namespace parlor::screens {
namespace {

constexpr std::size_t longest_tag_bytes = 200;

}  // namespace

std::string player_name(const Info& info, const profiles::GameSummary& game, Seat seat) {
  if (game.origin == profiles::Origin::played && seat != game.seat) return opponent_name(game.mode);
  const std::string& name = game.players[index(seat)];
  if (trim(name, "? ").empty()) return info.seat_names[index(seat)];
  return base::printable(base::repaired(name, longest_tag_bytes));
}

std::string pairing(const Info& info, const profiles::GameSummary& game) {
  if (game.origin == profiles::Origin::imported) {
    return tr("{first} – {second}", arg<"first">(player_name(info, game, Seat::first)),
              arg<"second">(player_name(info, game, Seat::second)));
  }
  if (game.mode == Mode::two_players) return mode_name(game.mode);
  return tr("Computer · {level}", arg<"level">(level_name(info, game.level.id)));
}

std::string outcome_label(const Info& info, const profiles::GameSummary& game) {
  if (const auto fortune = game.fortune()) return fortune_name(*fortune);
  if (game.verdict == Verdict::ongoing) return game.plies == 0 ? tr("Position") : tr("Unfinished");
  if (game.verdict == Verdict::draw) return tr("Draw");
  return tr("{side} won", arg<"side">(info.seat_names[game.verdict == Verdict::first ? 0 : 1]));
}

std::string particulars(const std::string& game_name, const profiles::GameSummary& game) {
  const auto name = arg<"game">(game_name);
  const auto date = arg<"date">(date_text(game.finished));
  if (game.origin == profiles::Origin::imported) {
    return tr_count("{game} · {count} move · imported {date}",
                    "{game} · {count} moves · imported {date}", game.plies, name, date);
  }
  return tr_count("{game} · {count} move · {date}", "{game} · {count} moves · {date}", game.plies,
                  name, date);
}

std::string occasion(const profiles::SavedGame& game) {
  std::vector<std::string> parts;
  if (!game.reason.empty()) parts.push_back(game.reason);
  for (const auto& [name, value] : game.tags) {
    const std::string_view known = trim(value, "?.- ");
    const bool wanted = lower(name) == "event" || lower(name) == "date";
    if (!wanted || known.empty() || parts.size() == 2) continue;
    if (parts.empty() || parts[0].find(known) == std::string::npos) {
      parts.push_back(base::repaired(known, longest_tag_bytes));
    }
  }
  std::string text = base::printable(join(parts, " · "));
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] += 'A' - 'a';
  return text;
}

}  // namespace parlor::screens
