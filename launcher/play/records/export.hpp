// Writing saved games as record files.
#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "plugin/catalog/catalog.hpp"
#include "profiles/history.hpp"

namespace parlor::play {

/// One game, or some of a history's, oldest first. It is cheap to copy to another thread.
class Excerpt {
 public:
  explicit Excerpt(profiles::SavedGame game) : only_(std::move(game)) {}
  Excerpt(const profiles::History& history, std::vector<std::size_t> indices);

  std::size_t size() const { return only_ ? 1 : archived_->size(); }
  const std::string& kind(std::size_t at) const {
    return only_ ? only_->game : archived_->summary(at).game;
  }
  Result<profiles::SavedGame> game(std::size_t at) const;
  /// The ids of the kinds of game in it.
  std::vector<std::string> kinds() const;

 private:
  std::optional<profiles::SavedGame> only_;
  std::shared_ptr<const profiles::History> archived_;
};

/// The records of one kind of game.
struct RecordFile {
  std::string game;
  std::string suffix;
  std::string text;
  std::size_t count = 0;
};

/// The files of an export, and a sentence for each cause of games being left out of them.
struct ExportedGames {
  std::vector<RecordFile> files;
  std::vector<std::string> omissions;
};

/// The formats that a game can be written in; none if it is missing or fails.
std::vector<Choice> formats_of(plugin::Catalog& catalog, const std::string& id,
                               const std::stop_token& stop);

/// A file for each kind of game. An empty `format` is each game's usual one. Refuses only when
/// no game at all can be written.
Result<ExportedGames> write_games(plugin::Catalog& catalog, const Excerpt& games,
                                  const std::string& format, const std::stop_token& stop);

/// Gives the files' names. No file is ever replaced: a name that is taken gets a number.
Result<std::vector<std::string>> save_files(const std::filesystem::path& folder,
                                            const std::vector<RecordFile>& files,
                                            const std::stop_token& stop = {});

}  // namespace parlor::play
