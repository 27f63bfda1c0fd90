// A profile's history as it lies in volumes on the disk.
#include "profiles/chronicle.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "base/message.hpp"

namespace parlor::profiles {
namespace {

constexpr Revision not_yet_written = std::numeric_limits<Revision>::max();

/// Of a volume's archives. The summaries can double that, and the file must stay within its limit.
constexpr std::size_t largest_joined_volume = std::size_t{15} << 19U;

bool join_indices(HistoryIndex& ours, const HistoryIndex& theirs) {
  std::set<int> numbers(ours.volumes.begin(), ours.volumes.end());
  numbers.insert(theirs.volumes.begin(), theirs.volumes.end());
  ours = {std::max(ours.highest, theirs.highest), {numbers.begin(), numbers.end()}};
  return true;
}

bool join_margins(Margins& ours, const Margins& theirs) {
  ours.join(theirs);
  return true;
}

/// Two computers may each have put the same game in the history, at different times.
bool same_but_for_times(const HistoryEntry& one, const HistoryEntry& another) {
  if (one.archive == another.archive) return true;
  auto first = decode<SavedGame>(one.archive);
  const auto second = decode<SavedGame>(another.archive);
  if (!first || !second) return false;
  first->started = second->started;
  first->updated = second->updated;
  return first == second;
}

}  // namespace

Chronicle::Chronicle(ProfileFiles& files, Past past)
    : files_(files),
      index_(files.read<HistoryIndex>(files.folder().history_index(), join_indices)) {
  history_.margins() = files_.read<Margins>(files_.folder().margins(), join_margins);
  std::vector<SaveFile> on_disk = files_.folder().volumes();
  // Games from foreign files go after all the others.
  std::ranges::stable_partition(on_disk, [](const SaveFile& file) { return !file.foreign; });
  std::set<int> present;
  for (const SaveFile& file : on_disk) {
    if (!file.foreign) present.insert(*volume_number(file));
  }
  check_for_missing(present, past);
  for (const SaveFile& file : on_disk) {
    auto [found, documents] = files_.read_versions<Volume>(file);
    for (std::size_t at = 0; at < documents.size(); ++at) {
      join(file, std::move(documents[at]), found.versions[at]);
    }
    if (file.foreign) continue;
    const int number = *volume_number(file);
    if (documents.size() > 1) changed_.insert(number);
    if (documents.empty()) volumes_[number].closed = true;
    // One that is damaged has been told of, and is not to be missed next time.
    if (documents.empty() && !found.newer) {
      std::erase(index_.volumes, number);
      index_changed_ = true;
    }
  }
  commit();
  recount();
}

void Chronicle::check_for_missing(const std::set<int>& present, Past past) {
  const int least = past == Past::has_games ? 1 : 0;
  const int highest = std::max({index_.highest, present.empty() ? 0 : *present.rbegin(), least});
  std::vector<int> missing;
  std::ranges::copy_if(index_.volumes, std::back_inserter(missing),
                       [&](int number) { return !present.contains(number); });
  // Version 1.0 keeps no index, and leaves no gaps. The first of each gap stands for it.
  int next = index_.highest + 1;
  for (auto number = present.lower_bound(next); number != present.end(); next = *number++ + 1) {
    if (*number > next) missing.push_back(next);
  }
  if (next <= highest) missing.push_back(next);
  index_ = {highest, {present.begin(), present.end()}};
  if (missing.empty()) return;
  index_changed_ = true;
  files_.saves().notices->post(
      {Notice::Kind::lost,
       tr("Part of the history is missing ({file}.save and its spare copy). Its games will count "
          "again if it is put back from a backup.",
          arg<"file">(files_.folder().volume(missing.front()).stem.string()))});
}

void Chronicle::add(HistoryEntry entry) {
  if (!history_.add(std::move(entry))) return;
  shelvings_.emplace_back();
  shelve(history_.size() - 1);
  const GameSummary& added = history_.entries().back().summary;
  if (history_.stands(added)) tally_.add(added);
  if (!added.particulars.replaces()) return;
  joined_ = true;
  recount();
}

/// Puts a game at the end of the last volume, or of a new one.
void Chronicle::shelve(std::size_t index) {
  const HistoryEntry& entry = history_.entries()[index];
  const auto last = volumes_.find(index_.highest);
  if (last == volumes_.end() || last->second.closed || !last->second.load.has_room_for(entry)) {
    index_.volumes.push_back(++index_.highest);
    index_changed_ = true;
  }
  Binding& volume = volumes_[index_.highest];
  volume.games.push_back(index);
  volume.load.add(entry);
  shelvings_[index] = {index_.highest, not_yet_written};
  changed_.insert(index_.highest);
}

void Chronicle::set_margin(std::uint64_t game, Margin margin) {
  Margins& margins = history_.margins();
  if (margin == Margin{}) {
    margins.by_game.erase(game);
  } else {
    margins.by_game[game] = std::move(margin);
  }
  files_.write(files_.folder().margins(), margins);
}

void Chronicle::take_in(const Arrival& arrival) {
  const SaveFile& file = arrival.file;
  if (file.kind == FileKind::margins) return files_.join(arrival, history_.margins(), join_margins);
  if (file.kind == FileKind::history_index) return files_.join(arrival, index_, join_indices);
  const auto number = volume_number(file);
  if (number) join_indices(index_, {*number, {*number}});
  for (const std::string& version : arrival.versions) {
    if (auto theirs = files_.unpack<Volume>(file, version)) join(file, std::move(*theirs), version);
  }
  if (!number) return;
  Binding& volume = volumes_[*number];
  volume.closed = arrival.newer;
  index_changed_ = true;
  if (!volume.closed) {
    changed_.insert(*number);
    return;
  }
  changed_.erase(*number);
  for (const std::size_t index : std::exchange(volume, {.closed = true}).games) shelve(index);
  joined_ = true;
}

void Chronicle::join(const SaveFile& file, Volume theirs, const std::string& bytes) {
  const auto number = volume_number(file);
  if (!number) {
    for (HistoryEntry& entry : theirs.entries) add(std::move(entry));
    return;
  }
  joined_ = true;
  const std::size_t known = history_.size();
  bool complete = true;
  std::vector<std::size_t> listed;
  for (HistoryEntry& entry : theirs.entries) {
    const auto index = history_.index_of(entry.summary.id);
    listed.push_back(index.value_or(history_.size()));
    if (index) {
      complete = complete && same_but_for_times(history_.entries()[*index], entry);
    } else {
      history_.add(std::move(entry));
      shelvings_.push_back({*number});
    }
  }
  Binding& volume = volumes_[*number];
  Binding joined{merged(volume.games, std::move(listed))};
  for (const std::size_t index : joined.games) joined.load.add(history_.entries()[index]);
  if (volume.games.empty() || joined.load.size <= largest_joined_volume) {
    volume = std::move(joined);
  } else {
    complete = false;
    for (std::size_t index = known; index < history_.size(); ++index) shelve(index);
  }
  if (complete) return;
  files_.set_aside(file, bytes);
  changed_.insert(*number);
}

/// Each list keeps its own order. Where they have gone different ways, the earlier game goes first.
std::vector<std::size_t> Chronicle::merged(const std::vector<std::size_t>& ours,
                                           std::vector<std::size_t> theirs) const {
  if (ours.empty()) return theirs;
  const auto finished = [&](std::size_t index) { return history_.summary(index).finished; };
  const std::set<std::size_t> known(ours.begin(), ours.end());
  std::vector<std::size_t> all;
  auto next = ours.begin();
  for (const std::size_t index : theirs) {
    const bool shared = known.contains(index);
    auto until = shared ? std::find(next, ours.end(), index)
                        : std::find_if(next, ours.end(), [&](std::size_t own) {
                            return finished(own) >= finished(index);
                          });
    if (shared) until = until == ours.end() ? next : until + 1;
    all.insert(all.end(), std::exchange(next, until), until);
    if (!shared) all.push_back(index);
  }
  all.insert(all.end(), next, ours.end());
  return all;
}

void Chronicle::commit() {
  for (const int number : std::exchange(changed_, {})) write_volume(number);
  if (std::exchange(index_changed_, false)) files_.write(files_.folder().history_index(), index_);
}

/// In the order of the volumes, as the next login will.
void Chronicle::recount() {
  if (!std::exchange(joined_, false)) return;
  std::vector<std::size_t> order;
  std::vector<bool> counted(history_.size());
  tally_ = {};
  for (const auto& [number, volume] : volumes_) {
    for (const std::size_t index : volume.games) {
      if (counted[index]) continue;
      counted[index] = true;
      order.push_back(index);
      if (history_.stands(history_.summary(index))) tally_.add(history_.summary(index));
    }
  }
  history_.set_order(std::move(order));
}

void Chronicle::write_volume(int number) {
  const std::vector<std::size_t>& games = volumes_[number].games;
  Volume volume;
  for (const std::size_t index : games) volume.entries.push_back(history_.entries()[index]);
  const Revision revision = files_.write(files_.folder().volume(number), volume);
  for (const std::size_t index : games) {
    if (shelvings_[index] == Shelving{number, not_yet_written})
      shelvings_[index].revision = revision;
  }
}

bool Chronicle::on_disk(const Shelving& shelving) const {
  // The games of a volume that has been closed since have gone into others.
  if (volumes_.at(shelving.volume).closed) return !files_.outbox()->unsaved();
  const auto since = files_.outbox()->unsaved_since(files_.folder().volume(shelving.volume));
  return !since || shelving.revision < *since;
}

}  // namespace parlor::profiles
