// Keeps games' catalogues on the disk, so that only the language that is spoken takes memory.
#pragma once

#include <filesystem>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include <parlor/info.hpp>

namespace parlor::plugin {

/// A folder with a file for each game, named after its checksum.
class Shelf {
 public:
  explicit Shelf(std::filesystem::path folder) : folder_(std::move(folder)) {}

  /// Moves the catalogues to a file, unless they are in one. Throws std::system_error.
  void store(std::vector<Translation>& translations) const;
  /// Whether it still has the file of each.
  bool holds(const std::vector<Translation>& translations) const;
  void keep_only(const std::set<std::filesystem::path>& files) const;

  /// Wherever it is. It is empty if its file has gone or is damaged. A damaged file is removed, so
  /// that the game is scanned again at the next start.
  static std::shared_ptr<const std::string> fetch(const Translation& translation);

 private:
  std::filesystem::path folder_;
};

}  // namespace parlor::plugin
