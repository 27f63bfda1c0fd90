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
  profiles::Margin margin = profile.margin(saved.id);
  margin.extras[review_extra] = heading_of(saved) + review.to_text();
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
