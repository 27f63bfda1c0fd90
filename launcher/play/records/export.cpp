#include "play/records/export.hpp"

#include <algorithm>
#include <system_error>

#include <fmt/format.h>

#include "base/message.hpp"
#include "platform/files.hpp"
#include "play/records/conversion.hpp"
#include "play/records/records.hpp"
#include "plugin/checks.hpp"

namespace parlor::play {
namespace {

Result<RecordFile> write_kind(plugin::Catalog& catalog, const Excerpt& games, const std::string& id,
                              std::string format, const std::stop_token& stop) try {
  const auto opened = catalog.open(id);
  if (!opened) return opened.refusal();
  plugin::Game& game = **opened;
  if (format.empty()) format = export_formats(game).front().id;
  // The suffix is the plugin's own text, and becomes part of a file's name.
  const bool has_suffix = format != plain_format && plugin::is_game_id(format);
  RecordFile file{id, has_suffix ? format : "txt"};
  for (std::size_t at = 0; at < games.size() && !stop.stop_requested(); ++at) {
    if (games.kind(at) != id) continue;
    auto saved = games.game(at);
    if (!saved) return saved.refusal();
    const Record record = to_record(std::move(*saved), game.info());
    const auto text = export_records(game, {&record, 1}, format);
    if (!text) return text.refusal();
    file.text += *text;
    ++file.count;
  }
  return file;
} catch (const plugin::Failure& failure) {
  return Refusal{
      tr("{game} stopped working: {cause}.", arg<"game">(id), arg<"cause">(failure.what()))};
}

}  // namespace

Excerpt::Excerpt(const profiles::History& history, std::vector<std::size_t> indices) {
  std::ranges::sort(indices);
  profiles::History games;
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

std::vector<Choice> formats_of(plugin::Catalog& catalog, const std::string& id) try {
  const auto game = catalog.open(id);
  return game ? export_formats(**game) : std::vector<Choice>{};
} catch (const plugin::Failure&) {
  return {};
}

Result<std::vector<RecordFile>> write_games(plugin::Catalog& catalog, const Excerpt& games,
                                            const std::string& format,
                                            const std::stop_token& stop) {
  std::vector<RecordFile> files;
  for (const std::string& id : games.kinds()) {
    auto file = write_kind(catalog, games, id, format, stop);
    if (!file) return file.refusal();
    files.push_back(std::move(*file));
  }
  if (stop.stop_requested()) return Refusal{tr("The export was cancelled.")};
  return files;
}

Result<std::vector<std::string>> save_files(const std::filesystem::path& folder,
                                            const std::vector<RecordFile>& files) try {
  std::vector<std::string> names;
  for (const RecordFile& file : files) {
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
