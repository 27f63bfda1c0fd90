#include "play/records/importer.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include <parlor/text.hpp>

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
    auto game = catalog.open(entry.info.id);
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

Haul haul_from_data(plugin::Catalog& catalog, const std::string& likely, std::string_view data,
                    const std::stop_token& stop) try {
  const auto game = likeliest_game(catalog, likely, data, stop);
  if (!game) {
    return {.problems = {tr("It holds no moves or position of any game here. To learn what a game "
                            "objects to, choose it in the filter and try again.")}};
  }
  auto records = import_records(*game, data, stop);
  if (!records) return {.problems = {records.reason()}};
  Haul haul;
  for (std::size_t at = 0; at < records->size(); ++at) {
    Record& record = (*records)[at];
    if (record.error.empty()) {
      haul.games.push_back(from_record(std::move(record), game->info()));
    } else {
      haul.problems.push_back(describe_error_in(game->info(), at, record));
    }
  }
  return haul;
} catch (const plugin::Failure& failure) {
  return {.problems = {tr("The game stopped working: {cause}.", arg<"cause">(failure.what()))}};
}

/// A pipe or a device could keep the reader waiting for ever.
Result<std::string> data_in(const std::filesystem::path& file) {
  std::error_code missing;
  if (is_other(status(file, missing))) return Refusal{tr("It is not an ordinary file.")};
  return read_record_file(file);
}

Haul haul_from(plugin::Catalog& catalog, const std::string& likely, const RecordSource& source,
               const std::stop_token& stop) {
  const auto* file = std::get_if<std::filesystem::path>(&source);
  if (file == nullptr) return haul_from_data(catalog, likely, std::get<std::string>(source), stop);
  const auto data = data_in(*file);
  Haul haul =
      data ? haul_from_data(catalog, likely, *data, stop) : Haul{.problems = {data.reason()}};
  const std::string name = base::printable(file->filename().string());
  for (std::string& problem : haul.problems) {
    problem = tr("{file}: {problem}", arg<"file">(name), arg<"problem">(problem));
  }
  return haul;
}

}  // namespace

Importer::Importer(const Room& room, std::string likely_game, std::function<void()> finished)
    : room_(room),
      likely_game_(std::move(likely_game)),
      finished_(std::move(finished)),
      worker_(room.mailbox) {}

void Importer::read(RecordSource source) {
  if (const auto* text = std::get_if<std::string>(&source);
      text != nullptr && trim(*text).empty()) {
    problems_.push_back(tr("There is no text to paste."));
    return;
  }
  ++under_way_;
  worker_.run([this, &catalog = room_.games.catalog(), likely = likely_game_,
               source = std::move(source)](const base::Job& job) {
    const auto haul = std::make_shared<Haul>(haul_from(catalog, likely, source, job.stop()));
    job.post([this, haul] {
      found_ += haul->games.size();
      std::ranges::move(haul->problems, std::back_inserter(problems_));
      keep(haul, 0);
    });
  });
}

/// The profile belongs to the main thread, so it is given a share at a time with frames between.
void Importer::keep(std::shared_ptr<Haul> haul, std::size_t from) {
  constexpr std::size_t largest_share = 500;
  const std::size_t count = std::min(haul->games.size() - from, largest_share);
  const auto share =
      std::make_move_iterator(haul->games.begin() + static_cast<std::ptrdiff_t>(from));
  if (const auto added =
          room_.profile.import_games({share, share + static_cast<std::ptrdiff_t>(count)})) {
    kept_ += count;
  } else {
    found_ -= count;
    problems_.push_back(tr_count("{count} game could not be kept. {reason}",
                                 "{count} games could not be kept. {reason}", count,
                                 arg<"reason">(added.reason())));
  }
  if (from + count < haul->games.size()) {
    return worker_.run([this, haul = std::move(haul), next = from + count](const base::Job& job) {
      job.post([this, haul, next] { keep(haul, next); });
    });
  }
  if (--under_way_ == 0) finished_();
}

}  // namespace parlor::play
