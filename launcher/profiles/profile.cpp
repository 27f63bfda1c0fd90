// An open profile: loading it, and its settings, games and practice positions.
#include "profiles/profile.hpp"

#include <algorithm>

#include "profiles/storage/crypto.hpp"
#include "profiles/storage/writer.hpp"

namespace parlor::profiles {
namespace {

constexpr std::size_t most_practice_positions = 500;

HistoryEntry entry_for(const SavedGame& game) { return {summarise(game), encode(game)}; }

}  // namespace

Profile::Profile(SaveFolder saves, ProfileInfo info, Access access, std::unique_ptr<Writer> writer)
    : saves_(std::move(saves)),
      folder_(saves_.profile(info.id)),
      info_(std::move(info)),
      writer_(std::move(writer)) {
  PlayLog log;
  saves_.read(folder_.preferences(), access, preferences_);
  saves_.read(folder_.prizes(), access, shelf_);
  saves_.read(folder_.practice(), access, practice_);
  saves_.read(folder_.play_time(), access, log);
  load_history(access);
  load_games(access);

  written_time_ = log.latest;
  timer_ = PlayTimer(std::move(log));
  timer_.set_limits(Guardian(saves_).limits(info_.id));
  timer_.set_break_after(settings().break_after);
  advance_timer();
  earn_shared_prizes();
}

Profile::~Profile() { end_play(); }

void Profile::load_history(Access access) {
  for (const int number : folder_.volume_numbers()) {
    Volume volume;
    const auto found = saves_.read(folder_.volume(number), access, volume);
    // A volume that could not be used is not written to either.
    last_volume_ = {found == SaveFile::Found::whole ? number : number + 1, history_.size()};
    for (HistoryEntry& entry : volume.entries) {
      last_volume_.size += entry.archive.size();
      if (history_.add(std::move(entry))) tally_.add(history_.entries().back().summary);
    }
  }
}

void Profile::load_games(Access access) {
  for (const SaveFile& file : folder_.games()) {
    SavedGame game;
    if (saves_.read(file, access, game) != SaveFile::Found::whole) continue;
    // A stray copy under another name must not stand in for the real one.
    if (file.stem != folder_.game(game.game, game.mode).stem) continue;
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

void Profile::refresh() {
  if (!info_.is_guest()) {
    const auto identity = saves_.read_shared<Identity>(folder_.identity());
    if (!identity.name.empty()) info_ = {info_.id, identity.name, !identity.password_hash.empty()};
  }
  advance_timer();
  if (!limits_lifted_) timer_.set_limits(Guardian(saves_).limits(info_.id));
  advance_timer();
}

void Profile::set_settings(Settings settings) {
  if (settings == preferences_.settings) return;
  preferences_.settings = std::move(settings);
  timer_.set_break_after(preferences_.settings.break_after);
  write(folder_.preferences(), encode(preferences_));
}

std::optional<Choices> Profile::choices(std::string_view game) const {
  const auto found = preferences_.choices.find(game);
  if (found == preferences_.choices.end()) return std::nullopt;
  return found->second;
}

void Profile::set_choices(const std::string& game, Choices choices) {
  if (this->choices(game) == choices) return;
  preferences_.choices[game] = std::move(choices);
  write(folder_.preferences(), encode(preferences_));
}

std::optional<SavedGame> Profile::saved_game(std::string_view game, Mode mode) const {
  const auto found = games_.find({std::string(game), mode});
  if (found == games_.end()) return std::nullopt;
  return found->second;
}

void Profile::save(SavedGame game) {
  SavedGame& kept = games_[{game.game, game.mode}];
  const bool has_result = game.verdict != Verdict::ongoing;
  const bool was_counted = history_.contains(game.id);
  game.origin = Origin::played;
  game.counted = was_counted || has_result;
  game.updated = saves_.now();
  game.started = kept.id == game.id ? kept.started : game.updated;
  if (has_result && game.lowest_level.id.empty()) game.lowest_level = game.level;
  kept = std::move(game);
  if (has_result && !was_counted) {
    add_to_history(entry_for(kept));
    write_last_volume();
    earn_shared_prizes();
  }
  write(folder_.game(kept.game, kept.mode), encode(kept));
}

Result<Done> Profile::import_games(std::vector<SavedGame> games) {
  std::vector<HistoryEntry> entries;
  for (SavedGame& game : games) {
    game.id = new_game_id();
    game.origin = Origin::imported;
    game.counted = false;
    game.started = game.updated = saves_.now();
    entries.push_back(entry_for(game));
    if (!fits_a_volume(entries.back())) {
      return Refusal{"Game " + std::to_string(entries.size()) + " is too large to keep."};
    }
    game = {};
  }
  for (HistoryEntry& entry : entries) add_to_history(std::move(entry));
  if (!entries.empty()) write_last_volume();
  return Done{};
}

/// The caller writes the last volume afterwards.
void Profile::add_to_history(HistoryEntry entry) {
  if (Volume::is_full(history_.size() - last_volume_.first_entry, last_volume_.size)) {
    write_last_volume();
    last_volume_ = {last_volume_.number + 1, history_.size()};
  }
  last_volume_.size += entry.archive.size();
  tally_.add(entry.summary);
  history_.add(std::move(entry));
}

void Profile::write_last_volume() {
  const auto entries = std::span(history_.entries()).subspan(last_volume_.first_entry);
  write(folder_.volume(last_volume_.number), encode(Volume{{entries.begin(), entries.end()}}));
}

void Profile::add_practice(PracticePosition position) {
  auto& positions = practice_.positions;
  const auto same = [&](const PracticePosition& known) {
    return known.game == position.game && known.moves == position.moves &&
           known.start == position.start && known.options == position.options;
  };
  if (std::ranges::any_of(positions, same)) return;
  if (positions.size() >= most_practice_positions) {
    const auto solved = std::ranges::find_if(positions, &PracticePosition::solved);
    positions.erase(solved == positions.end() ? positions.begin() : solved);
  }
  position.id = random_number();
  positions.push_back(std::move(position));
  write(folder_.practice(), encode(practice_));
}

void Profile::solve_practice(std::uint64_t id) {
  const auto found = std::ranges::find(practice_.positions, id, &PracticePosition::id);
  if (found == practice_.positions.end() || found->solved) return;
  found->solved = true;
  ++practice_.solved;
  write(folder_.practice(), encode(practice_));
  earn_shared_prizes();
}

bool Profile::flush() {
  advance_timer();
  write_play_time();
  return writer_->flush();
}

bool Profile::saving() const { return writer_ && writer_->busy(); }

bool Profile::unsaved() const { return writer_ && writer_->unsaved(); }

void Profile::write(SaveFile file, std::string archive) {
  if (writer_) writer_->write(std::move(file), std::move(archive));
}

Bundle Profile::bundle() const {
  Bundle all{.preferences = preferences_,
             .prizes = shelf_,
             .practice = practice_,
             .play_time = timer_.log(),
             .history = history_.entries()};
  for (const auto& [slot, game] : games_) all.games.push_back(game);
  return all;
}

}  // namespace parlor::profiles
