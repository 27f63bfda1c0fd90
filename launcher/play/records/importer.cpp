#include "play/records/importer.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include <parlor/text.hpp>

#include "play/records/faults.hpp"

namespace parlor::play {

Importer::Importer(const Room& room, std::string likely_game, std::function<void()> finished)
    : room_(room),
      likely_game_(std::move(likely_game)),
      finished_(std::move(finished)),
      worker_(room.mailbox) {}

/// A million games or problems take longer than a frame to let go of.
Importer::~Importer() {
  for (std::shared_ptr<Haul>& haul : hauls_) worker_.dispose(std::move(haul));
  if (!problems_.empty())
    worker_.dispose(std::make_shared<std::vector<std::string>>(std::move(problems_)));
}

void Importer::read(RecordSource source) {
  if (const auto* text = std::get_if<std::string>(&source);
      text != nullptr && trim(*text).empty()) {
    return problems_.push_back(nothing_to_paste());
  }
  const auto haul = hauls_.emplace_back(std::make_shared<Haul>(Haul{room_.profile.new_shipment()}));
  worker_.run([this, haul, &catalog = room_.games.catalog(), likely = likely_game_,
               source = std::move(source)](const base::Job& job) {
    gather(*haul, catalog, likely, source, job.stop());
    job.post([this, &full = *haul] { arrive(full); });
  });
}

void Importer::arrive(Haul& haul) {
  found_ += haul.games;
  std::ranges::move(haul.problems, std::back_inserter(problems_));
  if (haul.pasted) {
    ++found_;
    if (const auto added = room_.profile.import_games({std::move(*haul.pasted)})) {
      ++kept_;
    } else {
      problems_.push_back(added.reason());
    }
  }
  if (haul.games == 0) return finish(haul);
  keep_share(haul);
}

/// The profile belongs to the main thread, so it is given a share at a time with frames between.
void Importer::keep_share(Haul& haul) {
  room_.profile.import_share(haul.shipment);
  worker_.run([this, &haul, written = room_.profile.until_written()](const base::Job& job) {
    written(job.stop());
    job.post([this, &haul] { count_saved(haul); });
  });
}

void Importer::count_saved(Haul& haul) {
  const auto new_ones = [](const profiles::ImportProgress& progress) {
    return progress.saved - std::min(progress.known, progress.saved);
  };
  const profiles::ImportProgress now = room_.profile.progress_of(haul.shipment);
  kept_ = kept_ - new_ones(haul.counted) + new_ones(now);
  known_ = known_ - haul.counted.known + now.known;
  haul.counted = now;
  if (!now.finished()) return keep_share(haul);
  if (!now.failure.empty()) problems_.insert(problems_.begin(), profiles::shortfall_text(now));
  finish(haul);
}

void Importer::finish(Haul& haul) {
  const auto done = std::ranges::find(hauls_, &haul, [](const auto& held) { return held.get(); });
  worker_.dispose(std::move(*done));
  hauls_.erase(done);
  if (hauls_.empty()) finished_();
}

}  // namespace parlor::play
