// The games in the plugin folders, kept up to date without holding anybody up.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <stop_token>
#include <string_view>
#include <utility>
#include <vector>

#include "platform/paths.hpp"
#include "plugin/catalog/entry.hpp"
#include "plugin/game.hpp"
#include "plugin/remote/remote_game.hpp"

namespace parlor::plugin {

struct CatalogSettings {
  /// Of files with one id, those named after it beat the rest, and then the earlier folder wins.
  std::vector<std::filesystem::path> folders;
  std::filesystem::path install_folder;  ///< One of `folders`.
  std::filesystem::path cache_file;      ///< May be empty, missing, damaged or read-only.
  std::filesystem::path host = usual_host();
  Deadlines deadlines;
};

/// The `extra` folders, the user's, then the bundled games; the cache is under $XDG_CACHE_HOME.
CatalogSettings usual_settings(const platform::Folders& folders,
                               std::vector<std::filesystem::path> extra = {});

/// A game as its file was at one moment. Later changes to the file do not touch it.
struct Edition {
  HostPlan plan;
  Info info;

  /// Does not wait: the host starts at the first call. See `remote_game`.
  std::unique_ptr<Game> open(std::stop_token abandon = {}) const {
    return remote_game(plan, info, std::move(abandon));
  }
};

/// Any thread may call any function. One that takes a stop token refuses soon after a request.
class Catalog {
 public:
  /// Lists the folders and reads the cache. It starts no thread and no host.
  explicit Catalog(CatalogSettings settings);
  /// Ends the scans at once. Games that were opened stay usable.
  ~Catalog();

  /// Every library, by folder and name. A file that has changed keeps its old entry until it
  /// has been scanned again.
  std::vector<Entry> entries() const;

  /// Scans new files in the background and follows the folders from now on. `changed` is called
  /// after `entries` changes, on any thread but one call at a time. Call this once.
  void watch(std::function<void()> changed);
  /// After this, `changed` is not called.
  void unwatch();

  /// Looks at the folders again and waits until no file is left to scan.
  void scan();

  /// Scans the rejected files again, in the background.
  void retry_rejected();

  /// The entry of one game. Waits until a file is known to hold it, and scans no other file if
  /// ID.so does.
  Result<Entry> find(std::string_view id, const std::stop_token& stop = {});

  /// `find`, then a copy of the file's present bytes.
  Result<Edition> edition(std::string_view id, const std::stop_token& stop = {});
  /// The same, opened. `stop` also abandons the game.
  Result<std::unique_ptr<Game>> open(std::string_view id, const std::stop_token& stop = {});

  /// Scans a file, which can take seconds, and copies it to the install folder under its id.
  Result<Entry> install(const std::filesystem::path& file, const std::stop_token& stop = {});

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// Whole sentences on what this system cannot keep from a host; empty when hosts are confined.
std::string confinement_warning();

}  // namespace parlor::plugin
