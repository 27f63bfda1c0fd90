#include "play/keepsakes.hpp"

#include <algorithm>

#include <parlor/text.hpp>

#include "play/replay.hpp"

namespace parlor::play {
namespace {

/// A row for each hint: the key of its position, a tab, and the assessment.
constexpr const char* hints_extra = "hints";
/// A row with the key of the game's line, then the review. A game that is taken back and played on
/// keeps its id.
constexpr const char* review_extra = "review";

std::string heading_of(const profiles::SavedGame& saved) {
  return std::to_string(match::key_of({}, line_of(saved))) + '\n';
}

std::size_t review_size(const profiles::Margin* margin) {
  if (margin == nullptr) return 0;
  const auto kept = margin->extras.find(review_extra);
  return kept == margin->extras.end() ? 0 : kept->second.size();
}

/// Reviews share a file of limited size with variations, which unlike them cannot be made again.
void make_room(profiles::Profile& profile, std::size_t wanted) {
  const profiles::History& history = profile.history();
  std::size_t total = wanted;
  for (const auto& [game, margin] : history.margins().by_game) total += review_size(&margin);
  for (std::size_t at = 0; at < history.size() && total > most_review_bytes; ++at) {
    const std::uint64_t game = history.summary(at).id;
    const std::size_t size = review_size(history.margins().find(game));
    if (size == 0) continue;
    profiles::Margin margin = profile.margin(game);
    margin.extras.erase(review_extra);
    profile.set_margin(game, std::move(margin));
    total -= size;
  }
}

}  // namespace

void keep_hint(profiles::SavedGame& saved, const Info& info, const plugin::Line& line,
               const match::Assessment& hint) {
  constexpr std::size_t most_hints = 300;
  const std::string key = std::to_string(match::key_of(info, line)) + '\t';
  std::vector<std::string> rows = words(saved.extras[hints_extra], "\n");
  std::erase_if(rows, [&](const std::string& row) { return row.starts_with(key); });
  if (rows.size() >= most_hints) rows.erase(rows.begin());
  rows.push_back(key + match::to_text(hint));
  saved.extras[hints_extra] = join(rows, "\n");
}

void recall_hints(const profiles::SavedGame& saved, match::Notebook& notebook) {
  const auto kept = saved.extras.find(hints_extra);
  if (kept == saved.extras.end()) return;
  for (const std::string& row : words(kept->second, "\n")) {
    const std::vector<std::string> fields = words(row, "\t");
    if (fields.size() != 2) continue;
    const auto key = number<std::uint64_t>(fields[0]);
    const auto hint = match::read_assessment(fields[1]);
    if (key && hint) notebook.stand_by(*key, *hint);
  }
}

void keep_review(profiles::Profile& profile, const profiles::SavedGame& saved,
                 const match::Review& review) {
  constexpr std::size_t most_plies = 1000;
  if (!profile.history().contains(saved.id) || saved.moves.size() > most_plies) return;
  std::string text = heading_of(saved) + review.to_text();
  make_room(profile, text.size());
  profiles::Margin margin = profile.margin(saved.id);
  margin.extras[review_extra] = std::move(text);
  profile.set_margin(saved.id, std::move(margin));
}

std::optional<std::string> kept_review(const profiles::Margin& margin,
                                       const profiles::SavedGame& saved) {
  const auto kept = margin.extras.find(review_extra);
  const std::string heading = heading_of(saved);
  if (kept == margin.extras.end() || !kept->second.starts_with(heading)) return std::nullopt;
  return kept->second.substr(heading.size());
}

}  // namespace parlor::play
