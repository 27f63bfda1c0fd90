#include "play/rules_version.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "plugin/words.hpp"

namespace parlor::play {
namespace {

constexpr const char* rules_extra = "rules";

}  // namespace

std::optional<Refusal> other_rules(const profiles::SavedGame& saved, const Info& info) {
  if (saved.rules_version == info.rules_version) return std::nullopt;
  return Refusal{tr("The rules of {game} now differ from those that it was played under.",
                    arg<"game">(plugin::game_name(info)))};
}

void note_rules(profiles::PracticePosition& position, const Info& info) {
  if (info.rules_version != 1) position.extras[rules_extra] = std::to_string(info.rules_version);
}

bool has_other_rules(const profiles::PracticePosition& position, const Info& info) {
  const auto noted = position.extras.find(rules_extra);
  return (noted == position.extras.end() ? "1" : noted->second) !=
         std::to_string(info.rules_version);
}

std::string left_out_by_rules(const std::vector<profiles::PracticePosition>& positions,
                              const Games& games) {
  const auto count = std::ranges::count_if(positions, [&](const auto& position) {
    const plugin::Entry* game = games.find(position.game);
    return game != nullptr && has_other_rules(position, game->info);
  });
  if (count == 0) return {};
  return tr_count("{count} position is left out, since its game's rules now differ.",
                  "{count} positions are left out, since their game's rules now differ.", count);
}

}  // namespace parlor::play
