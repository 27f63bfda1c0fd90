// A profile's games under way.
#include "profiles/game_archive.hpp"

#include <algorithm>
#include <utility>

namespace parlor::profiles {
namespace {

std::vector<std::string> moves_and_redo(const SavedGame& game) {
  std::vector<std::string> line = game.moves;
  line.insert(line.end(), game.redo.begin(), game.redo.end());
  return line;
}

/// Whether `longer` is the same game, with every move that `shorter` has.
bool has_all_of(const SavedGame& longer, const SavedGame& shorter) {
  const auto line = moves_and_redo(shorter);
  const auto whole = moves_and_redo(longer);
  return longer.id == shorter.id && std::ranges::mismatch(line, whole).in1 == line.end();
}

bool is_later(const SavedGame& one, const SavedGame& another) {
  const bool further = has_all_of(one, another);
  if (further != has_all_of(another, one)) return further;
  // Within one second, a game follows one that has ended more likely than the other way round.
  if (one.updated == another.updated) return another.concluded() && one.id != another.id;
  return one.updated > another.updated;
}

}  // namespace

GameArchive::GameArchive(ProfileFiles& files, Chronicle& chronicle)
    : files_(files), chronicle_(chronicle) {
  for (const SaveFile& file : files_.folder().games()) {
    auto [found, games] = files_.read_versions<SavedGame>(file);
    for (std::size_t at = 0; at < games.size(); ++at) {
      join(file, std::move(games[at]), found.versions[at]);
    }
    if (games.size() > 1) write(file);
  }
  for (auto& [file, slot] : slots_) slot.from_elsewhere = false;
}

SavedGame GameArchive::as_it_counts(SavedGame game) const {
  game.counted = chronicle_.history().contains(game.id);
  return game;
}

std::optional<SavedGame> GameArchive::saved_game(std::string_view game, Mode mode,
                                                 const Occupant& opponent) const {
  const auto found = slots_.find(files_.folder().game(game, mode, opponent).stem);
  if (found == slots_.end()) return std::nullopt;
  return as_it_counts(found->second.game);
}

std::vector<SavedGame> GameArchive::saved_games() const {
  std::vector<SavedGame> all;
  all.reserve(slots_.size());
  for (const auto& [file, slot] : slots_) all.push_back(as_it_counts(slot.game));
  return all;
}

std::vector<const SavedGame*> GameArchive::at_tables() const {
  std::vector<const SavedGame*> all;
  all.reserve(slots_.size());
  for (const auto& [file, slot] : slots_) all.push_back(&slot.game);
  return all;
}

void GameArchive::save(SavedGame game) {
  const SaveFile file = files_.folder().game(game);
  Slot& slot = slots_[file.stem];
  game.origin = Origin::played;
  game.counted = game.concluded() || chronicle_.history().contains(game.id);
  game.updated = files_.saves().now();
  game.started = slot.game.id == game.id ? slot.game.started : game.updated;
  if (game.concluded() && game.lowest_level.id.empty()) game.lowest_level = game.level;
  if (slot.from_elsewhere) set_aside_unless_within(game, slot.game);
  slot = {std::move(game)};
  chronicle_if_concluded(slot.game);
  write(file);
}

void GameArchive::take_in(const Arrival& arrival) {
  for (const std::string& version : arrival.versions) {
    auto theirs = files_.unpack<SavedGame>(arrival.file, version);
    if (theirs) join(arrival.file, std::move(*theirs), version);
  }
  if (!arrival.newer) write(arrival.file);
}

void GameArchive::join(const SaveFile& file, SavedGame theirs, const std::string& bytes) {
  // A game's file can have been written, or have arrived, when the history's has not.
  chronicle_if_concluded(theirs);
  // A stray copy under another name must not stand in for the real one.
  if (file.stem != files_.folder().game(theirs).stem) return files_.set_aside(file, bytes);
  const auto [place, is_new] = slots_.try_emplace(file.stem);
  Slot& slot = place->second;
  const bool just_played = !slot.from_elsewhere && files_.outbox()->unsaved_since(file);
  if (is_new || (!just_played && is_later(theirs, slot.game))) {
    std::swap(slot.game, theirs);
    slot.from_elsewhere = true;
  }
  set_aside_unless_within(slot.game, theirs);
}

void GameArchive::set_aside_unless_within(const SavedGame& kept, const SavedGame& dropped) {
  if ((dropped.moves.empty() && dropped.redo.empty()) || has_all_of(kept, dropped)) return;
  if (const auto index = chronicle_.history().index_of(dropped.id)) {
    const auto finished = chronicle_.history().game(*index);
    if (finished && has_all_of(*finished, dropped)) return;
  }
  files_.set_aside(files_.folder().game(kept), sealed(FileKind::game, dropped));
}

void GameArchive::chronicle_if_concluded(const SavedGame& game) {
  if (!game.concluded() || chronicle_.history().contains(game.id)) return;
  chronicle_.add(entry_for(game));
  chronicle_.commit();
}

void GameArchive::write(const SaveFile& file) {
  if (const auto slot = slots_.find(file.stem); slot != slots_.end()) {
    files_.write(file, slot->second.game);
  }
}

}  // namespace parlor::profiles
