#include "play/records/haul.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "base/message.hpp"
#include "base/text.hpp"
#include "play/records/conversion.hpp"
#include "play/records/faults.hpp"
#include "play/records/records.hpp"

namespace parlor::play {
namespace {

/// Null when no game makes anything of it. One that fails is passed over.
std::unique_ptr<plugin::Game> likeliest_game(plugin::Catalog& catalog, const std::string& likely,
                                             std::string_view data, const std::stop_token& stop) {
  std::unique_ptr<plugin::Game> best;
  std::pair<std::size_t, bool> best_fit;
  for (const plugin::Entry& entry : catalog.entries()) {
    if (!entry.ok() || stop.stop_requested()) continue;
    auto game = catalog.open(entry.info.id, stop);
    if (!game) continue;
    try {
      const std::pair fit{familiarity(**game, data), entry.info.id == likely};
      if (fit <= best_fit) continue;
      best_fit = fit;
      best = std::move(*game);
    } catch (const plugin::Failure&) {
      continue;
    }
  }
  return best;
}

/// A pipe or a device could keep the reader waiting for ever.
Result<std::string> data_in(const RecordSource& source, const std::stop_token& stop) {
  const auto* file = std::get_if<std::filesystem::path>(&source);
  if (file == nullptr) return std::get<std::string>(source);
  std::error_code missing;
  if (is_other(status(*file, missing))) return Refusal{tr("It is not an ordinary file.")};
  return read_record_file(*file, stop);
}

void ship(Haul& haul, profiles::SavedGame game) {
  if (const auto added = haul.shipment.add(std::move(game))) {
    ++haul.games;
  } else {
    haul.problems.push_back(added.reason());
  }
}

void read_into(Haul& haul, plugin::Catalog& catalog, const std::string& likely,
               const RecordSource& source, const std::stop_token& stop) try {
  const auto data = data_in(source, stop);
  if (!data) return haul.problems.push_back(data.reason());
  const auto game = likeliest_game(catalog, likely, *data, stop);
  if (!game) {
    return haul.problems.push_back(
        tr("It holds no moves or position of any game here. To learn what a game "
           "objects to, choose it in the filter and try again."));
  }
  auto records = import_records(*game, *data, stop);
  if (!records) return haul.problems.push_back(records.reason());
  const bool one_pasted = records->size() == 1 && std::holds_alternative<std::string>(source);
  for (std::size_t at = 0; at < records->size() && !stop.stop_requested(); ++at) {
    Record& record = (*records)[at];
    std::ranges::move(describe_warnings_in(game->info(), at, record),
                      std::back_inserter(haul.problems));
    if (!record.error.empty()) {
      haul.problems.push_back(describe_error_in(game->info(), at, record));
    } else if (one_pasted) {
      haul.pasted = from_record(std::move(record), game->info());
    } else {
      ship(haul, from_record(std::move(record), game->info()));
    }
  }
} catch (const plugin::Failure& failure) {
  haul.problems.push_back(tr("The game stopped working: {cause}.", arg<"cause">(failure.what())));
}

}  // namespace

void gather(Haul& haul, plugin::Catalog& catalog, const std::string& likely_game,
            const RecordSource& source, const std::stop_token& stop) {
  read_into(haul, catalog, likely_game, source, stop);
  const auto* file = std::get_if<std::filesystem::path>(&source);
  if (file == nullptr) return;
  const std::string name = base::printable(file->filename().string());
  for (std::string& problem : haul.problems) {
    if (stop.stop_requested()) return;
    problem = tr("{file}: {problem}", arg<"file">(name), arg<"problem">(problem));
  }
}

}  // namespace parlor::play
