// Writing saved games as records, for the screens that copy or export them.
#include "play/records/export.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>
#include <parlor/text.hpp>

#include "platform/paths.hpp"
#include "play/records/conversion.hpp"
#include "play/records/records.hpp"
#include "plugin/checks.hpp"
#include "screens/history/history_words.hpp"

namespace parlor::screens {

namespace {

Result<RecordFile> write_kind(plugin::Catalog& catalog, const Excerpt& games, const std::string& id,
                              std::string format, const std::stop_token& stop) try {
  const auto opened = catalog.open(id);
  if (!opened) return opened.refusal();
  plugin::Game& game = **opened;
  if (format.empty()) format = play::export_formats(game).front().id;
  // The suffix is the plugin's own text, and becomes part of a file's name.
  const bool has_suffix = format != play::plain_format && plugin::is_game_id(format);
  RecordFile file{id, has_suffix ? format : "txt"};
  for (std::size_t at = 0; at < games.size() && !stop.stop_requested(); ++at) {
    if (games.kind(at) != id) continue;
    auto saved = games.game(at);
    if (!saved) return saved.refusal();
    const Record record = play::to_record(std::move(*saved), game.info());
    const auto text = play::export_records(game, {&record, 1}, format);
    if (!text) return text.refusal();
    file.text += *text;
    ++file.count;
  }
  return file;
} catch (const plugin::Failure& failure) {
  return Refusal{fmt::format("{} stopped working: {}.", id, failure.what())};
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

Result<std::vector<RecordFile>> write_games(plugin::Catalog& catalog, const Excerpt& games,
                                            const std::string& format,
                                            const std::stop_token& stop) {
  std::vector<RecordFile> files;
  for (const std::string& id : games.kinds()) {
    auto file = write_kind(catalog, games, id, format, stop);
    if (!file) return file.refusal();
    files.push_back(std::move(*file));
  }
  if (stop.stop_requested()) return Refusal{"The export was cancelled."};
  return files;
}

void copy_files(App& app, const Result<std::vector<RecordFile>>& files) {
  if (!files)
    return app.toast({Tone::warning, "Nothing was copied. " + files.reason(), "clipboard"});
  const RecordFile& file = files->front();
  app.window().set_clipboard(file.text);
  app.toast({Tone::good, fmt::format("Copied {}.", counted(file.count, "game")), "clipboard"});
}

void copy_game(App& app, base::Worker& worker, const profiles::SavedGame& game) {
  worker.run([&app, &catalog = app.catalog(), games = Excerpt(game)](const base::Job& job) {
    job.post(
        [&app, files = write_games(catalog, games, {}, job.stop())] { copy_files(app, files); });
  });
}

std::filesystem::path typed_path(std::string_view text) {
  text = trim(text, " \t\r\n\"'");
  if (text.starts_with("file://")) text.remove_prefix(7);
  if (text != "~" && !text.starts_with("~/")) return text;
  return platform::home_folder().string().append(text.substr(1));
}

}  // namespace parlor::screens
