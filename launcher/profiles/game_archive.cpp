// A profile's games, and how the history is laid out in volumes.
#include "profiles/game_archive.hpp"

#include <span>

#include "base/message.hpp"
#include "profiles/storage/documents.hpp"

namespace parlor::profiles {
namespace {

HistoryEntry entry_for(const SavedGame& game) { return {summarise(game), encode(game)}; }

}  // namespace

GameArchive::GameArchive(ProfileFiles& files) : files_(files) {
  load_history();
  load_games();
}

void GameArchive::load_history() {
  for (const int number : files_.folder().volume_numbers()) {
    Volume volume;
    const auto found = files_.read(files_.folder().volume(number), volume);
    // A volume that could not be used is not written to either.
    last_volume_ = {found == SaveFile::Found::whole ? number : number + 1, history_.size()};
    for (HistoryEntry& entry : volume.entries) {
      last_volume_.size += entry.archive.size();
      if (history_.add(std::move(entry))) tally_.add(history_.entries().back().summary);
    }
  }
}

void GameArchive::load_games() {
  for (const SaveFile& file : files_.folder().games()) {
    SavedGame game;
    if (files_.read(file, game) != SaveFile::Found::whole) continue;
    // A stray copy under another name must not stand in for the real one.
    if (file.stem != files_.folder().game(game.game, game.mode).stem) continue;
    // The game's file can have been written when the history's was not.
    if (game.verdict != Verdict::ongoing && !history_.contains(game.id)) {
      add_to_history(entry_for(game));
      write_last_volume();
    }
    game.counted = history_.contains(game.id);
    Slot slot{game.game, game.mode};
    games_[std::move(slot)] = std::move(game);
  }
}

std::optional<SavedGame> GameArchive::saved_game(std::string_view game, Mode mode) const {
  const auto found = games_.find({std::string(game), mode});
  if (found == games_.end()) return std::nullopt;
  return found->second;
}

std::vector<SavedGame> GameArchive::saved_games() const {
  std::vector<SavedGame> all;
  all.reserve(games_.size());
  for (const auto& [slot, game] : games_) all.push_back(game);
  return all;
}

void GameArchive::save(SavedGame game) {
  SavedGame& kept = games_[{game.game, game.mode}];
  const bool has_result = game.verdict != Verdict::ongoing;
  const bool was_counted = history_.contains(game.id);
  game.origin = Origin::played;
  game.counted = was_counted || has_result;
  game.updated = files_.saves().now();
  game.started = kept.id == game.id ? kept.started : game.updated;
  if (has_result && game.lowest_level.id.empty()) game.lowest_level = game.level;
  kept = std::move(game);
  if (has_result && !was_counted) {
    add_to_history(entry_for(kept));
    write_last_volume();
  }
  files_.write(files_.folder().game(kept.game, kept.mode), kept);
}

Result<Done> GameArchive::import_games(std::vector<SavedGame> games) {
  std::vector<HistoryEntry> entries;
  for (SavedGame& game : games) {
    game.id = new_game_id();
    game.origin = Origin::imported;
    game.counted = false;
    game.started = game.updated = files_.saves().now();
    entries.push_back(entry_for(game));
    if (!fits_a_volume(entries.back())) {
      return Refusal{tr("Game {number} is too large to keep.", arg<"number">(entries.size()))};
    }
    game = {};
  }
  for (HistoryEntry& entry : entries) add_to_history(std::move(entry));
  if (!entries.empty()) write_last_volume();
  return Done{};
}

/// The caller writes the last volume afterwards.
void GameArchive::add_to_history(HistoryEntry entry) {
  if (Volume::is_full(history_.size() - last_volume_.first_entry, last_volume_.size)) {
    write_last_volume();
    last_volume_ = {last_volume_.number + 1, history_.size()};
  }
  last_volume_.size += entry.archive.size();
  tally_.add(entry.summary);
  history_.add(std::move(entry));
}

void GameArchive::write_last_volume() {
  const auto entries = std::span(history_.entries()).subspan(last_volume_.first_entry);
  files_.write(files_.folder().volume(last_volume_.number),
               Volume{{entries.begin(), entries.end()}});
}

}  // namespace parlor::profiles
