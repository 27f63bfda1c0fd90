// Writing saved games as records, for the screens that copy or export them.
#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "app/app.hpp"

namespace parlor::screens {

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

/// A file for each kind of game. An empty `format` is each game's usual one.
Result<std::vector<RecordFile>> write_games(plugin::Catalog& catalog, const Excerpt& games,
                                            const std::string& format, const std::stop_token& stop);

/// Puts the first on the clipboard and says so, or says why there is none.
void copy_files(App& app, const Result<std::vector<RecordFile>>& files);

/// Copies the game in its usual format.
void copy_game(App& app, base::Worker& worker, const profiles::SavedGame& game);

/// A path as a person types or pastes it: perhaps in quotes, as a file: URL, or beginning with ~.
std::filesystem::path typed_path(std::string_view text);

}  // namespace parlor::screens
