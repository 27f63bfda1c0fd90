#include "play/records/export.hpp"

#include <algorithm>
#include <system_error>

#include <fmt/format.h>

#include "base/message.hpp"
#include "platform/files.hpp"
#include "play/records/conversion.hpp"
#include "play/records/records.hpp"
#include "play/rules_version.hpp"
#include "plugin/checks.hpp"

namespace parlor::play {
namespace {

Refusal export_cancelled() { return {tr("The export was cancelled.")}; }

/// The games of one kind that can be written, and the first reason why one cannot.
struct KindExported {
  RecordFile file;
  std::string reason;
};

Result<std::string> text_of(plugin::Game& game, Result<profiles::SavedGame> saved,
                            std::string_view format) {
  if (!saved) return saved.refusal();
  if (const auto refusal = other_rules(*saved, game.info())) return *refusal;
  const Record record = to_record(std::move(*saved), game.info());
  return export_records(game, {&record, 1}, format);
}

KindExported write_kind(plugin::Catalog& catalog, const Excerpt& games, const std::string& id,
                        std::string format, const std::stop_token& stop) try {
  const auto opened = catalog.open(id, stop);
  if (!opened) return {.reason = opened.reason()};
  plugin::Game& game = **opened;
  if (format.empty()) format = export_formats(game).front().id;
  // The suffix is the plugin's own text, and becomes part of a file's name.
  const bool has_suffix = format != plain_format && plugin::is_game_id(format);
  KindExported written{{id, has_suffix ? format : "txt"}};
  for (std::size_t at = 0; at < games.size() && !stop.stop_requested(); ++at) {
    if (games.kind(at) != id) continue;
    if (const auto text = text_of(game, games.game(at), format)) {
      written.file.text += *text;
      ++written.file.count;
    } else if (written.reason.empty()) {
      written.reason = text.reason();
    }
  }
  return written;
} catch (const plugin::Failure& failure) {
  return {.reason = tr("{game} stopped working: {cause}.", arg<"game">(id),
                       arg<"cause">(failure.what()))};
}

std::size_t count_of_kind(const Excerpt& games, const std::string& id) {
  std::size_t count = 0;
  for (std::size_t at = 0; at < games.size(); ++at) count += games.kind(at) == id ? 1 : 0;
  return count;
}

}  // namespace

Excerpt::Excerpt(const profiles::History& history, std::vector<std::size_t> indices) {
  std::ranges::sort(indices);
  profiles::History games;
  games.margins() = history.margins();
  for (const std::size_t at : indices) games.add(history.entries()[at]);
  archived_ = std::make_shared<const profiles::History>(std::move(games));
}

Result<profiles::SavedGame> Excerpt::game(std::size_t at) const {
  if (only_) return *only_;
  return archived_->game(at);
}

std::vector<std::string> Excerpt::kinds() const {
  std::vector<std::string> ids;
  for (std::size_t at = 0; at < size(); ++at) {
    if (std::ranges::find(ids, kind(at)) == ids.end()) ids.push_back(kind(at));
  }
  return ids;
}

std::vector<Choice> formats_of(plugin::Catalog& catalog, const std::string& id,
                               const std::stop_token& stop) try {
  const auto game = catalog.open(id, stop);
  return game ? export_formats(**game) : std::vector<Choice>{};
} catch (const plugin::Failure&) {
  return {};
}

Result<ExportedGames> write_games(plugin::Catalog& catalog, const Excerpt& games,
                                  const std::string& format, const std::stop_token& stop) {
  ExportedGames written;
  for (const std::string& id : games.kinds()) {
    auto [file, reason] = write_kind(catalog, games, id, format, stop);
    if (stop.stop_requested()) return export_cancelled();
    if (const std::size_t missing = count_of_kind(games, id) - file.count; missing > 0) {
      if (missing == games.size()) return Refusal{reason};
      written.omissions.push_back(tr_count("{count} game of {game} was left out. {reason}",
                                           "{count} games of {game} were left out. {reason}",
                                           missing, arg<"game">(id), arg<"reason">(reason)));
    }
    if (file.count > 0) written.files.push_back(std::move(file));
  }
  if (written.files.empty()) return Refusal{join(written.omissions)};
  return written;
}

Result<std::vector<std::string>> save_files(const std::filesystem::path& folder,
                                            const std::vector<RecordFile>& files,
                                            const std::stop_token& stop) try {
  std::vector<std::string> names;
  for (const RecordFile& file : files) {
    if (stop.stop_requested()) return export_cancelled();
    std::string name = fmt::format("{}-games.{}", file.game, file.suffix);
    for (int copy = 2; exists(symlink_status(folder / name)); ++copy) {
      name = fmt::format("{}-games-{}.{}", file.game, copy, file.suffix);
    }
    platform::write_atomically(folder / name, file.text);
    names.push_back(std::move(name));
  }
  return names;
} catch (const std::system_error& error) {
  return Refusal{tr("{cause}.", arg<"cause">(error.code().message()))};
}

}  // namespace parlor::play
