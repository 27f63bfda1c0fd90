// The games in the plugin folders, kept up to date without holding anybody up.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "platform/paths.hpp"
#include "plugin/catalog/entry.hpp"
#include "plugin/game.hpp"
#include "plugin/remote/remote_game.hpp"

namespace parlor::plugin {

struct CatalogSettings {
  /// Of files with one id, those named ID.so beat the rest, and then the earlier folder wins.
  std::vector<std::filesystem::path> folders;
  std::filesystem::path install_folder;  ///< One of `folders`.
  std::filesystem::path cache_file;      ///< May be empty, missing, damaged or read-only.
  std::filesystem::path host = usual_host();
  Deadlines deadlines;
};

/// The `extra` folders, the user's, then the bundled games; the cache is under $XDG_CACHE_HOME.
CatalogSettings usual_settings(const platform::Folders& folders,
                               std::vector<std::filesystem::path> extra = {});

/// Any thread may call any function.
class Catalog {
 public:
  /// Lists the folders and reads the cache. It starts no thread and no host.
  explicit Catalog(CatalogSettings settings);
  /// Ends the scans at once. Games that were opened stay usable.
  ~Catalog();

  /// Every `*.so` file, by folder and name. A file that has changed keeps its old entry until it
  /// has been scanned again.
  std::vector<Entry> entries() const;

  /// Scans new files in the background and follows the folders from now on. `changed` is called
  /// after `entries` changes, on any thread but one call at a time. Call this once.
  void watch(std::function<void()> changed);

  /// Looks at the folders again and waits until no file is left to scan.
  void scan();

  /// Scans the rejected files again, in the background.
  void retry_rejected();

  /// The entry of one game. Waits until a file is known to hold it, and scans no other file if
  /// ID.so does.
  Result<Entry> find(std::string_view id);

  /// `find`, then a game with the file's present bytes, which later changes do not touch.
  Result<std::unique_ptr<Game>> open(std::string_view id);

  /// Scans a file, which can take seconds, and copies it to the install folder as ID.so.
  Result<Entry> install(const std::filesystem::path& file);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// Whole sentences on what this kernel cannot keep from a host; empty when hosts are confined.
std::string confinement_warning();

}  // namespace parlor::plugin
