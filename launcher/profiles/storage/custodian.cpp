// Notices what others do to an open profile's folder.
#include "profiles/storage/custodian.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include "platform/files.hpp"
#include "platform/snapshot.hpp"

namespace parlor::profiles {
namespace {

[[noreturn]] void fail_as_busy() {
  throw std::system_error(make_error_code(std::errc::device_or_resource_busy));
}

}  // namespace

Custodian::Custodian(SaveFolder saves, ProfileFolder folder,
                     std::optional<platform::FolderLock> lock)
    : saves_(std::move(saves)), folder_(std::move(folder)), lock_(std::move(lock)) {
  // The guardian's come first: once the profile's folder is back, their absence means "no limits".
  for (const SaveFile& file :
       {saves_.guardian_annex(), saves_.guardian(), saves_.machine(), folder_.identity()}) {
    const Sighting found = CopyPair(file).sighting();
    keepsakes_.push_back({file, found.stamps, found.versions.empty() ? "" : found.versions[0]});
  }
}

Custodian::Ward& Custodian::ward_for(const SaveFile& file) {
  return wards_.try_emplace(file.stem, Ward{file}).first->second;
}

void Custodian::remember(const SaveFile& file, const Sighting& found) {
  Ward& ward = ward_for(file);
  ward.stamps = found.stamps;
  ward.newer = found.newer;
  for (const std::string& version : found.versions) ward.known.insert(fingerprint_of(version));
  if (!found.versions.empty()) ward.latest = fingerprint_of(found.versions[0]);
}

bool Custodian::has_charge() const {
  return !keepsakes_.back().bytes.empty() ||
         std::ranges::any_of(wards_, [](auto& ward) { return !ward.second.latest.empty(); });
}

void Custodian::claim(const Report& report) {
  const bool lost = !lock_ || !lock_->covers(folder_.path);
  if (lost) lock_.reset();
  for (Keepsake& keepsake : keepsakes_) {
    if (look_after(keepsake, lost)) report({keepsake.file});
  }
  if (!lost) return;
  platform::create_folders(folder_.path);
  lock_ = platform::FolderLock::try_take(folder_.path);
  if (!lock_) fail_as_busy();
}

/// True if it has changed. The guardian's files are deleted on purpose to reset a PIN, so the
/// household's are put back only if they went with the folder.
bool Custodian::look_after(Keepsake& keepsake, bool folder_was_lost) {
  const SaveFile& file = keepsake.file;
  const bool changed = file.stamps() != keepsake.stamps;
  if (!changed && !folder_was_lost) return false;
  const CopyPair copies(file);
  Sighting found = copies.sighting();
  const bool deleted = copies.absent() && !folder_was_lost && file.kind != FileKind::identity;
  if (!found.versions.empty()) {
    keepsake.bytes = std::move(found.versions[0]);
  } else if (found.newer || deleted) {
    keepsake.bytes.clear();
  } else if (!keepsake.bytes.empty()) {
    put_back(keepsake);
    found.stamps = {};
  }
  keepsake.stamps = found.stamps;
  return changed;
}

void Custodian::put_back(const Keepsake& keepsake) {
  const auto lock = saves_.lock_to_write();
  CopyPair copies(keepsake.file);
  if (const Sighting found = copies.sighting(); found.newer || !found.versions.empty()) return;
  vanished_ = vanished_ || copies.absent();
  if (!copies.replace(keepsake.bytes, *saves_.notices)) fail_as_busy();
}

void Custodian::survey(Depth depth, const Stems& skip, const Report& report) {
  const std::uint64_t history_stamp = platform::revision_of(folder_.history());
  const bool whole_history = depth == Depth::thorough || history_stamp != history_stamp_;
  for (const SaveFile& file : folder_.games()) ward_for(file);
  if (whole_history) {
    for (const SaveFile& file : folder_.volumes()) ward_for(file);
  }
  Ward* last_volume = nullptr;
  for (auto& [stem, ward] : wards_) {
    if (skip.contains(stem)) continue;
    if (whole_history || ward.file.kind != FileKind::history) {
      look_at(ward, report);
    } else if (!ward.file.foreign) {
      last_volume = &ward;
    }
  }
  if (last_volume != nullptr) look_at(*last_volume, report);
  history_stamp_ = history_stamp;
}

void Custodian::look_at(Ward& ward, const Report& report) {
  if (ward.file.stamps() == ward.stamps) return;
  const CopyPair copies(ward.file);
  const bool was_newer = ward.newer;
  Arrival arrival = news_of(ward, copies);
  const bool as_left =
      copies.sound() && fingerprint_of(copies.sighting().versions[0]) == ward.latest;
  const bool needs_writing = !ward.latest.empty() && !ward.file.foreign && !as_left;
  if (arrival.newer ? !was_newer : needs_writing || !arrival.versions.empty()) {
    report(std::move(arrival));
  }
}

/// From then on, what it gives counts as met.
Arrival Custodian::news_of(Ward& ward, const CopyPair& copies) {
  Sighting found = copies.sighting();
  if (!ward.file.foreign) {
    copies.tell_if_newer(*saves_.notices);
    vanished_ = vanished_ || (copies.absent() && !ward.latest.empty());
  }
  ward.stamps = found.stamps;
  ward.newer = found.newer;
  std::erase_if(found.versions, [&](const std::string& version) {
    return !ward.known.insert(fingerprint_of(version)).second;
  });
  return {ward.file, std::move(found.versions), found.newer};
}

Custodian::Written Custodian::write(const SaveFile& file, std::string_view bytes,
                                    const Report& report) {
  constexpr int most_tries = 3;
  Ward& ward = ward_for(file);
  const bool history_as_surveyed =
      file.kind == FileKind::history && platform::revision_of(folder_.history()) == history_stamp_;
  for (int tries = 0; tries < most_tries; ++tries) {
    CopyPair copies(file);
    const bool was_newer = ward.newer;
    Arrival arrival = news_of(ward, copies);
    if (arrival.newer) {
      if (!was_newer) report(std::move(arrival));
      return Written::never;
    }
    if (!arrival.versions.empty()) {
      report(std::move(arrival));
      return Written::after_joining;
    }
    // A write that fails may yet have replaced one copy.
    ward.known.insert(fingerprint_of(bytes));
    const bool was_cut_short = std::exchange(ward.cut_short, true);
    if (!copies.replace(bytes, *saves_.notices)) continue;
    // One that failed at its last step left nothing to replace, but names still to sync.
    if (was_cut_short) platform::sync_name(file.stem);
    ward.cut_short = false;
    ward.latest = fingerprint_of(bytes);
    ward.known = {ward.latest};
    // Stamps taken now could already be those of someone else's write, so the next survey reads it.
    ward.stamps = {};
    // Or else each share of an import would be followed by a look at every volume before it.
    if (history_as_surveyed) history_stamp_ = platform::revision_of(folder_.history());
    return Written::yes;
  }
  fail_as_busy();
}

}  // namespace parlor::profiles
